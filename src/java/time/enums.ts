import { enumValueOf, JavaEnum } from '../lang/enum.js';
import { DateTimeException } from '../lang/exceptions.js';
import type { Locale } from '../util/locale.js';
import { localName, monthLength } from './civil.js';

/** A second, in nanoseconds. */
export const SECOND = 1_000_000_000n;
/** A day, in nanoseconds. */
export const DAY = 86_400_000_000_000n;

/** Gives the value of a field if it is in range. */
export function checkedField(name: string, value: number, least: number, most: number): number {
  if (value >= least && value <= most) return value;
  throw new DateTimeException(`Invalid value for ${name} (valid values ${least} - ${most}): ${value}`);
}

function capitalized(name: string): string {
  return name[0] + name.slice(1).toLowerCase();
}

/** An enum whose constants are numbered from 1 and have names in dates. */
export abstract class CalendarName extends JavaEnum {
  /** The number, from 1. */
  getValue(): number {
    return this.ordinal() + 1;
  }

  /** The name in a locale, in full or in three letters. */
  getDisplayName(full: boolean, locale: Locale): string {
    return localName(capitalized(this.name()), full, locale);
  }
}

/** A day of the week. */
export class DayOfWeek extends CalendarName {
  /** Day 1. */ static readonly MONDAY: DayOfWeek = /* @__PURE__ */ new DayOfWeek('MONDAY', 0);
  /** Day 2. */ static readonly TUESDAY: DayOfWeek = /* @__PURE__ */ new DayOfWeek('TUESDAY', 1);
  /** Day 3. */ static readonly WEDNESDAY: DayOfWeek = /* @__PURE__ */ new DayOfWeek('WEDNESDAY', 2);
  /** Day 4. */ static readonly THURSDAY: DayOfWeek = /* @__PURE__ */ new DayOfWeek('THURSDAY', 3);
  /** Day 5. */ static readonly FRIDAY: DayOfWeek = /* @__PURE__ */ new DayOfWeek('FRIDAY', 4);
  /** Day 6. */ static readonly SATURDAY: DayOfWeek = /* @__PURE__ */ new DayOfWeek('SATURDAY', 5);
  /** Day 7. */ static readonly SUNDAY: DayOfWeek = /* @__PURE__ */ new DayOfWeek('SUNDAY', 6);
  static #all: DayOfWeek[] | undefined;

  /** The days from Monday. */
  static values(): DayOfWeek[] {
    return Object.values(DayOfWeek);
  }

  /** So many days later, round the week. */
  plus(days: bigint): DayOfWeek {
    return DayOfWeek.of(((this.ordinal() + Number(days % 7n) + 7) % 7) + 1);
  }

  /** The day with this number or name. */
  static of(day: number | string): DayOfWeek {
    if (typeof day === 'string') return enumValueOf(DayOfWeek.values(), day, 'java.time.DayOfWeek');
    DayOfWeek.#all ??= DayOfWeek.values();
    return DayOfWeek.#all[checkedField('DayOfWeek', day, 1, 7) - 1];
  }
}

/** A month of the year. */
export class Month extends CalendarName {
  /** Month 1. */ static readonly JANUARY: Month = /* @__PURE__ */ new Month('JANUARY', 0);
  /** Month 2. */ static readonly FEBRUARY: Month = /* @__PURE__ */ new Month('FEBRUARY', 1);
  /** Month 3. */ static readonly MARCH: Month = /* @__PURE__ */ new Month('MARCH', 2);
  /** Month 4. */ static readonly APRIL: Month = /* @__PURE__ */ new Month('APRIL', 3);
  /** Month 5. */ static readonly MAY: Month = /* @__PURE__ */ new Month('MAY', 4);
  /** Month 6. */ static readonly JUNE: Month = /* @__PURE__ */ new Month('JUNE', 5);
  /** Month 7. */ static readonly JULY: Month = /* @__PURE__ */ new Month('JULY', 6);
  /** Month 8. */ static readonly AUGUST: Month = /* @__PURE__ */ new Month('AUGUST', 7);
  /** Month 9. */ static readonly SEPTEMBER: Month = /* @__PURE__ */ new Month('SEPTEMBER', 8);
  /** Month 10. */ static readonly OCTOBER: Month = /* @__PURE__ */ new Month('OCTOBER', 9);
  /** Month 11. */ static readonly NOVEMBER: Month = /* @__PURE__ */ new Month('NOVEMBER', 10);
  /** Month 12. */ static readonly DECEMBER: Month = /* @__PURE__ */ new Month('DECEMBER', 11);
  static #all: Month[] | undefined;

  /** The months from January. */
  static values(): Month[] {
    return Object.values(Month);
  }

  /** So many months later, round the year. */
  plus(months: bigint): Month {
    return Month.of(((this.ordinal() + Number(months % 12n) + 12) % 12) + 1);
  }

  /** Its days. */
  length(inLeapYear: boolean): number {
    return monthLength(inLeapYear ? 2000 : 2001, this.getValue());
  }

  /** The month with this number or name. */
  static of(month: number | string): Month {
    if (typeof month === 'string') return enumValueOf(Month.values(), month, 'java.time.Month');
    Month.#all ??= Month.values();
    return Month.#all[checkedField('MonthOfYear', month, 1, 12) - 1];
  }
}

/** A unit of time. */
export class ChronoUnit extends JavaEnum {
  /** A nanosecond. */ static readonly NANOS: ChronoUnit = /* @__PURE__ */ new ChronoUnit('NANOS', 0, 1n);
  /** A microsecond. */ static readonly MICROS: ChronoUnit = /* @__PURE__ */ new ChronoUnit('MICROS', 1, 1_000n);
  /** A millisecond. */ static readonly MILLIS: ChronoUnit = /* @__PURE__ */ new ChronoUnit('MILLIS', 2, 1_000_000n);
  /** A second. */ static readonly SECONDS: ChronoUnit = /* @__PURE__ */ new ChronoUnit('SECONDS', 3, SECOND);
  /** A minute. */ static readonly MINUTES: ChronoUnit = /* @__PURE__ */ new ChronoUnit('MINUTES', 4, 60n * SECOND);
  /** An hour. */ static readonly HOURS: ChronoUnit = /* @__PURE__ */ new ChronoUnit('HOURS', 5, 3600n * SECOND);
  /** Twelve hours. */ static readonly HALF_DAYS: ChronoUnit = /* @__PURE__ */ new ChronoUnit('HALF_DAYS', 6, DAY / 2n);
  /** A day on the calendar. */ static readonly DAYS: ChronoUnit = /* @__PURE__ */ new ChronoUnit('DAYS', 7, DAY);
  /** Seven days. */ static readonly WEEKS: ChronoUnit = /* @__PURE__ */ new ChronoUnit('WEEKS', 8, 7n * DAY);
  /** A month on the calendar. */ static readonly MONTHS: ChronoUnit = /* @__PURE__ */ new ChronoUnit(
    'MONTHS',
    9,
    0n,
    1,
  );
  /** Twelve months. */ static readonly YEARS: ChronoUnit = /* @__PURE__ */ new ChronoUnit('YEARS', 10, 0n, 12);

  private constructor(
    name: string,
    ordinal: number,
    /** Its length in nanoseconds, or 0 if that varies. */
    readonly nanos: bigint,
    /** Its length in months, or 0. */
    readonly months: number = 0,
  ) {
    super(name, ordinal);
  }

  /** How many whole units lie between two times. */
  between<T extends { until(end: T, unit: ChronoUnit): bigint }>(start: T, end: T): bigint {
    return start.until(end, this);
  }

  override toString(): string {
    return this.name().split('_').map(capitalized).join('');
  }
}
