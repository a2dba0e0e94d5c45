import { IllegalArgumentException } from '../../java-base/errors.js';
import { unported } from '../lang/caught.js';
import { ParseException } from '../lang/exceptions.js';
import { isNumber, longValue } from '../lang/number.js';
import { Calendar, JavaDate } from '../time/calendar.js';
import * as Field from '../time/calendar-fields.js';
import { padded } from '../time/civil.js';
import { TimeZone } from '../time/time-zone.js';
import { offsetText, parseOffset } from '../time/zone.js';
import { Locale } from '../util/locale.js';
import { type DateField, type DatePattern, datePattern } from './date-pattern.js';

/** The zone that Java moves to when it reads a name, by its first letter, with the standard offset in hours. */
const NAMED_ZONES: Record<string, [id: string, hours: number]> = {
  E: ['America/New_York', -5],
  C: ['America/Chicago', -6],
  M: ['America/Denver', -7],
  P: ['America/Los_Angeles', -8],
};

/** Formats and parses dates by a pattern such as `yyyy-MM-dd`. It also stands for `DateFormat`. */
export class SimpleDateFormat {
  readonly #locale: Locale;
  readonly #calendar: Calendar;
  #pattern: DatePattern;
  #lenient = true;

  /** Starts lenient, in this machine's time zone. */
  constructor(pattern: string, locale: Locale = Locale.US) {
    this.#locale = locale;
    this.#calendar = new Calendar(undefined, locale);
    this.#pattern = datePattern(pattern, locale);
  }

  /** Takes on another pattern. */
  applyPattern(pattern: string): void {
    this.#pattern = datePattern(pattern, this.#locale);
  }

  /** The pattern. */
  toPattern(): string {
    return this.#pattern.text;
  }

  /** Whether a field out of range carries over, as it does by default, or fails to parse. */
  setLenient(lenient: boolean): void {
    this.#lenient = lenient;
    this.#calendar.setLenient(lenient);
  }

  /** The time zone. */
  getTimeZone(): TimeZone {
    return this.#calendar.getTimeZone();
  }

  /** Changes the time zone. */
  setTimeZone(zone: TimeZone): void {
    this.#calendar.setTimeZone(zone);
  }

  /** The text for a date, or for milliseconds since 1970. */
  format(date: unknown): string {
    if (!(date instanceof JavaDate || isNumber(date)))
      throw new IllegalArgumentException('Cannot format given Object as a Date');
    const millis = date instanceof JavaDate ? date.getTime() : longValue(date);
    this.#calendar.setTimeInMillis(millis);
    let text = '';
    for (const field of this.#pattern.fields) text += joined(field.before) + this.#formatField(field, millis);
    return text + joined(this.#pattern.end);
  }

  /** Reads the date at the start of a text; what follows it is ignored. */
  parse(text: string): JavaDate {
    const { fields, end } = this.#pattern;
    const reading: Reading = { text, position: 0, values: new Array(fields.length), shortYear: false };
    for (let index = 0; index < fields.length; index++) {
      skipLiterals(reading, fields[index].before);
      const { position } = reading;
      reading.values[index] = this.#parseField(fields[index], reading) ?? fail(text, position);
    }
    skipLiterals(reading, end);
    try {
      const date = this.#dateOf(reading.values);
      if (!reading.shortYear || !date.before(centuryStart().getTime())) return date;
      return this.#dateOf(reading.values.map((value, i) => (fields[i].field === Field.YEAR ? value + 100 : value)));
    } catch (error) {
      if (error instanceof IllegalArgumentException) fail(text, reading.position);
      throw error;
    }
  }

  #formatField({ letter, count, field, names, zero }: DateField, millis: bigint): string {
    if (letter === 'z') return this.getTimeZone().abbreviation(Number(millis));
    if (field === Field.ZONE_OFFSET) {
      const offset = this.getTimeZone().getOffset(millis);
      if (letter === 'Z') return offsetText(offset, '');
      return offset === 0 ? 'Z' : offsetText(offset, count === 3 ? ':' : '').slice(0, count === 1 ? 3 : undefined);
    }
    const value = letter === 'Y' ? this.#calendar.getWeekYear() : this.#calendar.get(field);
    if (names) return names[value];
    if (field === Field.YEAR) return padded(count === 2 ? value % 100 : value, count);
    if (field === Field.MONTH) return padded(value + 1, count);
    return padded(letter === 'u' ? value - 1 || 7 : value || zero, count);
  }

  /** The value for the calendar, or nothing if the text has none here. */
  #parseField(piece: DateField, reading: Reading): number | undefined {
    if (piece.names) return parseName(piece, reading);
    const { letter, count, field, zero } = piece;
    const { text, position: start } = reading;
    let first = start;
    while (codeAt(text, first) === SPACE || codeAt(text, first) === TAB) first++;
    reading.position = first;
    if (field === Field.ZONE_OFFSET) {
      if (first > start && letter !== 'X' && /[a-z]/i.test(text.charAt(first)))
        unported('reading the name of a time zone after extra spaces');
      return this.#parseOffset(piece, reading);
    }
    const end = piece.abutted ? start + count : text.length;
    let value = end > text.length ? undefined : parseNumber(reading, end);
    if (value === undefined) return undefined;
    if (field === Field.YEAR && count <= 2 && reading.position - first === 2 && value >= 0) {
      const year = centuryStart().get(Field.YEAR);
      reading.shortYear = value === year % 100;
      value += year - (year % 100) + (value < year % 100 ? 100 : 0);
    }
    if (field === Field.MONTH) return value - 1;
    if (letter === 'u') return value >= 1 && value <= 7 ? (value % 7) + 1 : value;
    if (zero > 0 && !this.#lenient && (value < 1 || value > zero)) return undefined;
    return value === zero ? 0 : value;
  }

  #parseOffset({ letter, count }: DateField, reading: Reading): number | undefined {
    const plain = letter !== 'X' || count === 2 ? parsePlainOffset(reading) : undefined;
    if (plain !== undefined) return plain;
    const iso = [/Z|[+-]\d\d/y, /Z|[+-]\d{4}/y, /Z|[+-]\d\d:\d\d/y][count - 1];
    const text = take(
      reading,
      letter === 'X' ? iso : /[+-]\d{4}|GMT[+-]\d\d?:\d\d|GMT(?![+-])|(?!GMT)[A-Z]+/iy,
    ).toUpperCase();
    if (text === 'GMT' || (text === 'Z' && letter === 'X')) return 0;
    if (!/^[A-Z]{2,}$/.test(text)) return parseOffset(text.replace('GMT', ''));
    // A name is first looked for in the format's own zone. Any other moves the format to its zone for good.
    const own = this.getTimeZone();
    const sample = [Date.UTC(2020, 0), Date.UTC(2020, 6)].find((millis) => own.abbreviation(millis) === text);
    if (sample !== undefined) return own.getOffset(sample);
    if (text.replace(/DT$/, 'ST') === own.abbreviation(Date.UTC(2020, 0))) return own.getRawOffset() + 3_600_000;
    const american = /^[ECMP][SD]T$/.test(text) ? NAMED_ZONES[text[0]] : undefined;
    const [id, hours] = american ?? (text === 'UTC' ? [text, 0] : unported(`reading the time zone name ${text}`));
    this.setTimeZone(TimeZone.getTimeZone(id));
    return (hours + Number(text[1] === 'D')) * 3_600_000;
  }

  #dateOf(values: readonly number[]): JavaDate {
    const { fields, hasWeekYear } = this.#pattern;
    const calendar = this.#calendar.clear();
    for (let index = 0; index < fields.length; index++) calendar.set(fields[index].field, values[index]);
    if (hasWeekYear) {
      const read = (letter: string): number | undefined => values[fields.findLastIndex((it) => it.letter === letter)];
      // A week year makes Java ignore the month and the day, which is why YYYY-MM-dd reads as about New Year.
      if (Number(read('Y')) < 1) unported('a week year before 1');
      const weekday = read('E') ?? read('u') ?? calendar.getFirstDayOfWeek();
      const week = new Calendar(TimeZone.getTimeZone('UTC'), this.#locale).clear().set(Field.YEAR, Number(read('Y')));
      week.set(Field.WEEK_OF_YEAR, read('w') ?? 1).set(Field.DAY_OF_WEEK, weekday);
      calendar.setDate(week.get(Field.YEAR), week.get(Field.MONTH), week.get(Field.DAY_OF_MONTH));
    }
    return calendar.getTime();
  }
}

/** The state of one parse. */
interface Reading {
  readonly text: string;
  position: number;
  /** One for each field of the pattern. */
  readonly values: number[];
  /** Whether a two-digit year may mean either end of the window. */
  shortYear: boolean;
}

const TAB = 9;
const SPACE = 32;
const PLUS = 43;
const MINUS = 45;
const ZERO = 48;

/** Reading past the end, although it is harmless, would undo V8's optimized code. */
function codeAt(text: string, index: number): number {
  return index < text.length ? text.charCodeAt(index) : -1;
}

function fail(text: string, position: number): never {
  throw new ParseException(`Unparseable date: "${text}"`, position);
}

function joined(literals: readonly string[]): string {
  return literals.length === 1 ? literals[0] : literals.length === 0 ? '' : literals.join('');
}

function skipLiterals(reading: Reading, literals: readonly string[]): void {
  const { text } = reading;
  for (let piece = 0; piece < literals.length; piece++) {
    const literal = literals[piece];
    for (let index = 0; index < literal.length; index++)
      if (codeAt(text, reading.position + index) !== literal.charCodeAt(index)) fail(text, reading.position);
    reading.position += literal.length;
  }
}

/** Reads digits before `end`, with or without a minus sign, as an int. */
function parseNumber(reading: Reading, end: number): number | undefined {
  const { text, position } = reading;
  const first = codeAt(text, position) === MINUS ? position + 1 : position;
  let at = first;
  let value = 0;
  for (; at < end; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9) break;
    value = (value * 10 + digit) | 0;
  }
  if (at === first) return undefined;
  reading.position = at;
  if (at - first > 15) return Number(text.slice(position, at)) | 0;
  return first > position ? -value | 0 : value;
}

function parseName({ spellings }: DateField, reading: Reading): number | undefined {
  const { text, position } = reading;
  // Names are ASCII letters, whose lower case has this bit set.
  const candidates = spellings.get(codeAt(text, position) | 32);
  for (let index = 0; candidates && index < candidates.length; index++) {
    const { name, value } = candidates[index];
    let length = 1;
    while (length < name.length && (codeAt(text, position + length) | 32) === name.charCodeAt(length)) length++;
    if (length < name.length) continue;
    reading.position += length;
    return value;
  }
  return undefined;
}

/** Reads an offset such as `-0500`, which is what logs have, or else nothing. */
function parsePlainOffset(reading: Reading): number | undefined {
  const { text, position } = reading;
  const sign = codeAt(text, position);
  if ((sign !== PLUS && sign !== MINUS) || codeAt(text, position + 1) === MINUS) return undefined;
  reading.position++;
  const digits = parseNumber(reading, Math.min(position + 5, text.length));
  if (digits !== undefined && reading.position === position + 5 && digits < 2400 && digits % 100 < 60) {
    const size = (Math.floor(digits / 100) * 60 + (digits % 100)) * 60_000;
    return sign === PLUS ? size : 0 - size;
  }
  reading.position = position;
  return undefined;
}

function take(reading: Reading, sticky: RegExp): string {
  sticky.lastIndex = reading.position;
  const found = sticky.exec(reading.text)?.[0] ?? '';
  reading.position += found.length;
  return found;
}

let century: { start: Calendar; asOf: number } | undefined;

/** Two-digit years fall in the hundred years from this moment, which is renewed each second. */
function centuryStart(): Calendar {
  const second = Math.floor(Date.now() / 1000);
  if (century?.asOf !== second) {
    century = { start: new Calendar(), asOf: second };
    century.start.add(Field.YEAR, -80);
  }
  return century.start;
}
