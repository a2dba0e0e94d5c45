import { IllegalArgumentException } from '../../java-base/errors.js';
import { enumValueOf, JavaEnum } from '../lang/enum.js';
import type { Rounding } from '../lang/scaled.js';

/** How to drop digits. */
export class RoundingMode extends JavaEnum {
  /** Away from zero. */
  static readonly UP: RoundingMode = /* @__PURE__ */ new RoundingMode('UP', 0);
  /** Towards zero. */
  static readonly DOWN: RoundingMode = /* @__PURE__ */ new RoundingMode('DOWN', 1);
  /** Towards positive infinity. */
  static readonly CEILING: RoundingMode = /* @__PURE__ */ new RoundingMode('CEILING', 2);
  /** Towards negative infinity. */
  static readonly FLOOR: RoundingMode = /* @__PURE__ */ new RoundingMode('FLOOR', 3);
  /** To the nearest, and a tie away from zero. */
  static readonly HALF_UP: RoundingMode = /* @__PURE__ */ new RoundingMode('HALF_UP', 4);
  /** To the nearest, and a tie towards zero. */
  static readonly HALF_DOWN: RoundingMode = /* @__PURE__ */ new RoundingMode('HALF_DOWN', 5);
  /** To the nearest, and a tie to the even digit. */
  static readonly HALF_EVEN: RoundingMode = /* @__PURE__ */ new RoundingMode('HALF_EVEN', 6);
  /** Throws if any but zeros would be dropped. */
  static readonly UNNECESSARY: RoundingMode = /* @__PURE__ */ new RoundingMode('UNNECESSARY', 7);

  /** The mode with this name, or for one of `BigDecimal`'s `ROUND_` constants. */
  static override valueOf(key: string | number): RoundingMode {
    const { UP, DOWN, CEILING, FLOOR, HALF_UP, HALF_DOWN, HALF_EVEN, UNNECESSARY } = RoundingMode;
    const all = [UP, DOWN, CEILING, FLOOR, HALF_UP, HALF_DOWN, HALF_EVEN, UNNECESSARY];
    if (typeof key === 'string') return enumValueOf(all, key, 'java.math.RoundingMode');
    if (!all[key]) throw new IllegalArgumentException('Invalid rounding mode');
    return all[key];
  }
}

export function roundingOf(mode: RoundingMode | number): Rounding {
  return (typeof mode === 'number' ? RoundingMode.valueOf(mode) : mode).name() as Rounding;
}

/** A number of significant digits (0 for all), and how to round to it. */
export class MathContext {
  /** Rounds nothing. */
  static readonly UNLIMITED: MathContext = /* @__PURE__ */ new MathContext(0);
  /** Seven digits. */
  static readonly DECIMAL32: MathContext = /* @__PURE__ */ new MathContext(7, RoundingMode.HALF_EVEN);
  /** 16 digits. */
  static readonly DECIMAL64: MathContext = /* @__PURE__ */ new MathContext(16, RoundingMode.HALF_EVEN);
  /** 34 digits. */
  static readonly DECIMAL128: MathContext = /* @__PURE__ */ new MathContext(34, RoundingMode.HALF_EVEN);

  constructor(
    /** The number of significant digits. */
    readonly precision: number,
    /** How to round to them. */
    readonly roundingMode: RoundingMode = RoundingMode.HALF_UP,
  ) {
    if (precision < 0) throw new IllegalArgumentException('Digits < 0');
  }

  /** Java's text. */
  toString(): string {
    return `precision=${this.precision} roundingMode=${this.roundingMode}`;
  }
}
