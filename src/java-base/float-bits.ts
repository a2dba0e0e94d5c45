const scratch = new DataView(new ArrayBuffer(8));

// NaN has many bit patterns; Java writes this one.
const FLOAT_NAN = 0x7fc00000;
const DOUBLE_NAN_HIGH = 0x7ff80000;

export function floatBits(value: number): number {
  scratch.setFloat32(0, value);
  return Number.isNaN(value) ? FLOAT_NAN : scratch.getInt32(0);
}

export function doubleHighBits(value: number): number {
  scratch.setFloat64(0, value);
  return Number.isNaN(value) ? DOUBLE_NAN_HIGH : scratch.getInt32(0);
}

export function doubleLowBits(value: number): number {
  scratch.setFloat64(0, value);
  return Number.isNaN(value) ? 0 : scratch.getInt32(4);
}

export function floatFromBits(bits: number): number {
  scratch.setInt32(0, bits);
  return scratch.getFloat32(0);
}

export function doubleFromBits(high: number, low: number): number {
  scratch.setInt32(0, high);
  scratch.setInt32(4, low);
  return scratch.getFloat64(0);
}

/** Java's total order: -0 before 0, and NaN last and equal to itself. */
export function compareDoubles(a: number, b: number): number {
  if (a < b) return -1;
  if (a > b) return 1;
  return Math.sign(doubleHighBits(a) - doubleHighBits(b));
}

export function checkedNumber(value: number): number {
  if (typeof value === 'number') return value;
  throw new TypeError(`Expected a number, not ${String(value)} (${typeof value}).`);
}

const LEAST_POWER = -1074;
const POWERS_OF_TWO = /* @__PURE__ */ Float64Array.from(
  { length: 1024 - LEAST_POWER },
  (_, i) => 2 ** (i + LEAST_POWER),
);

/** `2 ** power` for a whole power, several times as fast. */
export function twoTo(power: number): number {
  return POWERS_OF_TWO[power - LEAST_POWER] ?? 2 ** power;
}
