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

/** Every field but the zone's, for a time on the clock. */
export function fieldsAt(local: number, rule: WeekRule): number[] {
  const epochDay = Math.floor(local / DAY_MILLIS);
  const { year, month, day } = dateOf(epochDay);
  const millis = modulo(local, DAY_MILLIS);
  const hour = Math.floor(millis / 3_600_000);
  const fields = new Array<number>(ZONE_OFFSET);
  fields[ERA] = Number(year > 0);
  fields[YEAR] = year > 0 ? year : 1 - year;
  fields[MONTH] = month - 1;
  fields[WEEK_OF_YEAR] = weekOfYear(epochDay, year, rule, newYear).week;
  fields[WEEK_OF_MONTH] = Math.floor((epochDay - firstWeekStart(dayOf(year, month, 1), rule)) / 7) + 1;
  fields[DAY_OF_MONTH] = day;
  fields[DAY_OF_YEAR] = epochDay - newYear(year) + 1;
  fields[DAY_OF_WEEK] = (isoWeekday(epochDay) % 7) + 1;
  fields[DAY_OF_WEEK_IN_MONTH] = Math.ceil(day / 7);
  fields[AM_PM] = Number(hour >= 12);
  fields[HOUR] = hour % 12;
  fields[HOUR_OF_DAY] = hour;
  fields[MINUTE] = Math.floor(millis / 60_000) % 60;
  fields[SECOND] = Math.floor(millis / 1000) % 60;
  fields[MILLISECOND] = millis % 1000;
  return fields;
}

/**
 * The time on the clock that some fields stand for. Where they disagree, those set last win: `stamps` holds 0 for a
 * field that is unset, 1 for one that was computed, and more for each later `set`.
 */
export function localTimeOf(fields: readonly number[], stamps: readonly number[], rule: WeekRule): number {
  const given = (field: number, fallback = 0): number => (stamps[field] ? fields[field] : fallback);
  const both = (a: number, b: number): number => (stamps[a] && stamps[b] ? Math.max(stamps[a], stamps[b]) : 0);
  const byHourOfDay = stamps[HOUR_OF_DAY] > 0 && stamps[HOUR_OF_DAY] >= both(HOUR, AM_PM);
  const hour = byHourOfDay ? fields[HOUR_OF_DAY] : given(HOUR) + 12 * given(AM_PM);
  const time = ((hour * 60 + given(MINUTE)) * 60 + given(SECOND)) * 1000 + given(MILLISECOND);

  const year = given(ERA, 1) === 0 ? 1 - given(YEAR, 1970) : given(YEAR, 1970);
  const month = given(MONTH) + 1;
  const weekday = given(DAY_OF_WEEK, rule.firstDay + 1) - 1;
  const inWeek = (start: number, week: number): number =>
    firstWeekStart(start, rule) + 7 * (week - 1) + modulo(weekday - rule.firstDay, 7);
  const nthWeekday = (nth: number): number => {
    const from = nth < 0 ? dayOf(year, month + 1, 1) + 7 * nth : dayOf(year, month, 1) + 7 * (nth - 1);
    return from + modulo(weekday - isoWeekday(from), 7);
  };

  const weeks = [WEEK_OF_MONTH, DAY_OF_WEEK_IN_MONTH, WEEK_OF_YEAR];
  let ranks = weeks.map((field) => both(field, DAY_OF_WEEK));
  if (Math.max(stamps[DAY_OF_MONTH], stamps[DAY_OF_YEAR], ...ranks) === 0) {
    ranks = [stamps[WEEK_OF_MONTH], Math.max(stamps[DAY_OF_WEEK_IN_MONTH], stamps[DAY_OF_WEEK]), stamps[WEEK_OF_YEAR]];
  }
  const best = Math.max(stamps[DAY_OF_MONTH], stamps[DAY_OF_YEAR], ...ranks);
  const wins = (index: number): boolean => ranks[index] === best && stamps[weeks[index]] >= stamps[WEEK_OF_YEAR];
  let day: number;
  if (best === stamps[DAY_OF_MONTH]) day = dayOf(year, month, given(DAY_OF_MONTH, 1));
  else if (wins(0) && (ranks[1] < best || stamps[WEEK_OF_MONTH] >= stamps[DAY_OF_WEEK_IN_MONTH]))
    day = inWeek(dayOf(year, month, 1), fields[WEEK_OF_MONTH]);
  else if (wins(0) || wins(1)) day = nthWeekday(given(DAY_OF_WEEK_IN_MONTH, 1));
  else if (best === stamps[DAY_OF_YEAR]) day = newYear(year) + fields[DAY_OF_YEAR] - 1;
  else day = inWeek(newYear(year), fields[WEEK_OF_YEAR]);
  return day * DAY_MILLIS + time;
}
