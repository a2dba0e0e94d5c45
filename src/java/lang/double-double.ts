/** Arithmetic on the unrounded sum of two doubles, which has about 106 bits. */
export interface Wide {
  readonly high: number;
  readonly low: number;
}

export function wide(high: number, low = 0): Wide {
  return { high, low };
}

/** The exact sum of two doubles. */
export function sumOf(a: number, b: number): Wide {
  const high = a + b;
  const fromB = high - a;
  return { high, low: a - (high - fromB) + (b - fromB) };
}

/** The upper 26 bits, so that products of halves are exact (Veltkamp's split). */
function upperHalf(value: number): number {
  const spread = value * (2 ** 27 + 1);
  return spread - (spread - value);
}

/** What rounding takes from `a * b`. */
function productError(a: number, b: number): number {
  const a1 = upperHalf(a);
  const b1 = upperHalf(b);
  const a2 = a - a1;
  const b2 = b - b1;
  return a1 * b1 - a * b + a1 * b2 + a2 * b1 + a2 * b2;
}

export function add(a: Wide, b: Wide): Wide {
  const sum = sumOf(a.high, b.high);
  return sumOf(sum.high, sum.low + a.low + b.low);
}

export function multiply(a: Wide, b: Wide): Wide {
  const high = a.high * b.high;
  return sumOf(high, productError(a.high, b.high) + (a.high * b.low + a.low * b.high));
}

export function divide(a: Wide, b: Wide): Wide {
  const quotient = a.high / b.high;
  return sumOf(quotient, add(a, multiply(b, wide(-quotient))).high / b.high);
}

/** A polynomial at `x`. Only the first `widely` terms are large enough to need more than a double. */
export function polynomial(coefficients: readonly Wide[], x: Wide, widely: number): Wide {
  let high = 0;
  let low = 0;
  for (let index = coefficients.length - 1; index >= widely; index--) high = high * x.high + coefficients[index].high;
  // The errors are summed on the side, so that the next step need not wait for them.
  for (let index = widely - 1; index >= 0; index--) {
    const sum = sumOf(high * x.high, coefficients[index].high);
    low = low * x.high + (productError(high, x.high) + high * x.low + sum.low + coefficients[index].low);
    high = sum.high;
  }
  return sumOf(high, low);
}
