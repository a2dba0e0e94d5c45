import type { Long } from '../java-base/long.js';
import { misfit } from './misfit.js';

// Dates and times are ISO 8601 text, since a Date has neither microseconds nor a time without a zone.

/** How many digits follow the seconds: a time counts milliseconds, microseconds or nanoseconds. */
export type Digits = 3 | 6 | 9;

const DAY_SECONDS = 86_400;
const DAY_MILLIS = 1000 * DAY_SECONDS;

/** The calendar repeats after 400 years, which brings any day within the range of a Date. */
const ERA_DAYS = 146_097;

const DATE = String.raw`(?:\d{4}|[+-]\d{4,12})-\d\d-\d\d`;
const TIME = String.raw`(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?`;
const DATE_TEXT = new RegExp(`^${DATE}$`);
const TIME_TEXT = new RegExp(`^${TIME}$`);
const LOCAL_TEXT = new RegExp(`^${DATE}[T ]${TIME}$`);
const ZONED_TEXT = new RegExp(String.raw`^${DATE}[T ]${TIME}(?:Z|[+-]\d\d:[0-5]\d)$`);

/** The days of a common year before each month, and after the last. */
const DAYS_BEFORE = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];
/** The days from the start of the year 0 to that of 1970. */
const EPOCH_DAYS = 719_528;

const [MINUS, POINT, ZERO, COLON] = [45, 46, 48, 58];

const MAX_KEPT_DATES = 1 << 14;
const dateTexts = new Map<number, string>();

const digit = (value: number, place: number, base: number = 10): number => ZERO + (((value / place) | 0) % base);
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
  const seconds = (count / unit) | 0;
  const fraction = (count - seconds * unit) | 0;
  const millis = (fraction / (unit / 1000)) | 0;
  // Joining the parts as strings would take several times as long.
  // biome-ignore format: a line for each part
  const text = String.fromCharCode(
    digit(seconds, 36_000), digit(seconds, 3600), COLON,
    digit(seconds, 600, 6), digit(seconds, 60), COLON,
    digit(seconds, 10, 6), digit(seconds, 1), POINT,
    digit(millis, 100), digit(millis, 10), digit(millis, 1),
  );
  if (digits === 3) return text;
  return digits === 6
    ? text + threeDigits(fraction)
    : text + threeDigits((fraction / 1000) | 0) + threeDigits(fraction);
}

function threeDigits(value: number): string {
  return String.fromCharCode(digit(value, 100), digit(value, 10), digit(value, 1));
}

/** @param days More days to add to the count. */
export function timestampText(count: Long, digits: Digits, isUtc: boolean, days: number = 0): string {
  const perDay = DAY_SECONDS * perSecond(digits);
  const isSmall = typeof count === 'number' && Math.abs(count) < 2 ** 52;
  const whole = isSmall ? Math.trunc(count / perDay) : Number(BigInt(count) / BigInt(perDay));
  const rest = isSmall ? count - whole * perDay : Number(BigInt(count) % BigInt(perDay));
  const date = dateText(days + (rest < 0 ? whole - 1 : whole));
  return `${date}T${timeText(rest < 0 ? rest + perDay : rest, digits)}${isUtc ? 'Z' : ''}`;
}

// Each of the next three leaves a plain count as it is. Text is matched whole, and then read by position.

export function daysOf(value: unknown): unknown {
  if (isCount(value)) return value;
  const days = value instanceof Date ? value.getTime() / DAY_MILLIS : matches(value, DATE_TEXT) && daysAt(value);
  if (Number.isInteger(days)) return days;
  throw misfit(value, 'a date, such as "2024-02-29" or a Date at midnight UTC');
}

export function timeCountOf(value: unknown, digits: Digits): unknown {
  if (isCount(value)) return value;
  const count = matches(value, TIME_TEXT) && countAt(value, 0, value.length, digits);
  if (Number.isInteger(count)) return count;
  throw misfit(value, `a time, such as "${timeText(13.5 * 3600 * perSecond(digits), digits)}"`);
}

export function timestampCountOf(value: unknown, digits: Digits, isUtc: boolean): unknown {
  if (isCount(value)) return value;
  const text = value instanceof Date && isUtc ? value.toJSON() : value;
  if (matches(text, isUtc ? ZONED_TEXT : LOCAL_TEXT)) {
    const unit = perSecond(digits);
    const zone = text.length - (!isUtc ? 0 : text.endsWith('Z') ? 'Z'.length : '+01:00'.length);
    const days = daysAt(text);
    const ofDay = countAt(text, yearLength(text) + '-02-29T'.length, zone, digits) - offsetAt(text, zone) * unit;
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

function matches(value: unknown, pattern: RegExp): value is string {
  return typeof value === 'string' && pattern.test(value);
}

function twoAt(text: string, at: number): number {
  return 10 * (text.charCodeAt(at) - ZERO) + text.charCodeAt(at + 1) - ZERO;
}

function yearLength(text: string): number {
  return text.charCodeAt(0) >= ZERO ? 4 : text.indexOf('-', 1);
}

/** NaN if there is no such day. */
function daysAt(text: string): number {
  const at = yearLength(text);
  const year = at === 4 ? 100 * twoAt(text, 0) + twoAt(text, 2) : Number(text.slice(0, at));
  const month = twoAt(text, at + 1);
  const day = twoAt(text, at + 4);
  const leapDay = leapYearsBefore(year + 1) - leapYearsBefore(year);
  const length = DAYS_BEFORE[month] - DAYS_BEFORE[month - 1] + (month === 2 ? leapDay : 0);
  if (!(day >= 1 && day <= length)) return Number.NaN;
  return 365 * year + leapYearsBefore(year) + DAYS_BEFORE[month - 1] + (month > 2 ? leapDay : 0) + day - 1 - EPOCH_DAYS;
}

function leapYearsBefore(year: number): number {
  return Math.ceil(year / 4) - Math.ceil(year / 100) + Math.ceil(year / 400);
}

/** The time of day in `text[start, end)`, or NaN if digits would be lost. */
function countAt(text: string, start: number, end: number, digits: Digits): number {
  let count = 3600 * twoAt(text, start) + 60 * twoAt(text, start + 3) + (start + 6 < end ? twoAt(text, start + 6) : 0);
  let at = start + '13:30:00.'.length;
  for (let i = 0; i < digits; i++, at++) count = 10 * count + (at < end ? text.charCodeAt(at) - ZERO : 0);
  for (; at < end; at++) if (text.charCodeAt(at) !== ZERO) return Number.NaN;
  return count;
}

/** The seconds of an offset such as `+01:00`, or 0 for `Z` or nothing. */
function offsetAt(text: string, at: number): number {
  if (at + 1 >= text.length) return 0;
  return (text.charCodeAt(at) === MINUS ? -60 : 60) * (60 * twoAt(text, at + 1) + twoAt(text, at + 4));
}
