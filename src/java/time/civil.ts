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

/** The remainder with the sign of the divisor. */
export function modulo(value: number, divisor: number): number {
  return ((value % divisor) + divisor) % divisor;
}

export function padded(value: number, width: number): string {
  return (value < 0 ? '-' : '') + `${Math.abs(value)}`.padStart(width, '0');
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
  let year = 1971 + Math.floor(epochDay / (julian ? 365.25 : 365.2425));
  while (epochDayOf(year, 1, 1, julian) > epochDay) year--;
  let month = Math.min(12, 2 + Math.floor((epochDay - epochDayOf(year, 1, 1, julian)) / 31));
  while (epochDayOf(year, month, 1, julian) > epochDay) month--;
  return { year, month, day: epochDay - epochDayOf(year, month, 1, julian) + 1 };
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
