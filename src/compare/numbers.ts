/** A number that stands by itself, and is no piece of a word, a version or an IP address. */
const NUMBER = /((?<![\w.])-?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?(?!\.?\d))/;

/** Text cut so that its numbers are at the odd indexes. */
function piecesOf(text: string): string[] {
  return text.split(NUMBER);
}

/** Whole numbers are ids and counts, which no rounding changes. */
function isFraction(number: string): boolean {
  return /[.eE]/.test(number);
}

/** NaN if a double cannot hold it. */
function doubleOf(number: string): number {
  const value = Number(number);
  const underflows = value === 0 && /^[^eE]*[1-9]/.test(number);
  return Number.isFinite(value) && !underflows ? value : NaN;
}

/** The largest relative gap between two records' numbers, or Infinity if they differ in any other way. */
export function gapBetween(one: string, other: string): number {
  const [left, right] = [piecesOf(one), piecesOf(other)];
  if (left.length !== right.length) return Infinity;
  let largest = 0;
  for (const [i, piece] of left.entries()) {
    if (piece === right[i]) continue;
    if (i % 2 === 0 || !(isFraction(piece) || isFraction(right[i]))) return Infinity;
    const [a, b] = [doubleOf(piece), doubleOf(right[i])];
    if (a !== b) largest = Math.max(largest, Math.abs(a - b) / Math.max(Math.abs(a), Math.abs(b)));
  }
  return Number.isNaN(largest) ? Infinity : largest;
}

/**
 * A key under which records that are within `tolerance` of each other sort to the same place on both sides: the text
 * around the fractions, and then the fractions. All but the last are first taken coarsely, so that noise in one does
 * not outweigh a real difference in the next. The coarse cells are shifted to keep round numbers off their borders.
 */
export function sortKeyOf(text: string, tolerance: number): string {
  const fractions: number[] = [];
  const frame = piecesOf(text).map((piece, i) => {
    if (i % 2 === 0 || !isFraction(piece)) return piece;
    fractions.push(Number(piece));
    return '#';
  });
  const leading = fractions.slice(0, -1);
  const cells = leading.map((value) => Math.floor(Math.log(Math.abs(value)) / Math.sqrt(tolerance) + 0.37));
  const numbers = [...leading.map(Math.sign), ...cells, ...fractions.slice(-1), ...leading];
  return JSON.stringify(frame.join('')) + numbers.map(sortable).join('');
}

const double = Buffer.alloc(8);

/** Text that sorts by magnitude within each sign. */
function sortable(value: number): string {
  double.writeDoubleBE(value + 0);
  return double.toString('hex');
}

export function showGap(gap: number): string {
  return gap === 0 ? '0' : gap.toExponential(1);
}
