/** Calendar arithmetic on days since 1970, under both `java.util` and `java.time`. */
import { IllegalArgumentException } from '../../java-base/errors.js';
import { unported } from '../lang/caught.js';
import { Locale } from '../util/locale.js';

export const DAY_MILLIS = 86_400_000;

/** A date whose month counts from 1, and whose year 0 is 1 BC. */
export interface CivilDate {
  /** The year. */
  readonly year: number;
  /** The month, from 1. */
  readonly month: number;
  /** The day of the month. */
  readonly day: number;
}

export const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
export const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');

const TWO_DIGITS = /* @__PURE__ */ Array.from({ length: 100 }, (_, value) => `${value}`.padStart(2, '0'));

/** The remainder with the sign of the divisor. */
export function modulo(value: number, divisor: number): number {
  // `%` on anything but a small integer is a call into the C library.
  return value - Math.floor(value / divisor) * divisor;
}

export function padded(value: number, width: number): string {
  if (width === 2 && value >= 0 && value < 100) return TWO_DIGITS[value];
  const digits = `${Math.abs(value)}`;
  return (value < 0 ? '-' : '') + (digits.length < width ? digits.padStart(width, '0') : digits);
}

/** A name in a locale, in full or in three letters. */
export function localName(name: string, full: boolean, locale: Locale): string {
  if (locale === Locale.UK || locale === Locale.CHINA) unported(`names in dates for the locale ${locale}`);
  return full && locale !== Locale.ROOT ? name : name.slice(0, 3);
}

/** The day of a date in the Gregorian or the Julian calendar. Months and days out of range carry over. */
export function epochDayOf(year: number, month: number, day: number, julian = false): number {
  // Counting from March puts the leap day last.
  const years = year + Math.floor((month - 3) / 12);
  const leapDays = Math.floor(years / 4) + (julian ? -2 : Math.floor(years / 400) - Math.floor(years / 100));
  return 365 * years + leapDays + Math.floor((153 * modulo(month - 3, 12) + 2) / 5) + day - 719_469;
}

export function civilDateOf(epochDay: number, julian = false): CivilDate {
  // Days since 1 March of the year 0, in a calendar that has a leap day every four years.
  let days = epochDay + 719_470;
  if (!julian) {
    const centuries = Math.floor((4 * (days - 2) + 3) / 146_097);
    days += centuries - Math.floor(centuries / 4) - 2;
  }
  const years = Math.floor((4 * days + 3) / 1461);
  const inYear = (days - Math.floor((1461 * years) / 4)) | 0;
  const months = ((5 * inYear + 2) / 153) | 0;
  const day = inYear - (((153 * months + 2) / 5) | 0) + 1;
  return { year: months < 10 ? years : years + 1, month: months < 10 ? months + 3 : months - 9, day };
}

export function monthLength(year: number, month: number): number {
  return epochDayOf(year, month + 1, 1) - epochDayOf(year, month, 1);
}

/** From 1 for Monday to 7 for Sunday. */
export function isoWeekday(epochDay: number): number {
  return modulo(epochDay + 3, 7) + 1;
}

/** How weeks are numbered. */
export interface WeekRule {
  /** The ISO number of the day on which a week starts. */
  firstDay: number;
  /** How many days of a year or month its first week must have. */
  minimalDays: number;
}

export function weekRuleOf(locale: Locale): WeekRule {
  return locale === Locale.UK ? { firstDay: 1, minimalDays: 4 } : { firstDay: 7, minimalDays: 1 };
}

/** The day on which week 1 begins, of a year or month that begins on `start`. */
export function firstWeekStart(start: number, rule: WeekRule): number {
  const anchor = start + rule.minimalDays - 1;
  return anchor - modulo(isoWeekday(anchor) - rule.firstDay, 7);
}

/** The week of a day in `year`, and the year that this week belongs to. */
export function weekOfYear(
  epochDay: number,
  year: number,
  rule: WeekRule,
  newYear = (of: number): number => epochDayOf(of, 1, 1),
): { weekYear: number; week: number } {
  let weekYear = year + 1;
  while (firstWeekStart(newYear(weekYear), rule) > epochDay) weekYear--;
  return { weekYear, week: Math.floor((epochDay - firstWeekStart(newYear(weekYear), rule)) / 7) + 1 };
}

/** A run of one letter in a date pattern. */
export interface PatternField {
  readonly letter: string;
  readonly count: number;
}

/** Cuts a date pattern into fields and literal text. */
export function parseDatePattern(pattern: string): (string | PatternField)[] {
  return Array.from(
    pattern.matchAll(/([a-zA-Z])\1*|''|'((?:[^']|'')*)('?)|[^a-zA-Z']+/g),
    ([text, letter, quoted, closed]) => {
      if (letter) return { letter, count: text.length };
      if (closed === '') throw new IllegalArgumentException('Unterminated quote');
      return (quoted ?? text).replaceAll("''", "'");
    },
  );
}
