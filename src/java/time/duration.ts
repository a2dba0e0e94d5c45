import { longToInt } from '../lang/arithmetic.js';
import { ArithmeticException, DateTimeException, DateTimeParseException } from '../lang/exceptions.js';
import { longFloorDiv, longFloorMod } from '../lang/math.js';
import { hashCode } from '../lang/object.js';
import { abs, sign } from '../lang/scaled.js';
import { ChronoUnit, SECOND } from './enums.js';

/** Java's hash of a duration, or of an instant as the time since 1970. */
export function hashOfNanos(nanos: bigint): number {
  return (hashCode(longFloorDiv(nanos, SECOND)) + Math.imul(51, longToInt(longFloorMod(nanos, SECOND)))) | 0;
}

/** A length of time. */
export class Duration {
  /** @param nanos The length in nanoseconds. */
  constructor(readonly nanos: bigint) {}

  /** So many units. */
  static of(amount: bigint, unit: ChronoUnit): Duration {
    if (unit.compareTo(ChronoUnit.DAYS) > 0) throw new DateTimeException('Unit must not have an estimated duration');
    return new Duration(amount * unit.nanos);
  }

  /** Reads ISO 8601's form, such as `PT15M` or `P2DT3.5S`. */
  static parse(text: string): Duration {
    const parts =
      /^([+-]?)P(?=.)(?:([+-]?\d+)D)?(?:T(?=.)(?:([+-]?\d+)H)?(?:([+-]?\d+)M)?(?:([+-]?\d+)(?:[.,](\d{0,9}))?S)?)?$/i.exec(
        text,
      );
    if (!parts) throw new DateTimeParseException('Text cannot be parsed to a Duration');
    const [, sign, days = '0', hours = '0', minutes = '0', seconds = '0', fraction = ''] = parts;
    const whole = ((BigInt(days) * 24n + BigInt(hours)) * 60n + BigInt(minutes)) * 60n + BigInt(seconds);
    const nanos = whole * SECOND + BigInt(fraction.padEnd(9, '0')) * (seconds[0] === '-' ? -1n : 1n);
    return new Duration(sign === '-' ? -nanos : nanos);
  }

  /** The time from `start` to `end`. */
  static between<T extends { until(end: T, unit: ChronoUnit): bigint }>(start: T, end: T): Duration {
    return new Duration(start.until(end, ChronoUnit.NANOS));
  }

  /** The whole seconds, rounded down. */
  getSeconds(): bigint {
    return longFloorDiv(this.nanos, SECOND);
  }

  /** The length in whole units. */
  to(unit: ChronoUnit): bigint {
    return (unit.nanos < SECOND ? this.nanos : this.getSeconds() * SECOND) / unit.nanos;
  }

  /** The sum. */
  plus(other: Duration): Duration {
    return new Duration(this.nanos + other.nanos);
  }

  /** The difference. */
  minus(other: Duration): Duration {
    return new Duration(this.nanos - other.nanos);
  }

  /** A multiple. */
  multipliedBy(factor: bigint): Duration {
    return new Duration(this.nanos * factor);
  }

  /** A part. */
  dividedBy(divisor: bigint): Duration {
    if (divisor === 0n) throw new ArithmeticException('Cannot divide by zero');
    return new Duration(this.nanos / divisor);
  }

  /** The length without its sign. */
  abs(): Duration {
    return new Duration(abs(this.nanos));
  }

  /** Orders by length. */
  compareTo(other: Duration): number {
    return sign(this.getSeconds() - other.getSeconds()) || Number(this.nanos - other.nanos);
  }

  /** Whether the other is as long. */
  equals(other: unknown): boolean {
    return other instanceof Duration && other.nanos === this.nanos;
  }

  /** Java's hash. */
  hashCode(): number {
    return hashOfNanos(this.nanos);
  }

  /** As `PT8H6M12.345S`. */
  toString(): string {
    const size = abs(this.nanos);
    const fraction = `.${`${size % SECOND}`.padStart(9, '0')}`.replace(/\.?0*$/, '');
    const parts = [
      `${size / SECOND / 3600n}H`,
      `${(size / SECOND / 60n) % 60n}M`,
      `${(size / SECOND) % 60n}${fraction}S`,
    ];
    const shown = parts.filter((part) => !/^0[HMS]/.test(part)).map((part) => (this.nanos < 0n ? `-${part}` : part));
    return `PT${shown.join('') || '0S'}`;
  }
}
