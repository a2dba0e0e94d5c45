import { keptByTextAnd } from '../lang/by-text.js';
import { unported } from '../lang/caught.js';
import { DateTimeException, DateTimeParseException } from '../lang/exceptions.js';
import { Locale } from '../util/locale.js';
import { epochDayOf, isoWeekday, MONTHS, monthLength, padded, parseDatePattern, WEEKDAYS } from './civil.js';
import { DateSyntax, type Fields, numberOf } from './date-syntax.js';
import { checkedField, DAY } from './enums.js';
import { type Element, elementOf, OFFSET_SYNTAX } from './pattern-letters.js';
import { dateNanos, type Part, Temporal, timeNanos } from './temporal.js';
import { ZoneId, ZoneOffset } from './zone.js';

/** What a text says. The date and the time of day are in nanoseconds. */
interface Reading {
  date: bigint;
  time: bigint;
  offset: ZoneOffset | undefined;
  zone: ZoneId | undefined;
}

function literal(text: string): Element {
  return { syntax: text.replace(/[^\w\s]/g, '\\$&'), write: () => text };
}

function elementsOf(pattern: string, locale: Locale): Element[] {
  if (/[[\]{}#]/.test(pattern.replace(/'[^']*'/g, ''))) unported(`optional sections in the date pattern ${pattern}`);
  return parseDatePattern(pattern).map((piece) =>
    typeof piece === 'string' ? literal(piece) : elementOf(piece, locale),
  );
}

const offsetId = (time: Temporal): string => `${new ZoneOffset(time.offset / 1000)}`;
const isoDate = (): Element[] => elementsOf('uuuu-MM-dd', Locale.US);
const isoDateTime = (): Element[] => [...isoDate(), { syntax: '[Tt]', write: () => 'T' }, TIME];

const TIME: Element = {
  needs: 'time',
  syntax: '(?<hour>\\d\\d):(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:\\.(?<fraction>\\d{0,9}))?)?',
  write: (time) => time.timeText(true).slice(0, 8) + `.${padded(time.getNano(), 9)}`.replace(/\.?0*$/, ''),
};
const OFFSET: Element = { needs: 'instant', syntax: OFFSET_SYNTAX, write: offsetId };
const REGION: Element = {
  syntax: '(?:\\[(?<zone>[^\\]]+)\\])?',
  write: ({ zone }) => (!zone || zone instanceof ZoneOffset ? '' : `[${zone}]`),
};

function optional(element: Element): Element {
  return { syntax: `(?:${element.syntax})?`, write: (time) => (time.has('instant') ? element.write(time) : '') };
}

/** An instant as the clocks of a zone show it. */
class Zoned extends Temporal {
  constructor(instant: Temporal, zone: ZoneId) {
    const offset = zone.offsetAt(1000 * Number(instant.toEpochSecond()));
    super(instant.epochNanos() + BigInt(offset) * 1_000_000n, zone, offset);
  }

  has(): boolean {
    return true;
  }

  toString(): string {
    return `${this.dateText()}T${this.timeText(true)}${offsetId(this)}`;
  }
}

const INSTANT: Element = {
  needs: 'instant',
  get syntax(): string {
    return `(?=.*:.*:)${[...isoDateTime(), OFFSET].map((element) => element.syntax).join('')}`;
  },
  write: (time) => `${new Zoned(time, ZoneOffset.UTC)}`,
};

/** Formats and parses the times of `java.time`. */
export class DateTimeFormatter {
  /** `2012-02-29`. */
  static readonly ISO_LOCAL_DATE: DateTimeFormatter = /* @__PURE__ */ new DateTimeFormatter(isoDate);
  /** `2012-02-29`, with an offset if there is one. */
  static readonly ISO_DATE: DateTimeFormatter = /* @__PURE__ */ new DateTimeFormatter(() => [
    ...isoDate(),
    optional(OFFSET),
  ]);
  /** `20120229`, with an offset if there is one. */
  static readonly BASIC_ISO_DATE: DateTimeFormatter = /* @__PURE__ */ new DateTimeFormatter(() => [
    ...elementsOf('uuuuMMdd', Locale.US),
    ...elementsOf('XXXX', Locale.US).map(optional),
  ]);
  /** `10:15:30`. */
  static readonly ISO_LOCAL_TIME: DateTimeFormatter = /* @__PURE__ */ new DateTimeFormatter(() => [TIME]);
  /** `2012-02-29T10:15:30`. */
  static readonly ISO_LOCAL_DATE_TIME: DateTimeFormatter = /* @__PURE__ */ new DateTimeFormatter(isoDateTime);
  /** `2012-02-29T10:15:30+01:00`. */
  static readonly ISO_OFFSET_DATE_TIME: DateTimeFormatter = /* @__PURE__ */ new DateTimeFormatter(() => [
    ...isoDateTime(),
    { ...OFFSET, syntax: '(?<offset>Z|[+-]\\d\\d(?::\\d\\d){0,2})' },
  ]);
  /** `2012-02-29T10:15:30+01:00[Europe/Paris]`. */
  static readonly ISO_ZONED_DATE_TIME: DateTimeFormatter = /* @__PURE__ */ new DateTimeFormatter(() => [
    ...isoDateTime(),
    OFFSET,
    REGION,
  ]);
  /** `2012-02-29T10:15:30`, with an offset and a region if there are any. */
  static readonly ISO_DATE_TIME: DateTimeFormatter = /* @__PURE__ */ new DateTimeFormatter(() => [
    ...isoDateTime(),
    optional(OFFSET),
    REGION,
  ]);
  /** `2012-02-29T09:15:30Z`. */
  static readonly ISO_INSTANT: DateTimeFormatter = /* @__PURE__ */ new DateTimeFormatter(() => [INSTANT]);

  static readonly #byPattern = /* @__PURE__ */ keptByTextAnd((pattern, locale: Locale) => {
    const formatter = new DateTimeFormatter((inLocale) => elementsOf(pattern, inLocale), false, locale);
    formatter.#parts();
    return formatter;
  });

  readonly #make: (locale: Locale) => Element[];
  readonly #strict: boolean;
  readonly #locale: Locale;
  readonly #zone: ZoneId | undefined;
  #elements: Element[] | undefined;
  #syntax: DateSyntax | undefined;

  private constructor(make: (locale: Locale) => Element[], strict = true, locale = Locale.US, zone?: ZoneId) {
    this.#make = make;
    this.#strict = strict;
    this.#locale = locale;
    this.#zone = zone;
  }

  /** A formatter for a pattern such as `yyyy-MM-dd`. It reads 31 April as 30 April, as Java's does. */
  static ofPattern(pattern: string, locale: Locale = Locale.US): DateTimeFormatter {
    return DateTimeFormatter.#byPattern(pattern, locale);
  }

  /** The same format, with instants shown in a zone. */
  withZone(zone: ZoneId): DateTimeFormatter {
    return new DateTimeFormatter(this.#make, this.#strict, this.#locale, zone);
  }

  /** The same format in a locale. */
  withLocale(locale: Locale): DateTimeFormatter {
    return new DateTimeFormatter(this.#make, this.#strict, locale, this.#zone);
  }

  /** The text for a time, which must have every field of the format. */
  format(given: Temporal): string {
    const time = this.#zone && given.has('instant') ? new Zoned(given, this.#zone) : given;
    let text = '';
    for (const { needs, write } of this.#parts()) {
      if (needs && !time.has(needs)) throw new DateTimeException(`Unsupported field: ${time} has no ${needs}`);
      text += write(time);
    }
    return text;
  }

  /** @internal Parses all of a text, which must give the wanted parts. */
  read(text: string, ...wanted: Part[]): Reading {
    this.#syntax ??= new DateSyntax(
      this.#parts()
        .map((part) => part.syntax)
        .join(''),
    );
    const fields = this.#syntax.fieldsOf(text);
    if (fields?.unported) unported('parsing a week, a quarter or the name of a time zone');
    if (!fields) throw new DateTimeParseException(`Text '${text}' could not be parsed`);
    try {
      const date = this.#dateOf(fields, wanted.includes('month'));
      const time = this.#timeOf(fields);
      const offset = fields.offset ? ZoneOffset.of(fields.offset) : undefined;
      const zone = fields.zone ? ZoneId.of(fields.zone) : this.#zone;
      const found = { month: date, day: date, time, instant: offset ?? zone };
      const missing = wanted.find((part) => found[part] === undefined);
      if (missing) throw new DateTimeException(`it has no ${missing}`);
      return { date: (date ?? 0n) + (time === DAY ? DAY : 0n), time: (time ?? 0n) % DAY, offset, zone };
    } catch (error) {
      if (!(error instanceof DateTimeException)) throw error;
      throw new DateTimeParseException(`Text '${text}' could not be parsed: ${error.message}`, error);
    }
  }

  #parts(): Element[] {
    this.#elements ??= this.#make(this.#locale);
    return this.#elements;
  }

  #dateOf(fields: Fields, monthIsEnough: boolean): bigint | undefined {
    const { monthName, weekday } = fields;
    const year = fields.shortYear ? 2000 + numberOf(fields.shortYear) : numberOf(fields.year);
    const month = monthName ? MONTHS.findIndex((name) => name.startsWith(monthName)) + 1 : numberOf(fields.month);
    const day = numberOf(fields.day ?? (monthIsEnough ? '1' : undefined));
    let date: bigint;
    if (!Number.isNaN(year + month + day)) {
      date = dateNanos(
        year,
        month,
        this.#strict ? day : Math.min(checkedField('DayOfMonth', day, 1, 31), monthLength(year, month)),
      );
    } else if (fields.dayOfYear && !Number.isNaN(year)) {
      const dayOfYear = checkedField('DayOfYear', numberOf(fields.dayOfYear), 1, 337 + monthLength(year, 2));
      date = BigInt(epochDayOf(year, 1, dayOfYear)) * DAY;
    } else return undefined;
    if (weekday && !WEEKDAYS[isoWeekday(Number(date / DAY)) - 1].startsWith(weekday)) {
      throw new DateTimeException(`Conflict found: the date is no ${weekday}`);
    }
    return date;
  }

  /** Gives a whole day for 24:00. */
  #timeOf(fields: Fields): bigint | undefined {
    const { clockHour, halfDay, halfDayClockHour, halfDayHour } = fields;
    let hour = clockHour ? checkedField('ClockHourOfDay', Number(clockHour), 0, 24) % 24 : numberOf(fields.hour);
    if (halfDayClockHour || halfDayHour) {
      const inHalfDay = checkedField(
        'HourOfAmPm',
        Number(halfDayClockHour ?? halfDayHour),
        0,
        halfDayClockHour ? 12 : 11,
      );
      if (halfDay) hour = (inHalfDay % 12) + (halfDay === 'PM' ? 12 : 0);
    } else if (halfDay && hour >= 12 !== (halfDay === 'PM'))
      throw new DateTimeException(`Conflict found: the hour is not ${halfDay}`);

    const rest = timeNanos(
      0,
      numberOf(fields.minute ?? '0'),
      numberOf(fields.second ?? '0'),
      numberOf(fields.fraction?.padEnd(9, '0') || '0'),
    );
    if (Number.isNaN(hour)) return undefined;
    return hour === 24 && rest === 0n && !this.#strict ? DAY : timeNanos(hour, 0) + rest;
  }
}
