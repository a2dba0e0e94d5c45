/** Java's `TemporalField`s, each held as the function that reads it. */
import { IllegalArgumentException } from '../../java-base/errors.js';
import { unported } from '../lang/caught.js';
import { DateTimeException } from '../lang/exceptions.js';
import { Locale } from '../util/locale.js';
import { weekOfYear } from './civil.js';
import { DayOfWeek } from './enums.js';
import type { Part, Temporal } from './temporal.js';

/** Reads one number of a time. */
export type TemporalField = (time: Temporal) => number;

/** A field that only times with this part have. */
export function fieldOf(part: Part, read: TemporalField): TemporalField {
  return (time) => {
    if (!time.has(part)) throw new DateTimeException(`Unsupported field: ${time} has no ${part}`);
    return read(time);
  };
}

/** A way to count weeks. */
export class WeekFields {
  /** Takes the day that weeks start on, and the fewest days that make a first week. */
  constructor(
    /** The day that weeks start on. */
    readonly firstDay: DayOfWeek,
    private readonly minimalDays: number,
  ) {
    if (minimalDays < 1 || minimalDays > 7) throw new IllegalArgumentException('Minimal number of days is invalid');
  }

  /** A locale's way. */
  static of(locale: Locale): WeekFields {
    if (locale === Locale.CHINA) unported(`the weeks of the locale ${locale}`);
    return locale === Locale.UK ? new WeekFields(DayOfWeek.MONDAY, 4) : new WeekFields(DayOfWeek.SUNDAY, 1);
  }

  /** The day of the week, from 1. */
  dayOfWeek(): TemporalField {
    return fieldOf('day', (time) => this.#daysIntoWeek(time) + 1);
  }

  /** The week of the month; days before its first week are in week 0. */
  weekOfMonth(): TemporalField {
    return fieldOf('day', (time) => this.#weekOf(time, time.getDayOfMonth()));
  }

  /** The week of the year; days before its first week are in week 0. */
  weekOfYear(): TemporalField {
    return fieldOf('day', (time) => this.#weekOf(time, time.getDayOfYear()));
  }

  /** The week, where a week at the turn of the year belongs to one year as a whole. */
  weekOfWeekBasedYear(): TemporalField {
    return fieldOf('day', (time) => this.#wholeWeek(time).week);
  }

  /** The year that the week belongs to. */
  weekBasedYear(): TemporalField {
    return fieldOf('day', (time) => this.#wholeWeek(time).weekYear);
  }

  /** Java's text. */
  toString(): string {
    return `WeekFields[${this.firstDay},${this.minimalDays}]`;
  }

  #daysIntoWeek(time: Temporal): number {
    return (time.getDayOfWeek().ordinal() - this.firstDay.ordinal() + 7) % 7;
  }

  #weekOf(time: Temporal, day: number): number {
    const lastDayOfWeek = day - this.#daysIntoWeek(time) + 6;
    return Math.floor((lastDayOfWeek - this.minimalDays) / 7) + 1;
  }

  #wholeWeek(time: Temporal): { weekYear: number; week: number } {
    const rule = { firstDay: this.firstDay.getValue(), minimalDays: this.minimalDays };
    return weekOfYear(Number(time.toEpochDay()), time.getYear(), rule);
  }
}
