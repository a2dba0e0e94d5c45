import { NumberFormatException } from '../../java-base/errors.js';
import { doubleToString } from '../../java-base/float-text.js';
import { unported } from '../lang/caught.js';
import { ArithmeticException } from '../lang/exceptions.js';
import { Float } from '../lang/floats.js';
import { NumberObject } from '../lang/number.js';
import {
  abs,
  compareScaled,
  exactDecimal,
  parseScaled,
  rescale,
  roundedQuotient,
  type Scaled,
  sign,
  splitAtPoint,
  tenTo,
} from '../lang/scaled.js';
import { BigInteger } from './big-integer.js';
import { MathContext, RoundingMode, roundingOf } from './rounding-mode.js';

/** An exact decimal number that knows how many places it has: 2.50 prints and hashes unlike 2.5. */
export class BigDecimal extends NumberObject {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.math.BigDecimal';
  /** The number 0. */
  static readonly ZERO: BigDecimal = /* @__PURE__ */ new BigDecimal(0n);
  /** The number 1. */
  static readonly ONE: BigDecimal = /* @__PURE__ */ new BigDecimal(1n);
  /** The number 10. */
  static readonly TEN: BigDecimal = /* @__PURE__ */ new BigDecimal(10n);
  /** `RoundingMode.UP` as a number. */
  static readonly ROUND_UP = 0;
  /** `RoundingMode.DOWN` as a number. */
  static readonly ROUND_DOWN = 1;
  /** `RoundingMode.CEILING` as a number. */
  static readonly ROUND_CEILING = 2;
  /** `RoundingMode.FLOOR` as a number. */
  static readonly ROUND_FLOOR = 3;
  /** `RoundingMode.HALF_UP` as a number. */
  static readonly ROUND_HALF_UP = 4;
  /** `RoundingMode.HALF_DOWN` as a number. */
  static readonly ROUND_HALF_DOWN = 5;
  /** `RoundingMode.HALF_EVEN` as a number. */
  static readonly ROUND_HALF_EVEN = 6;
  /** `RoundingMode.UNNECESSARY` as a number. */
  static readonly ROUND_UNNECESSARY = 7;
  /** The digits and the place of the point. */
  readonly parts: Scaled;

  /** Takes text, a double with all its binary noise, or whole digits and a scale. */
  constructor(value: string | number | bigint | BigInteger, scale: number = 0) {
    super();
    if (typeof value === 'number' && !Number.isFinite(value)) throw new NumberFormatException('Infinite or NaN');
    if (typeof value === 'string') this.parts = parseScaled(value);
    else if (typeof value === 'number') this.parts = exactDecimal(value);
    else this.parts = { unscaled: typeof value === 'bigint' ? value : value.value, scale };
  }

  /** Takes a double as Java prints it, or a long and a scale. */
  static override valueOf(value: number | bigint, scale: number = 0): BigDecimal {
    return new BigDecimal(typeof value === 'number' ? doubleToString(value) : value, scale);
  }

  /** The sum. */
  add(other: BigDecimal): BigDecimal {
    const scale = Math.max(this.scale(), other.scale());
    return new BigDecimal(rescale(this.parts, scale) + rescale(other.parts, scale), scale);
  }

  /** The difference. */
  subtract(other: BigDecimal): BigDecimal {
    return this.add(other.negate());
  }

  /** The product. */
  multiply(other: BigDecimal): BigDecimal {
    return new BigDecimal(this.parts.unscaled * other.parts.unscaled, this.scale() + other.scale());
  }

  /** The quotient: exact, to a precision, rounded at this number's scale, or rounded at the given scale. */
  divide(divisor: BigDecimal, rounding?: MathContext | RoundingMode | number): BigDecimal;
  divide(divisor: BigDecimal, scale: number, mode: RoundingMode | number): BigDecimal;
  divide(
    divisor: BigDecimal,
    second: MathContext | RoundingMode | number = MathContext.UNLIMITED,
    mode?: RoundingMode | number,
  ): BigDecimal {
    if (second instanceof MathContext) return this.#divideToPrecision(divisor, second);
    if (mode === undefined) return this.divide(divisor, this.scale(), second);
    if (divisor.signum() === 0) throw new ArithmeticException('/ by zero');
    const scale = second as number;
    const shift = scale - this.scale() + divisor.scale();
    const dividend = this.parts.unscaled * tenTo(Math.max(shift, 0));
    return new BigDecimal(
      roundedQuotient(dividend, divisor.parts.unscaled * tenTo(Math.max(-shift, 0)), roundingOf(mode)),
      scale,
    );
  }

  #divideToPrecision(divisor: BigDecimal, context: MathContext): BigDecimal {
    if (divisor.signum() === 0)
      throw new ArithmeticException(this.signum() ? 'Division by zero' : 'Division undefined');
    const preferred = this.scale() - divisor.scale();
    // A quotient that ends at all does so within four places for each digit of the divisor.
    const scale = preferred + context.precision + 4 * divisor.precision();
    const quotient = this.divide(divisor, scale, RoundingMode.DOWN);
    if (quotient.multiply(divisor).compareTo(this) === 0) return quotient.round(context).#stripped(preferred);
    if (context.precision === 0) {
      throw new ArithmeticException('Non-terminating decimal expansion; no exact representable decimal result.');
    }
    // One more digit stands for the remainder, which decides ties.
    return new BigDecimal(quotient.parts.unscaled * 10n + BigInt(quotient.signum()), scale + 1).round(context);
  }

  /** How many whole times the divisor goes into this number. */
  divideToIntegralValue(divisor: BigDecimal): BigDecimal {
    if (divisor.signum() === 0)
      throw new ArithmeticException(this.signum() ? 'Division by zero' : 'Division undefined');
    const preferred = this.scale() - divisor.scale();
    return this.divide(divisor, 0, RoundingMode.DOWN).setScale(Math.max(preferred, 0)).#stripped(preferred);
  }

  /** What is left after taking out the divisor a whole number of times. */
  remainder(divisor: BigDecimal): BigDecimal {
    return this.subtract(this.divideToIntegralValue(divisor).multiply(divisor));
  }

  /** The square root, to the context's precision. */
  sqrt(context: MathContext): BigDecimal {
    if (this.signum() < 0) throw new ArithmeticException('Attempted square root of negative BigDecimal');
    const preferred = (this.scale() / 2) | 0;
    if (this.signum() === 0) return new BigDecimal(0n, preferred);
    const scale = preferred + context.precision + 2;
    const square = rescale(this.parts, 2 * scale);
    const root = new BigInteger(square).sqrt().value;
    const isExact = root * root === square;
    if (!isExact && context.precision === 0) throw new ArithmeticException('Computed square root not exact.');
    // JDK 17 sometimes adds a last digit to such a root.
    if (isExact && [RoundingMode.UP, RoundingMode.CEILING].includes(context.roundingMode))
      unported('an exact square root that is rounded upwards');
    // One more digit stands for the remainder, which decides ties.
    const rounded = new BigDecimal(root * 10n + (isExact ? 0n : 1n), scale + 1).round(context);
    return rounded.stripTrailingZeros().add(new BigDecimal(0n, preferred)).round(context);
  }

  /** This number to a power. */
  pow(exponent: number): BigDecimal {
    if (exponent < 0) throw new ArithmeticException('Invalid operation');
    return new BigDecimal(this.parts.unscaled ** BigInt(exponent), (this.scale() * exponent) | 0);
  }

  /** The number with the other sign. */
  negate(): BigDecimal {
    return new BigDecimal(-this.parts.unscaled, this.scale());
  }

  /** The size. */
  abs(): BigDecimal {
    return this.signum() < 0 ? this.negate() : this;
  }

  /** The lesser of the two. */
  min(other: BigDecimal): BigDecimal {
    return this.compareTo(other) <= 0 ? this : other;
  }

  /** The greater of the two. */
  max(other: BigDecimal): BigDecimal {
    return this.compareTo(other) >= 0 ? this : other;
  }

  /** The number with this many places. Without a mode, rounding throws. */
  setScale(scale: number, mode: RoundingMode | number = RoundingMode.UNNECESSARY): BigDecimal {
    return new BigDecimal(rescale(this.parts, scale, roundingOf(mode)), scale);
  }

  /** The number with no more significant digits than the context allows. */
  round(context: MathContext): BigDecimal {
    const surplus = this.precision() - context.precision;
    if (context.precision === 0 || surplus <= 0) return this;
    return this.setScale(this.scale() - surplus, context.roundingMode).round(context);
  }

  /** The number times a power of ten. */
  movePointRight(places: number): BigDecimal {
    if (places === 0) return this;
    const scale = this.scale() - places;
    return new BigDecimal(this.parts.unscaled, scale).setScale(Math.max(scale, 0));
  }

  /** The number over a power of ten. */
  movePointLeft(places: number): BigDecimal {
    return this.movePointRight(-places);
  }

  /** The same value with the fewest digits. */
  stripTrailingZeros(): BigDecimal {
    return this.signum() === 0 ? new BigDecimal(0n) : this.#stripped(-Infinity);
  }

  #stripped(leastScale: number): BigDecimal {
    let { unscaled, scale } = this.parts;
    for (; scale > leastScale && unscaled % 10n === 0n; scale--) unscaled /= 10n;
    return new BigDecimal(unscaled, scale);
  }

  /** The number of places after the point. */
  scale(): number {
    return this.parts.scale;
  }

  /** The number of significant digits. */
  precision(): number {
    return `${abs(this.parts.unscaled)}`.length;
  }

  /** -1, 0 or 1. */
  signum(): number {
    return sign(this.parts.unscaled);
  }

  /** The digits without the point. */
  unscaledValue(): BigInteger {
    return new BigInteger(this.parts.unscaled);
  }

  /** The whole part. */
  toBigInteger(): BigInteger {
    return new BigInteger(rescale(this.parts, 0, 'DOWN'));
  }

  doubleValue(): number {
    return Number(this.toString());
  }

  override floatValue(): number {
    return Float.parseFloat(this.toString());
  }

  override intValue(): number {
    return this.toBigInteger().intValue();
  }

  override longValue(): bigint {
    return this.toBigInteger().longValue();
  }

  /** The value as an int; throws if anything would be lost. */
  intValueExact(): number {
    return Number(this.#exact(32));
  }

  /** The value as a long; throws if anything would be lost. */
  longValueExact(): bigint {
    return this.#exact(64);
  }

  #exact(bits: number): bigint {
    const value = rescale(this.parts, 0);
    if (BigInt.asIntN(bits, value) !== value) throw new ArithmeticException('Overflow');
    return value;
  }

  /** Orders by value, whatever the scale. */
  compareTo(other: BigDecimal): number {
    return compareScaled(this.parts, other.parts);
  }

  /** Whether both value and scale are the same. */
  equals(other: unknown): boolean {
    return other instanceof BigDecimal && other.scale() === this.scale() && other.compareTo(this) === 0;
  }

  /** Java's hash. */
  hashCode(): number {
    return (Math.imul(this.unscaledValue().hashCode(), 31) + this.scale()) | 0;
  }

  /** The digits with no exponent. */
  toPlainString(): string {
    const [whole, fraction] = splitAtPoint(this.parts);
    return `${this.signum() < 0 ? '-' : ''}${whole}${fraction && `.${fraction}`}`;
  }

  /** The digits, with an exponent if the scale is negative or the number tiny. */
  override toString(): string {
    const exponent = this.precision() - 1 - this.scale();
    if (this.scale() >= 0 && exponent >= -6) return this.toPlainString();
    const mantissa = new BigDecimal(this.parts.unscaled, this.precision() - 1).toPlainString();
    return `${mantissa}E${exponent > 0 ? '+' : ''}${exponent}`;
  }
}
