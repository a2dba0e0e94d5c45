/** Between an instant and the fields of `Calendar`, which is Julian before 15 October 1582. */
import {
  type CivilDate,
  civilDateOf,
  DAY_MILLIS,
  epochDayOf,
  firstWeekStart,
  isoWeekday,
  modulo,
  type WeekRule,
  weekOfYear,
} from './civil.js';

export const ERA = 0;
export const YEAR = 1;
export const MONTH = 2;
export const WEEK_OF_YEAR = 3;
export const WEEK_OF_MONTH = 4;
export const DAY_OF_MONTH = 5;
export const DAY_OF_YEAR = 6;
export const DAY_OF_WEEK = 7;
export const DAY_OF_WEEK_IN_MONTH = 8;
export const AM_PM = 9;
export const HOUR = 10;
export const HOUR_OF_DAY = 11;
export const MINUTE = 12;
export const SECOND = 13;
export const MILLISECOND = 14;
export const ZONE_OFFSET = 15;

const FIRST_GREGORIAN_DAY = -141_427;

export function dayOf(year: number, month: number, day: number): number {
  const gregorian = epochDayOf(year, month, day);
  return gregorian >= FIRST_GREGORIAN_DAY ? gregorian : epochDayOf(year, month, day, true);
}

export function dateOf(day: number): CivilDate {
  return civilDateOf(day, day < FIRST_GREGORIAN_DAY);
}

export function newYear(year: number): number {
  return dayOf(year, 1, 1);
}

/** A place for each field. A literal is made several times faster than `new Array` is filled. */
export function noFields(): number[] {
  return [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
}

/** Fills in every field but the zone's and the numbers of weeks, for a time on the clock. */
export function fillFields(fields: number[], local: number): void {
  const epochDay = Math.floor(local / DAY_MILLIS) | 0;
  const { year, month, day } = dateOf(epochDay);
  const millis = (local - epochDay * DAY_MILLIS) | 0;
  const hour = (millis / 3_600_000) | 0;
  fields[ERA] = year > 0 ? 1 : 0;
  fields[YEAR] = (year > 0 ? year : 1 - year) | 0;
  fields[MONTH] = month - 1;
  fields[DAY_OF_MONTH] = day;
  fields[DAY_OF_YEAR] = (epochDay - newYear(year) + 1) | 0;
  fields[DAY_OF_WEEK] = ((isoWeekday(epochDay) | 0) % 7) + 1;
  fields[DAY_OF_WEEK_IN_MONTH] = ((day + 6) / 7) | 0;
  fields[AM_PM] = hour >= 12 ? 1 : 0;
  fields[HOUR] = hour % 12;
  fields[HOUR_OF_DAY] = hour;
  fields[MINUTE] = ((millis / 60_000) | 0) % 60;
  fields[SECOND] = ((millis / 1000) | 0) % 60;
  fields[MILLISECOND] = millis % 1000;
}

/** Fills in the numbers of weeks, which cost more than all the rest and are seldom read. */
export function fillWeeks(fields: number[], local: number, rule: WeekRule): void {
  const epochDay = Math.floor(local / DAY_MILLIS);
  const { year, month } = dateOf(epochDay);
  fields[WEEK_OF_YEAR] = weekOfYear(epochDay, year, rule, newYear).week | 0;
  fields[WEEK_OF_MONTH] = (Math.floor((epochDay - firstWeekStart(dayOf(year, month, 1), rule)) / 7) + 1) | 0;
}

/**
 * The time on the clock that some fields stand for. Where they disagree, those set last win: `stamps` holds 0 for a
 * field that is unset, 1 for one that was computed, and more for each later `set`. An unset field holds 0.
 */
export function localTimeOf(fields: readonly number[], stamps: readonly number[], rule: WeekRule): number {
  const byHourOfDay = stamps[HOUR_OF_DAY] > 0 && stamps[HOUR_OF_DAY] >= stampOfBoth(stamps, HOUR, AM_PM);
  const hour = byHourOfDay ? fields[HOUR_OF_DAY] : fields[HOUR] + 12 * fields[AM_PM];
  const time = ((hour * 60 + fields[MINUTE]) * 60 + fields[SECOND]) * 1000 + fields[MILLISECOND];
  const yearOfEra = stamps[YEAR] ? fields[YEAR] : 1970;
  const year = stamps[ERA] && fields[ERA] === 0 ? 1 - yearOfEra : yearOfEra;
  // Dates are mostly given by the day of the month, and the contest of the other ways can be skipped.
  const rival = Math.max(
    stamps[DAY_OF_YEAR],
    stamps[WEEK_OF_YEAR],
    stamps[WEEK_OF_MONTH],
    stamps[DAY_OF_WEEK_IN_MONTH],
  );
  const day =
    stamps[DAY_OF_MONTH] >= (rival === 0 ? 1 : Math.max(rival, stamps[DAY_OF_WEEK]))
      ? dayOf(year, fields[MONTH] + 1, fields[DAY_OF_MONTH])
      : winningDay(year, fields, stamps, rule);
  return day * DAY_MILLIS + time;
}

function stampOfBoth(stamps: readonly number[], a: number, b: number): number {
  return stamps[a] && stamps[b] ? Math.max(stamps[a], stamps[b]) : 0;
}

function winningDay(year: number, fields: readonly number[], stamps: readonly number[], rule: WeekRule): number {
  const given = (field: number, fallback: number): number => (stamps[field] ? fields[field] : fallback);
  const month = fields[MONTH] + 1;
  const weekday = given(DAY_OF_WEEK, rule.firstDay + 1) - 1;
  const inWeek = (start: number, week: number): number =>
    firstWeekStart(start, rule) + 7 * (week - 1) + modulo(weekday - rule.firstDay, 7);
  const nthWeekday = (nth: number): number => {
    const from = nth < 0 ? dayOf(year, month + 1, 1) + 7 * nth : dayOf(year, month, 1) + 7 * (nth - 1);
    return from + modulo(weekday - isoWeekday(from), 7);
  };

  const weeks = [WEEK_OF_MONTH, DAY_OF_WEEK_IN_MONTH, WEEK_OF_YEAR];
  let ranks = weeks.map((field) => stampOfBoth(stamps, field, DAY_OF_WEEK));
  if (Math.max(stamps[DAY_OF_MONTH], stamps[DAY_OF_YEAR], ...ranks) === 0) {
    ranks = [stamps[WEEK_OF_MONTH], Math.max(stamps[DAY_OF_WEEK_IN_MONTH], stamps[DAY_OF_WEEK]), stamps[WEEK_OF_YEAR]];
  }
  const best = Math.max(stamps[DAY_OF_MONTH], stamps[DAY_OF_YEAR], ...ranks);
  const wins = (index: number): boolean => ranks[index] === best && stamps[weeks[index]] >= stamps[WEEK_OF_YEAR];
  if (best === stamps[DAY_OF_MONTH]) return dayOf(year, month, given(DAY_OF_MONTH, 1));
  if (wins(0) && (ranks[1] < best || stamps[WEEK_OF_MONTH] >= stamps[DAY_OF_WEEK_IN_MONTH]))
    return inWeek(dayOf(year, month, 1), fields[WEEK_OF_MONTH]);
  if (wins(0) || wins(1)) return nthWeekday(given(DAY_OF_WEEK_IN_MONTH, 1));
  if (best === stamps[DAY_OF_YEAR]) return newYear(year) + fields[DAY_OF_YEAR] - 1;
  return inWeek(newYear(year), fields[WEEK_OF_YEAR]);
}
