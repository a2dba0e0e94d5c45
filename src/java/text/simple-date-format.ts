import { IllegalArgumentException } from '../../java-base/errors.js';
import { unported } from '../lang/caught.js';
import { ParseException } from '../lang/exceptions.js';
import { isNumber, longValue } from '../lang/number.js';
import { Calendar, JavaDate } from '../time/calendar.js';
import * as Field from '../time/calendar-fields.js';
import { localName, MONTHS, type PatternField, padded, parseDatePattern, WEEKDAYS } from '../time/civil.js';
import { TimeZone } from '../time/time-zone.js';
import { offsetText, parseOffset } from '../time/zone.js';
import { Locale } from '../util/locale.js';

/** The calendar field of each pattern letter. */
const FIELDS: Record<string, number> = {
  G: Field.ERA,
  y: Field.YEAR,
  Y: Field.YEAR,
  M: Field.MONTH,
  L: Field.MONTH,
  w: Field.WEEK_OF_YEAR,
  W: Field.WEEK_OF_MONTH,
  d: Field.DAY_OF_MONTH,
  D: Field.DAY_OF_YEAR,
  E: Field.DAY_OF_WEEK,
  u: Field.DAY_OF_WEEK,
  F: Field.DAY_OF_WEEK_IN_MONTH,
  a: Field.AM_PM,
  K: Field.HOUR,
  h: Field.HOUR,
  H: Field.HOUR_OF_DAY,
  k: Field.HOUR_OF_DAY,
  m: Field.MINUTE,
  s: Field.SECOND,
  S: Field.MILLISECOND,
  z: Field.ZONE_OFFSET,
  Z: Field.ZONE_OFFSET,
  X: Field.ZONE_OFFSET,
};

/** What the letters that count hours from 1 write for 0. */
const CLOCK_TOP: Record<string, number> = { h: 12, k: 24 };

/** The zone that Java moves to when it reads a name, by its first letter, with the standard offset in hours. */
const NAMED_ZONES: Record<string, [id: string, hours: number]> = {
  E: ['America/New_York', -5],
  C: ['America/Chicago', -6],
  M: ['America/Denver', -7],
  P: ['America/Los_Angeles', -8],
};

/** The names of a field's values, from 0, if the pattern asks for names. */
function namesOf({ letter, count }: PatternField): string[] | undefined {
  if (letter === 'M' || letter === 'L') return count >= 3 ? MONTHS : undefined;
  if (letter === 'E') return ['', WEEKDAYS[6], ...WEEKDAYS.slice(0, 6)];
  return letter === 'a' ? ['AM', 'PM'] : letter === 'G' ? ['BC', 'AD'] : undefined;
}

function isNumeric(piece: string | PatternField | undefined): boolean {
  return typeof piece === 'object' && !namesOf(piece) && FIELDS[piece.letter] !== Field.ZONE_OFFSET;
}

/** Formats and parses dates by a pattern such as `yyyy-MM-dd`. It also stands for `DateFormat`. */
export class SimpleDateFormat {
  readonly #locale: Locale;
  readonly #calendar: Calendar;
  #pattern = '';
  #pieces: (string | PatternField)[] = [];
  #lenient = true;

  /** Starts lenient, in this machine's time zone. */
  constructor(pattern: string, locale: Locale = Locale.US) {
    this.#locale = locale;
    this.#calendar = new Calendar(undefined, locale);
    this.applyPattern(pattern);
  }

  /** Takes on another pattern. */
  applyPattern(pattern: string): void {
    this.#pattern = pattern;
    this.#pieces = parseDatePattern(pattern);
    for (const piece of this.#pieces) {
      if (typeof piece === 'string') continue;
      if (!(piece.letter in FIELDS)) throw new IllegalArgumentException(`Illegal pattern character '${piece.letter}'`);
      if (piece.letter === 'z' && piece.count > 3) unported('the full name of a time zone');
      if (namesOf(piece)) localName('', false, this.#locale);
    }
  }

  /** The pattern. */
  toPattern(): string {
    return this.#pattern;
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
    for (const piece of this.#pieces)
      text += typeof piece === 'string' ? piece : this.#formatField(piece, Number(millis));
    return text;
  }

  /** Reads the date at the start of a text; what follows it is ignored. */
  parse(text: string): JavaDate {
    const fail = (position: number): never => {
      throw new ParseException(`Unparseable date: "${text}"`, position);
    };
    const reading: Reading = { text, position: 0, values: new Map(), shortYear: false };
    for (const [index, piece] of this.#pieces.entries()) {
      const { position } = reading;
      if (typeof piece === 'string')
        reading.position += text.startsWith(piece, position) ? piece.length : fail(position);
      else if (!this.#parseField(piece, reading, isNumeric(this.#pieces[index + 1]))) fail(position);
    }
    try {
      const date = this.#dateOf(reading.values);
      if (!reading.shortYear || !date.before(centuryStart().getTime())) return date;
      for (const letter of 'yY')
        if (reading.values.has(letter)) reading.values.set(letter, Number(reading.values.get(letter)) + 100);
      return this.#dateOf(reading.values);
    } catch (error) {
      if (error instanceof IllegalArgumentException) fail(reading.position);
      throw error;
    }
  }

  #formatField(piece: PatternField, millis: number): string {
    const { letter, count } = piece;
    if (letter === 'z') return this.getTimeZone().abbreviation(millis);
    if (letter === 'Z' || letter === 'X') {
      const offset = this.getTimeZone().getOffset(millis);
      if (letter === 'Z') return offsetText(offset, '');
      return offset === 0 ? 'Z' : offsetText(offset, count === 3 ? ':' : '').slice(0, count === 1 ? 3 : undefined);
    }
    const value = letter === 'Y' ? this.#calendar.getWeekYear() : this.#calendar.get(FIELDS[letter]);
    const names = namesOf(piece);
    if (names) return localName(names[value], count >= 4, this.#locale);
    if (FIELDS[letter] === Field.YEAR) return padded(count === 2 ? value % 100 : value, count);
    if (FIELDS[letter] === Field.MONTH) return padded(value + 1, count);
    return padded(letter === 'u' ? value - 1 || 7 : value || (CLOCK_TOP[letter] ?? 0), count);
  }

  /** A number that another follows at once takes only as many characters as the pattern has letters. */
  #parseField(piece: PatternField, reading: Reading, abutted: boolean): boolean {
    const { letter, count } = piece;
    const start = reading.position;
    take(reading, /[ \t]*/y);
    const store = (value: number | undefined): boolean => {
      reading.values.delete(letter);
      if (value !== undefined) reading.values.set(letter, value);
      return value !== undefined;
    };
    if (FIELDS[letter] === Field.ZONE_OFFSET) {
      if (reading.position > start && letter !== 'X' && /[a-z]/i.test(reading.text.charAt(reading.position)))
        unported('reading the name of a time zone after extra spaces');
      return store(this.#parseOffset(piece, reading));
    }
    const names = namesOf(piece);
    if (names) {
      reading.position = start;
      return store(this.#parseName(names, reading));
    }
    if (abutted && start + count > reading.text.length) return false;
    const digits = take(reading, /-?\d+/y, abutted ? start + count : undefined);
    if (!digits) return false;
    let value = Number(digits) | 0;
    if (FIELDS[letter] === Field.YEAR && count <= 2 && /^(\d\d|-\d)$/.test(digits) && value >= 0) {
      const first = centuryStart().get(Field.YEAR);
      reading.shortYear = value === first % 100;
      value += first - (first % 100) + (value < first % 100 ? 100 : 0);
    }
    if (FIELDS[letter] === Field.MONTH) value--;
    if (letter === 'u') value = value >= 1 && value <= 7 ? (value % 7) + 1 : value;
    if (letter in CLOCK_TOP && !this.#lenient && (value < 1 || value > CLOCK_TOP[letter])) return false;
    return store(value === CLOCK_TOP[letter] ? 0 : value);
  }

  #parseName(names: string[], reading: Reading): number | undefined {
    for (const full of [true, false]) {
      for (const [value, fullName] of names.entries()) {
        const name = localName(fullName, full, this.#locale).toLowerCase();
        if (!name || reading.text.slice(reading.position, reading.position + name.length).toLowerCase() !== name)
          continue;
        reading.position += name.length;
        return value;
      }
    }
    return undefined;
  }

  #parseOffset({ letter, count }: PatternField, reading: Reading): number | undefined {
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

  #dateOf(values: Map<string, number>): JavaDate {
    const calendar = this.#calendar.clear();
    for (const [letter, value] of values) calendar.set(FIELDS[letter], value);
    const letters = [...values.keys()];
    if (letters.indexOf('Y') > letters.indexOf('y')) {
      // A week year makes Java ignore the month and the day, which is why YYYY-MM-dd reads as about New Year.
      if (Number(values.get('Y')) < 1) unported('a week year before 1');
      const weekday = values.get('E') ?? values.get('u') ?? calendar.getFirstDayOfWeek();
      const week = new Calendar(TimeZone.getTimeZone('UTC'), this.#locale)
        .clear()
        .set(Field.YEAR, Number(values.get('Y')));
      week.set(Field.WEEK_OF_YEAR, values.get('w') ?? 1).set(Field.DAY_OF_WEEK, weekday);
      calendar.setDate(week.get(Field.YEAR), week.get(Field.MONTH), week.get(Field.DAY_OF_MONTH));
    }
    return calendar.getTime();
  }
}

/** The state of one parse. */
interface Reading {
  readonly text: string;
  position: number;
  /** By pattern letter, in the order read. */
  readonly values: Map<string, number>;
  /** Whether a two-digit year may mean either end of the window. */
  shortYear: boolean;
}

function take(reading: Reading, sticky: RegExp, end?: number): string {
  sticky.lastIndex = reading.position;
  const found = sticky.exec(end === undefined ? reading.text : reading.text.slice(0, end))?.[0] ?? '';
  reading.position += found.length;
  return found;
}

/** Two-digit years fall in the hundred years from this moment. */
function centuryStart(): Calendar {
  const calendar = new Calendar();
  calendar.add(Field.YEAR, -80);
  return calendar;
}
