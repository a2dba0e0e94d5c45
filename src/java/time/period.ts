import { Integer } from '../lang/integers.js';
import { type LocalDate, LocalDateTime } from './date-times.js';
import { ChronoUnit } from './enums.js';
import type { Temporal } from './temporal.js';

/** The years, months and days between two dates. */
export class Period {
  /** Takes the three parts, which are kept as they are. */
  constructor(
    private readonly years: number,
    private readonly months: number,
    private readonly days: number,
  ) {}

  /** The time from `start` to `end`. */
  static between(start: LocalDate, end: LocalDate): Period {
    const months = start.until(end, ChronoUnit.MONTHS);
    if (months > 0n || end.isAfter(start)) {
      return Period.#ofMonths(
        Number(months),
        Number(start.plus(months, ChronoUnit.MONTHS).until(end, ChronoUnit.DAYS)),
      );
    }
    const days = end.getDayOfMonth() - start.getDayOfMonth();
    return Period.#ofMonths(Number(months), days > 0 ? days - end.lengthOfMonth() : days);
  }

  static #ofMonths(months: number, days: number): Period {
    return new Period((months / 12) | 0, (months % 12) | 0, days);
  }

  /** The years and months, in months. */
  toTotalMonths(): bigint {
    return BigInt(12 * this.years + this.months);
  }

  /** Whether any part is negative. */
  isNegative(): boolean {
    return Math.min(this.years, this.months, this.days) < 0;
  }

  /** Moves a time by the months and then by the days: forwards, or with a sign of -1 backwards. */
  move<T extends Temporal>(time: T, sign: bigint): T {
    // The zone applies only at the end, so a gap in its clocks on the way shifts nothing.
    const moved = new LocalDateTime(time.local).plus(sign * this.toTotalMonths(), ChronoUnit.MONTHS);
    return time.at(moved.plus(sign * BigInt(this.days), ChronoUnit.DAYS).local);
  }

  /** The whole years. */
  getYears(): number {
    return this.years;
  }

  /** The whole months beyond the years. */
  getMonths(): number {
    return this.months;
  }

  /** The days beyond the months. */
  getDays(): number {
    return this.days;
  }

  /** Whether the other has the same parts. */
  equals(other: unknown): boolean {
    return other instanceof Period && `${other}` === `${this}`;
  }

  /** Java's hash. */
  hashCode(): number {
    return (this.getYears() + Integer.rotateLeft(this.getMonths(), 8) + Integer.rotateLeft(this.days, 16)) | 0;
  }

  /** As `P1Y2M3D`. */
  toString(): string {
    const parts = [`${this.getYears()}Y`, `${this.getMonths()}M`, `${this.days}D`];
    return `P${parts.filter((part) => part[0] !== '0').join('') || '0D'}`;
  }
}
