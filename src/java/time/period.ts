import { Integer } from '../lang/integers.js';
import type { LocalDate } from './date-times.js';
import { ChronoUnit } from './enums.js';

/** The years, months and days between two dates. */
export class Period {
  private constructor(
    private readonly months: number,
    private readonly days: number,
  ) {}

  /** The time from `start` to `end`. */
  static between(start: LocalDate, end: LocalDate): Period {
    const months = start.until(end, ChronoUnit.MONTHS);
    if (months > 0n || end.isAfter(start)) {
      return new Period(Number(months), Number(start.plus(months, ChronoUnit.MONTHS).until(end, ChronoUnit.DAYS)));
    }
    const days = end.getDayOfMonth() - start.getDayOfMonth();
    return new Period(Number(months), days > 0 ? days - end.lengthOfMonth() : days);
  }

  /** The whole years. */
  getYears(): number {
    return (this.months / 12) | 0;
  }

  /** The whole months beyond the years. */
  getMonths(): number {
    return (this.months % 12) | 0;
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
