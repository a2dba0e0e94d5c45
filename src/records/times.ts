import type { Long } from '../java-base/long.js';
import { misfit } from './misfit.js';

// Dates and times are ISO 8601 text, since a Date has neither microseconds nor a time without a zone.

/** How many digits follow the seconds: a time counts milliseconds, microseconds or nanoseconds. */
export type Digits = 3 | 6 | 9;

const DAY_SECONDS = 86_400;
const DAY_MILLIS = 1000 * DAY_SECONDS;

/** The calendar repeats after 400 years, which brings any day within the range of a Date. */
const ERA_DAYS = 146_097;

const DATE = String.raw`(\d{4}|[+-]\d{4,12})-(\d\d)-(\d\d)`;
const TIME = String.raw`([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.(\d+))?)?`;
const DATE_TEXT = new RegExp(`^${DATE}$`);
const TIME_TEXT = new RegExp(`^${TIME}$`);
const TIMESTAMP_TEXT = new RegExp(String.raw`^${DATE}[T ]${TIME}(Z|[+-]\d\d:[0-5]\d)?$`);

const MAX_KEPT_DATES = 1 << 14;
const dateTexts = new Map<number, string>();

const two = (value: number): string => (value < 10 ? `0${value}` : `${value}`);
const perSecond = (digits: Digits): number => (digits === 3 ? 1e3 : digits === 6 ? 1e6 : 1e9);

export function dateText(days: number): string {
  let text = dateTexts.get(days);
  if (text === undefined) {
    const era = Math.floor(days / ERA_DAYS);
    const iso = new Date((days - era * ERA_DAYS) * DAY_MILLIS).toISOString();
    const year = Number(iso.slice(0, 4)) + 400 * era;
    const sign = year < 0 ? '-' : year > 9999 ? '+' : '';
    text = sign + `${Math.abs(year)}`.padStart(sign ? 6 : 4, '0') + iso.slice(4, 10);
    if (dateTexts.size === MAX_KEPT_DATES) dateTexts.clear();
    dateTexts.set(days, text);
  }
  return text;
}

/** A time of day. A count that is none stays as it is. */
export function timeText(count: Long, digits: Digits): string | Long {
  const unit = perSecond(digits);
  if (typeof count !== 'number' || count < 0 || count >= DAY_SECONDS * unit) return count;
  const seconds = Math.floor(count / unit);
  const fraction = `${unit + count - seconds * unit}`.slice(1);
  return `${two((seconds / 3600) | 0)}:${two(((seconds / 60) | 0) % 60)}:${two(seconds % 60)}.${fraction}`;
}

/** @param days More days to add to the count. */
export function timestampText(count: Long, digits: Digits, isUtc: boolean, days: number = 0): string {
  const perDay = DAY_SECONDS * perSecond(digits);
  const rest = typeof count === 'number' ? count % perDay : Number(count % BigInt(perDay));
  const whole = typeof count === 'number' ? (count - rest) / perDay : Number(count / BigInt(perDay));
  const date = dateText(days + (rest < 0 ? whole - 1 : whole));
  return `${date}T${timeText(rest < 0 ? rest + perDay : rest, digits)}${isUtc ? 'Z' : ''}`;
}

// Each of the next three leaves a plain count as it is.

export function daysOf(value: unknown): unknown {
  if (isCount(value)) return value;
  const parts = typeof value === 'string' ? DATE_TEXT.exec(value) : null;
  const days = value instanceof Date ? value.getTime() / DAY_MILLIS : parts && daysAt(parts);
  if (Number.isInteger(days)) return days;
  throw misfit(value, 'a date, such as "2024-02-29" or a Date at midnight UTC');
}

export function timeCountOf(value: unknown, digits: Digits): unknown {
  if (isCount(value)) return value;
  const parts = typeof value === 'string' ? TIME_TEXT.exec(value) : null;
  const count = parts && countAt(parts, 1, digits);
  if (Number.isInteger(count)) return count;
  throw misfit(value, `a time, such as "${timeText(13.5 * 3600 * perSecond(digits), digits)}"`);
}

export function timestampCountOf(value: unknown, digits: Digits, isUtc: boolean): unknown {
  if (isCount(value)) return value;
  const text = value instanceof Date && isUtc ? value.toJSON() : value;
  const parts = typeof text === 'string' ? TIMESTAMP_TEXT.exec(text) : null;
  if (parts && (parts[8] !== undefined) === isUtc) {
    const unit = perSecond(digits);
    const [days, ofDay] = [daysAt(parts), countAt(parts, 4, digits) - offsetSeconds(parts[8]) * unit];
    const whole = days * DAY_SECONDS * unit;
    if (Math.abs(whole) < 2 ** 52 && !Number.isNaN(ofDay)) return whole + ofDay;
    if (!Number.isNaN(whole + ofDay)) return BigInt(days) * BigInt(DAY_SECONDS * unit) + BigInt(ofDay);
  }
  const example = timestampText(0, digits, isUtc, 19_782);
  throw misfit(value, `a timestamp ${isUtc ? 'with' : 'without'} a zone, such as "${example}"`);
}

function isCount(value: unknown): boolean {
  return typeof value === 'number' || typeof value === 'bigint';
}

/** NaN if there is no such day. */
function daysAt([, yearText, monthText, dayText]: RegExpExecArray): number {
  const era = Math.floor((Number(yearText) - 2000) / 400);
  const [year, month, day] = [Number(yearText) - 400 * era, Number(monthText) - 1, Number(dayText)];
  const millis = Date.UTC(year, month, day);
  const exists = month >= 0 && month < 12 && day > 0 && (day <= 28 || millis < Date.UTC(year, month + 1));
  return exists ? millis / DAY_MILLIS + era * ERA_DAYS : Number.NaN;
}

/** NaN if digits would be lost. */
function countAt(parts: RegExpExecArray, first: number, digits: Digits): number {
  const fraction = parts[first + 3] ?? '';
  if (fraction.length > digits && /[1-9]/.test(fraction.slice(digits))) return Number.NaN;
  const seconds = 3600 * Number(parts[first]) + 60 * Number(parts[first + 1]) + Number(parts[first + 2] ?? 0);
  return seconds * perSecond(digits) + Number(fraction.slice(0, digits).padEnd(digits, '0'));
}

function offsetSeconds(zone: string = 'Z'): number {
  return zone === 'Z' ? 0 : (zone[0] === '-' ? -60 : 60) * (60 * Number(zone.slice(1, 3)) + Number(zone.slice(4)));
}
