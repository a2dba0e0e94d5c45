/** A 64-bit integer. dualmr hands out a `number` where that is exact, and a `bigint` past 2^53. */
export type Long = number | bigint;

const TWO_TO_32 = 2 ** 32;

// A long passes through these to change its type. V8 compiles that to a store and a load, where `BigInt()`,
// `Number()` and shifts are calls that take two to five times as long.
const whole = /* @__PURE__ */ BigInt64Array.of(1n);
const halves = /* @__PURE__ */ new Int32Array(whole.buffer);
const HIGH = halves[0];
const LOW = 1 - HIGH;

/** A canonical long as a bigint. */
export function toBigInt(value: Long): bigint {
  return typeof value === 'number' ? bigIntFromBits(Math.floor(value / TWO_TO_32), value) : value;
}

/** The bigint whose halves are the low 32 bits of these. */
export function bigIntFromBits(high: number, low: number): bigint {
  halves[HIGH] = high;
  halves[LOW] = low;
  return whole[0];
}

/** The double that is nearest to a long. */
export function longToDouble(value: bigint): number {
  whole[0] = value;
  return halves[HIGH] * TWO_TO_32 + (halves[LOW] >>> 0);
}

function halfOf(value: bigint, half: number): number {
  whole[0] = value;
  return halves[half];
}

/** Returns `value` if it is a 32-bit integer, and throws otherwise. */
export function checkedInt(value: number, what: string): number {
  if (typeof value === 'number' && (value | 0) === value) return value | 0;
  throw unfit(value, what, 32);
}

/** The same for a narrower integer. */
export function checkedNarrow(value: number, what: string, bits: 8 | 16): number {
  if (typeof value === 'number' && (value << (32 - bits)) >> (32 - bits) === value) return value | 0;
  throw unfit(value, what, bits);
}

/** Returns `value` in its canonical form if it is an exact 64-bit integer, and throws otherwise. */
export function checkedLong(value: Long, what: string): Long {
  if (Number.isSafeInteger(value)) return (value as number) + 0;
  if (typeof value !== 'bigint' || BigInt.asIntN(64, value) !== value) throw unfit(value, what, 64);
  const rounded = longToDouble(value);
  return Number.isSafeInteger(rounded) ? rounded : value;
}

/** A Writable's own field is mostly out of range because it was read from the bytes of another. */
const WRITE_CURE =
  ' If the number is right, write it as a long. If not, check that readFields reads the fields in the order of write.';

function unfit(value: unknown, what: string, bits: number): RangeError {
  const wider =
    bits === 64 ? ' Past 2^53, pass a bigint.' : what.startsWith('write') ? WRITE_CURE : ' Use a LongWritable.';
  const shown = typeof value === 'string' ? `The string ${JSON.stringify(value)}` : String(value);
  return new RangeError(`${shown} does not fit ${what}, a ${bits}-bit integer.${Number.isInteger(value) ? wider : ''}`);
}

/** Narrows a canonical long to a number, and throws rather than round. */
export function longToNumber(value: Long, exactMethod: string): number {
  if (typeof value === 'number') return value;
  throw new RangeError(`${value} is past 2^53, so a number would round it. Use ${exactMethod}.`);
}

/** The upper 32 bits, signed. */
export function highBits(value: Long): number {
  return typeof value === 'number' ? Math.floor(value / TWO_TO_32) | 0 : halfOf(value, HIGH);
}

/** The lower 32 bits, signed. */
export function lowBits(value: Long): number {
  return typeof value === 'number' ? value | 0 : halfOf(value, LOW);
}

/** The canonical long with these halves. */
export function longFromBits(high: number, low: number): Long {
  if (high === low >> 31) return low;
  const rounded = high * TWO_TO_32 + (low >>> 0);
  return Number.isSafeInteger(rounded) ? rounded : bigIntFromBits(high, low);
}
