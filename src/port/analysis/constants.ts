import type { Constant, PrimitiveName } from '../../java-source/model/symbols.js';

const BITS: Readonly<Record<string, number>> = { byte: 8, short: 16, char: 16, int: 32, long: 64 };

type Operation<T> = (a: T, b: T) => T | boolean | undefined;

const INTEGER: Readonly<Record<string, Operation<bigint>>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b === 0n ? undefined : a / b),
  '%': (a, b) => (b === 0n ? undefined : a % b),
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
};

const FLOATING: Readonly<Record<string, Operation<number>>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
};

/** A numeric or `char` constant cast to another such type. */
export function castConstant(constant: Constant, from: PrimitiveName, to: PrimitiveName): Constant | undefined {
  if (typeof constant === 'boolean') return constant;
  const number = typeof constant === 'string' ? constant.charCodeAt(0) : constant;
  if (to === 'double') return Number(number);
  // Rounding a long by way of a double can round twice, so that is left to run time.
  if (to === 'float')
    return Number.isSafeInteger(Number(number)) || from !== 'long' ? Math.fround(Number(number)) : undefined;
  const whole =
    from === 'float' || from === 'double' ? saturate(Number(number), to === 'long' ? 63n : 31n) : BigInt(number);
  if (to === 'char') return String.fromCharCode(Number(BigInt.asUintN(16, whole)));
  return to === 'long' ? BigInt.asIntN(64, whole) : Number(BigInt.asIntN(BITS[to], whole));
}

function saturate(number: number, bits: bigint): bigint {
  const limit = 1n << bits;
  if (Number.isNaN(number)) return 0n;
  return number >= limit ? limit - 1n : number <= -limit ? -limit : BigInt(Math.trunc(number));
}

/** The result of an arithmetic operator on constants that are already of the type that it works in. */
export function fold(
  operator: string,
  type: PrimitiveName,
  a: Constant | undefined,
  b: Constant | undefined,
): Constant | undefined {
  if (a === undefined || b === undefined) return undefined;
  if (type === 'float' || type === 'double') {
    const result = FLOATING[operator](Number(a), Number(b));
    return result === undefined ? undefined : castConstant(result, 'double', type);
  }
  const [left, distance] = [BigInt(a), BigInt(b) & BigInt(BITS[type] - 1)];
  const shifted = {
    '<<': left << distance,
    '>>': left >> distance,
    '>>>': BigInt.asUintN(BITS[type], left) >> distance,
  };
  const result = operator in shifted ? shifted[operator as keyof typeof shifted] : INTEGER[operator](left, BigInt(b));
  return result === undefined ? undefined : castConstant(result, 'long', type);
}
