import { IllegalArgumentException } from '../../java-base/errors.js';
import { long } from '../lang/arithmetic.js';
import { keptByText } from '../lang/by-text.js';
import { unported } from '../lang/caught.js';
import { ParseException } from '../lang/exceptions.js';
import { Double, FloatingBox } from '../lang/floats.js';
import { type JavaNumber, NumberObject } from '../lang/number.js';
import {
  abs,
  exactDecimal,
  grouped,
  nearestDigits,
  parseScaled,
  printedDecimal,
  rescale,
  type Scaled,
  splitAtPoint,
  tenTo,
} from '../lang/scaled.js';
import { BigDecimal } from '../math/big-decimal.js';
import { RoundingMode, roundingOf } from '../math/rounding-mode.js';
import { Locale } from '../util/locale.js';

const CURRENCY_PREFIXES: Record<string, string> = {
  en_US: '$',
  en_GB: '\u00a3',
  zh_CN: '\u00a5',
  en: '\u00a4',
  '': '\u00a4\u00a0',
};
const AFFIX = "((?:'[^']*'|[^#0,.;'])*)";
const SUBPATTERN = /* @__PURE__ */ new RegExp(`^${AFFIX}([#0,]*)(?:(\\.)([#0]*))?${AFFIX}(?:;(.*))?$`, 's');

function unquoted(affix: string): string {
  return affix.replace(/''|'((?:[^']|'')*)'|\u00a4/g, (all, text?: string) =>
    all === '\u00a4' ? '$' : (text?.replaceAll("''", "'") ?? "'"),
  );
}

function count(text: string, char: string): number {
  return text.split(char).length - 1;
}

/** Formats numbers by a pattern such as `#,##0.00`, rounding half to even. It also stands for `NumberFormat`. */
export class DecimalFormat {
  /** A format of each pattern, to copy the settings from. */
  static readonly #models = /* @__PURE__ */ keptByText((pattern) => new DecimalFormat().#parsePattern(pattern));

  #positive = ['', ''];
  #negative = ['-', ''];
  #multiplier = 1;
  #minimumIntegerDigits = 1;
  #minimumFractionDigits = 0;
  #maximumFractionDigits = 3;
  #groupingSize = 3;
  #groupingUsed = true;
  #pointAlwaysShown = false;
  #parsesWholeOnly = false;
  #roundingMode = RoundingMode.HALF_EVEN;

  /** Without a pattern, it groups thousands and shows up to three places. */
  constructor(pattern?: string) {
    if (pattern !== undefined) this.applyPattern(pattern);
  }

  /** The format of a locale's money. */
  static getCurrencyInstance(locale: Locale = Locale.US): DecimalFormat {
    return new DecimalFormat(`'${CURRENCY_PREFIXES[locale.toString()]}'#,##0.00`);
  }

  /** The format of whole numbers, whose parsing stops at a point. */
  static getIntegerInstance(): DecimalFormat {
    const format = new DecimalFormat('#,##0');
    format.#parsesWholeOnly = true;
    return format;
  }

  /** Takes on another pattern. */
  applyPattern(pattern: string): void {
    const model = DecimalFormat.#models(pattern);
    this.#positive = model.#positive;
    this.#negative = model.#negative;
    this.#multiplier = model.#multiplier;
    this.#minimumIntegerDigits = model.#minimumIntegerDigits;
    this.#minimumFractionDigits = model.#minimumFractionDigits;
    this.#maximumFractionDigits = model.#maximumFractionDigits;
    this.#groupingUsed = model.#groupingUsed;
    this.#groupingSize = model.#groupingSize;
    this.#pointAlwaysShown = model.#pointAlwaysShown;
  }

  #parsePattern(pattern: string): this {
    const parts = SUBPATTERN.exec(pattern);
    if (!parts || !(parts[2] || parts[4])) unported(`the number pattern "${pattern}"`);
    const [, prefix, groups, point = '', fraction = '', suffix, negative] = parts;
    const whole = groups.replaceAll(',', '');
    if (!/^#*0*#*$/.test(whole + fraction) || /0#/.test(whole) || /^#+0/.test(fraction) || groups.endsWith(',')) {
      throw new IllegalArgumentException(`Malformed pattern "${pattern}"`);
    }
    const negativeParts = negative ? SUBPATTERN.exec(negative) : null;
    this.#positive = [prefix, suffix].map(unquoted);
    const distinct = negativeParts && (negativeParts[1] !== prefix || negativeParts[5] !== suffix);
    this.#negative = distinct
      ? [negativeParts[1], negativeParts[5]].map(unquoted)
      : [`-${this.#positive[0]}`, this.#positive[1]];
    const symbols = (prefix + suffix).replace(/'[^']*'/g, '');
    this.#multiplier = symbols.includes('%') ? 100 : symbols.includes('\u2030') ? 1000 : 1;
    // With a point but no zero, the digit next to the point is always shown.
    const zeroless = point !== '' && !(whole + fraction).includes('0');
    this.#minimumIntegerDigits = zeroless && whole ? 1 : count(whole, '0');
    this.#minimumFractionDigits = zeroless && !whole ? 1 : count(fraction, '0');
    this.#maximumFractionDigits = fraction.length;
    this.#groupingUsed = groups.includes(',');
    this.#groupingSize = this.#groupingUsed ? groups.length - groups.lastIndexOf(',') - 1 : 0;
    this.#pointAlwaysShown = point !== '' && (whole === '' || fraction === '');
    return this;
  }

  /** Sets how digits are dropped. */
  setRoundingMode(mode: RoundingMode): void {
    this.#roundingMode = mode;
  }

  /** Turns the separators between groups of digits on or off. */
  setGroupingUsed(used: boolean): void {
    this.#groupingUsed = used;
  }

  /** Sets the digits in a group. */
  setGroupingSize(size: number): void {
    if (size < 0 || size > 127) throw new IllegalArgumentException(`newValue is out of valid range. value: ${size}`);
    this.#groupingSize = size;
  }

  /** Pads the whole part with zeros to this length. */
  setMinimumIntegerDigits(digits: number): void {
    this.#minimumIntegerDigits = Math.max(digits, 0);
  }

  /** Pads the fraction with zeros to this length. */
  setMinimumFractionDigits(digits: number): void {
    this.#minimumFractionDigits = Math.max(digits, 0);
    this.#maximumFractionDigits = Math.max(this.#maximumFractionDigits, digits);
  }

  /** Rounds the fraction to this length. */
  setMaximumFractionDigits(digits: number): void {
    this.#maximumFractionDigits = Math.max(digits, 0);
    this.#minimumFractionDigits = Math.min(this.#minimumFractionDigits, this.#maximumFractionDigits);
  }

  /** The text for a number. */
  format(value: unknown): string {
    if (value instanceof FloatingBox) return this.format(value.doubleValue());
    if (typeof value === 'number') return this.#formatDouble(value * this.#multiplier);
    if (typeof value !== 'bigint' && !(value instanceof NumberObject)) {
      throw new IllegalArgumentException('Cannot format given Object as a Number');
    }
    const { unscaled, scale } = value instanceof BigDecimal ? value.parts : parseScaled(`${value}`);
    return this.#affixed(unscaled < 0n, this.#digits({ unscaled: unscaled * BigInt(this.#multiplier), scale }));
  }

  /** Reads the number at the start of a text: a `Long` if it is whole, and else a `Double`. */
  parse(text: string): JavaNumber {
    const signs = [this.#positive, this.#negative];
    const start = Math.max(...signs.map(([prefix]) => (text.startsWith(prefix) ? prefix.length : 0)));
    const syntax = this.#groupingUsed ? /^(?:,*\d)*(?:,*\.\d*)?(?:E-?\d+)?/ : /^\d*(?:\.\d*)?(?:E-?\d+)?/;
    const found = syntax.exec(text.slice(start))?.[0] ?? '';
    const digits = this.#parsesWholeOnly ? found.replace(/,*\..*/, '') : found;
    // The sign whose prefix, and then whose suffix, matches more text is taken.
    const [asPositive, asNegative] = signs.map(([prefix, suffix]) =>
      prefix === text.slice(0, start) && text.startsWith(suffix, start + digits.length) ? suffix.length : -1,
    );
    const negative = asNegative > asPositive;
    if (!/^[^E]*\d/.test(digits) || asPositive === asNegative) {
      throw new ParseException(`Unparseable number: "${text}"`, 0);
    }
    const plain = (negative ? '-' : '') + digits.replaceAll(',', '');
    const value = Number(plain) / this.#multiplier;
    if (!Number.isInteger(value) || (Object.is(value, -0) && !this.#parsesWholeOnly)) return new Double(value);
    const exact = parseScaled(plain);
    const whole = rescale(exact, 0, 'DOWN') / BigInt(this.#multiplier);
    return long(whole) === whole && exact.unscaled % tenTo(Math.max(exact.scale, 0)) === 0n ? whole : new Double(value);
  }

  #formatDouble(value: number): string {
    if (Number.isNaN(value)) return 'NaN';
    const negative = value < 0 || Object.is(value, -0);
    if (!Number.isFinite(value)) return this.#affixed(negative, '\u221e');
    const toNearest = this.#roundingMode === RoundingMode.HALF_EVEN || this.#roundingMode === RoundingMode.HALF_UP;
    const nearest = toNearest && nearestDigits(value, this.#maximumFractionDigits);
    if (nearest) return this.#affixed(negative, this.#layOut(nearest));
    const printed = printedDecimal(value);
    // The printed digits decide, except that at a tie the exact value does. Java misses the tie in a lone 5 that it
    // prints with an exponent, unless its format is the standard one.
    const standard =
      this.#groupingUsed &&
      this.#groupingSize === 3 &&
      this.#minimumIntegerDigits === 1 &&
      this.#minimumFractionDigits === 0 &&
      this.#maximumFractionDigits === 3 &&
      this.#multiplier === 1 &&
      this.#roundingMode === RoundingMode.HALF_EVEN;
    const missed = Math.abs(value) < 0.001 && abs(printed.unscaled) === 5n && !standard;
    const tie = printed.scale === this.#maximumFractionDigits + 1 && printed.unscaled % 5n === 0n && !missed;
    const mode = missed && this.#roundingMode === RoundingMode.HALF_DOWN ? RoundingMode.HALF_UP : this.#roundingMode;
    return this.#affixed(negative, this.#digits(tie ? exactDecimal(value) : printed, mode));
  }

  #digits(value: Scaled, mode = this.#roundingMode): string {
    const scale = Math.min(value.scale, this.#maximumFractionDigits);
    // In any mode, Java takes a number for zero if its first digit lies beyond the place after the last one shown.
    const vanishes = value.scale - scale > `${abs(value.unscaled)}`.length;
    const unscaled = vanishes ? 0n : rescale(value, scale, roundingOf(mode));
    return this.#layOut(splitAtPoint({ unscaled, scale }));
  }

  #layOut([before, after]: [string, string]): string {
    let shown = after.length;
    while (shown > 0 && after[shown - 1] === '0') shown--;
    const fraction = after.slice(0, shown).padEnd(this.#minimumFractionDigits, '0');
    const whole = (before === '0' ? '' : before).padStart(this.#minimumIntegerDigits, '0') || (fraction ? '' : '0');
    const point = fraction || this.#pointAlwaysShown ? '.' : '';
    return (
      (this.#groupingUsed && this.#groupingSize > 0 ? grouped(whole, this.#groupingSize) : whole) + point + fraction
    );
  }

  #affixed(negative: boolean, digits: string): string {
    const affixes = negative ? this.#negative : this.#positive;
    return affixes[0] + digits + affixes[1];
  }
}
