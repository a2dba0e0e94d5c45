import { IllegalArgumentException } from '../../java-base/errors.js';
import { toBigInt } from '../../java-base/long.js';
import { unported } from '../lang/caught.js';
import { compare, hashCode } from '../lang/object.js';
import { Locale } from '../util/locale.js';
import * as Field from './calendar-fields.js';
import { DAY_MILLIS, MONTHS, modulo, padded, WEEKDAYS, type WeekRule, weekOfYear, weekRuleOf } from './civil.js';
import { TimeZone } from './time-zone.js';

/** An instant, to the millisecond: Java's `Date`. */
export class JavaDate {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.util.Date';
  #millis: bigint;

  /** Takes milliseconds since 1970, by default now. */
  constructor(millis: bigint = BigInt(Date.now())) {
    this.#millis = millis;
  }

  /** The milliseconds since 1970. */
  getTime(): bigint {
    return this.#millis;
  }

  /** Moves to another instant. */
  setTime(millis: bigint): void {
    this.#millis = millis;
  }

  /** A field of `Calendar`, in this machine's zone. */
  get(field: number): number {
    return new Calendar().setTime(this).get(field);
  }

  /** Whether this is earlier. */
  before(other: JavaDate): boolean {
    return this.#millis < other.#millis;
  }

  /** Whether this is later. */
  after(other: JavaDate): boolean {
    return this.#millis > other.#millis;
  }

  /** Orders by time. */
  compareTo(other: JavaDate): number {
    return compare(this.#millis, other.#millis);
  }

  /** Whether the other is the same instant. */
  equals(other: unknown): boolean {
    return other instanceof JavaDate && other.#millis === this.#millis;
  }

  /** Java's hash. */
  hashCode(): number {
    return hashCode(this.#millis);
  }

  /** As `Thu Jan 01 00:00:00 UTC 1970`, in this machine's zone. */
  toString(): string {
    const two = (field: number): string => padded(this.get(field), 2);
    const names = [WEEKDAYS[(this.get(Field.DAY_OF_WEEK) + 5) % 7], MONTHS[this.get(Field.MONTH)]].map((name) =>
      name.slice(0, 3),
    );
    const time = [Field.HOUR_OF_DAY, Field.MINUTE, Field.SECOND].map(two).join(':');
    const zone = TimeZone.getDefault().abbreviation(Number(this.#millis));
    return [...names, two(Field.DAY_OF_MONTH), time, zone, this.get(Field.YEAR)].join(' ');
  }
}

const UNSET = 0;
const COMPUTED = 1;

/** What adding one to a field adds: milliseconds, or milliseconds on the clock. */
const STEPS: Record<number, number> = {
  [Field.HOUR]: 3_600_000,
  [Field.HOUR_OF_DAY]: 3_600_000,
  [Field.MINUTE]: 60_000,
  [Field.SECOND]: 1000,
  [Field.MILLISECOND]: 1,
};
const CLOCK_STEPS: Record<number, number> = {
  [Field.AM_PM]: 0.5,
  [Field.DAY_OF_MONTH]: 1,
  [Field.DAY_OF_YEAR]: 1,
  [Field.DAY_OF_WEEK]: 1,
  [Field.WEEK_OF_YEAR]: 7,
  [Field.WEEK_OF_MONTH]: 7,
  [Field.DAY_OF_WEEK_IN_MONTH]: 7,
};

/** Java's `GregorianCalendar`: an instant and its fields, each computed from the other when asked for. */
export class Calendar {
  /** 0 for BC, 1 for AD. */ static readonly ERA = 0;
  /** The year of the era. */ static readonly YEAR = 1;
  /** The month, from 0. */ static readonly MONTH = 2;
  /** The week of the year. */ static readonly WEEK_OF_YEAR = 3;
  /** The week of the month. */ static readonly WEEK_OF_MONTH = 4;
  /** The day of the month. */ static readonly DATE = 5;
  /** The day of the month. */ static readonly DAY_OF_MONTH = 5;
  /** The day of the year. */ static readonly DAY_OF_YEAR = 6;
  /** From 1 for Sunday. */ static readonly DAY_OF_WEEK = 7;
  /** Which of the month's Mondays, say, this is. */ static readonly DAY_OF_WEEK_IN_MONTH = 8;
  /** 0 before noon, 1 after. */ static readonly AM_PM = 9;
  /** The hour, to 11. */ static readonly HOUR = 10;
  /** The hour, to 23. */ static readonly HOUR_OF_DAY = 11;
  /** The minute. */ static readonly MINUTE = 12;
  /** The second. */ static readonly SECOND = 13;
  /** The millisecond. */ static readonly MILLISECOND = 14;
  /** A value of `DAY_OF_WEEK`. */ static readonly SUNDAY = 1;
  /** A value of `DAY_OF_WEEK`. */ static readonly MONDAY = 2;
  /** A value of `DAY_OF_WEEK`. */ static readonly TUESDAY = 3;
  /** A value of `DAY_OF_WEEK`. */ static readonly WEDNESDAY = 4;
  /** A value of `DAY_OF_WEEK`. */ static readonly THURSDAY = 5;
  /** A value of `DAY_OF_WEEK`. */ static readonly FRIDAY = 6;
  /** A value of `DAY_OF_WEEK`. */ static readonly SATURDAY = 7;
  /** A value of `MONTH`. */ static readonly JANUARY = 0;
  /** A value of `MONTH`. */ static readonly FEBRUARY = 1;
  /** A value of `MONTH`. */ static readonly MARCH = 2;
  /** A value of `MONTH`. */ static readonly APRIL = 3;
  /** A value of `MONTH`. */ static readonly MAY = 4;
  /** A value of `MONTH`. */ static readonly JUNE = 5;
  /** A value of `MONTH`. */ static readonly JULY = 6;
  /** A value of `MONTH`. */ static readonly AUGUST = 7;
  /** A value of `MONTH`. */ static readonly SEPTEMBER = 8;
  /** A value of `MONTH`. */ static readonly OCTOBER = 9;
  /** A value of `MONTH`. */ static readonly NOVEMBER = 10;
  /** A value of `MONTH`. */ static readonly DECEMBER = 11;
  /** A value of `AM_PM`. */ static readonly AM = 0;
  /** A value of `AM_PM`. */ static readonly PM = 1;

  #zone: TimeZone;
  #rule: WeekRule;
  #lenient = true;
  /** Undefined while fields that were set have yet to be resolved. */
  #millis: number | undefined;
  #fields = Field.noFields();
  /** How many of the fields follow from the instant so far. */
  #computed: 'none' | 'all but weeks' | 'all' = 'none';
  /** They count only while there is no instant. */
  #stamps = Field.noFields();
  #lastStamp = COMPUTED;

  /** Starts at the present. */
  constructor(zone: TimeZone = TimeZone.getDefault(), locale: Locale = Locale.US) {
    this.#zone = zone;
    this.#rule = weekRuleOf(locale);
    this.#millis = Date.now();
  }

  /** A calendar at the present. */
  static getInstance(zone?: TimeZone, locale?: Locale): Calendar {
    return new Calendar(zone, locale);
  }

  /** The instant. */
  getTime(): JavaDate {
    return new JavaDate(this.getTimeInMillis());
  }

  /** Moves to an instant. */
  setTime(date: JavaDate): this {
    return this.setTimeInMillis(date.getTime());
  }

  /** The milliseconds since 1970. */
  getTimeInMillis(): bigint {
    return toBigInt(this.#resolve());
  }

  /** Moves to an instant. */
  setTimeInMillis(millis: bigint): this {
    return this.#moveTo(Number(millis));
  }

  /** The value of a field. */
  get(field: number): number {
    if (!(field >= 0 && field < Field.ZONE_OFFSET)) unported(`Calendar's field ${field}`);
    return this.#complete(field === Field.WEEK_OF_YEAR || field === Field.WEEK_OF_MONTH)[field];
  }

  /** Sets a field. The others follow when the next value is read. */
  set(field: number, value: number): this {
    if (this.#millis !== undefined) this.#forgetInstant();
    this.#fields[field] = value;
    this.#stamps[field] = ++this.#lastStamp;
    return this;
  }

  /** Sets the year, month and day, and as much of hour, minute and second as is given. */
  setDate(...values: number[]): this {
    const fields = [Field.YEAR, Field.MONTH, Field.DAY_OF_MONTH, Field.HOUR_OF_DAY, Field.MINUTE, Field.SECOND];
    for (const [index, value] of values.entries()) this.set(fields[index], value);
    return this;
  }

  /** Unsets every field, which means the start of 1970 on the clock. */
  clear(): this {
    this.#millis = undefined;
    this.#fields = Field.noFields();
    this.#stamps = Field.noFields();
    this.#lastStamp = COMPUTED;
    return this;
  }

  /** Adds to a field, and carries into the larger ones. */
  add(field: number, amount: number): void {
    if (amount === 0) return;
    const millis = this.#resolve();
    if (field in STEPS) this.#moveTo(millis + amount * STEPS[field]);
    else if (field in CLOCK_STEPS) {
      const moved = millis + amount * CLOCK_STEPS[field] * DAY_MILLIS;
      const offset = this.#zone.getOffset(millis);
      const sameClock = moved + offset - this.#zone.getOffset(moved);
      const sameDay =
        Math.floor((sameClock + this.#zone.getOffset(sameClock)) / DAY_MILLIS) ===
        Math.floor((moved + offset) / DAY_MILLIS);
      this.#moveTo(sameDay ? sameClock : moved);
    } else if (field === Field.YEAR || field === Field.MONTH) {
      const months = 12 * this.#year() + this.get(Field.MONTH) + amount * (field === Field.YEAR ? 12 : 1);
      const [year, month] = [Math.floor(months / 12), modulo(months, 12)];
      const lastDay = Field.dateOf(Field.dayOf(year, month + 2, 1) - 1).day;
      if (this.get(Field.DAY_OF_MONTH) > lastDay) this.set(Field.DAY_OF_MONTH, lastDay);
      this.set(Field.ERA, 1).set(Field.YEAR, year).set(Field.MONTH, month);
    } else unported(`adding to Calendar's field ${field}`);
  }

  /** The last day of this month or year. */
  getActualMaximum(field: number): number {
    const [year, month] = [this.clone().#year(), this.clone().get(Field.MONTH)];
    if (field === Field.DAY_OF_MONTH) return Field.dateOf(Field.dayOf(year, month + 2, 1) - 1).day;
    if (field === Field.DAY_OF_YEAR) return Field.newYear(year + 1) - Field.newYear(year);
    return unported(`the maximum of Calendar's field ${field}`);
  }

  /** The year that this week belongs to. */
  getWeekYear(): number {
    const day = Field.newYear(this.#year()) + this.get(Field.DAY_OF_YEAR) - 1;
    return weekOfYear(day, this.#year(), this.#rule, Field.newYear).weekYear;
  }

  /** The time zone. */
  getTimeZone(): TimeZone {
    return this.#zone;
  }

  /** Changes the time zone. */
  setTimeZone(zone: TimeZone): void {
    this.#zone = zone;
    this.#dropComputed();
  }

  /** Whether a field out of range carries over, as it does by default, or throws. */
  setLenient(lenient: boolean): void {
    this.#lenient = lenient;
  }

  /** The day on which weeks start. */
  getFirstDayOfWeek(): number {
    return (this.#rule.firstDay % 7) + 1;
  }

  /** Sets the day on which weeks start. */
  setFirstDayOfWeek(day: number): void {
    this.#setRule({ ...this.#rule, firstDay: modulo(day - 2, 7) + 1 });
  }

  /** Sets how many days the first week of a year or month must have. */
  setMinimalDaysInFirstWeek(days: number): void {
    this.#setRule({ ...this.#rule, minimalDays: days });
  }

  /** Orders by time. */
  compareTo(other: Calendar): number {
    return compare(this.clone().#resolve(), other.clone().#resolve());
  }

  /** Whether the other is a calendar at a later time. */
  before(other: unknown): boolean {
    return other instanceof Calendar && this.compareTo(other) < 0;
  }

  /** Whether the other is a calendar at an earlier time. */
  after(other: unknown): boolean {
    return other instanceof Calendar && this.compareTo(other) > 0;
  }

  /** Whether the other has the same time and settings. */
  equals(other: unknown): boolean {
    const settings = (of: Calendar): string => JSON.stringify([of.#zone.getID(), of.#rule, of.#lenient]);
    return other instanceof Calendar && this.compareTo(other) === 0 && settings(other) === settings(this);
  }

  /** A copy. */
  clone(): Calendar {
    const copy = new Calendar(this.#zone);
    [copy.#rule, copy.#lenient, copy.#millis, copy.#lastStamp] = [
      this.#rule,
      this.#lenient,
      this.#millis,
      this.#lastStamp,
    ];
    [copy.#fields, copy.#stamps] = [[...this.#fields], [...this.#stamps]];
    return copy;
  }

  /** Throws: Java prints the calendar's inner state. */
  toString(): string {
    return unported("Calendar's toString");
  }

  #year(): number {
    return this.get(Field.ERA) === 0 ? 1 - this.get(Field.YEAR) : this.get(Field.YEAR);
  }

  #moveTo(millis: number): this {
    if (!Number.isSafeInteger(millis)) unported('a date more than 285,000 years from 1970');
    this.#millis = millis;
    this.#dropComputed();
    return this;
  }

  #dropComputed(): void {
    this.#computed = 'none';
  }

  #setRule(rule: WeekRule): void {
    this.#rule = rule;
    this.#dropComputed();
    if (this.#millis !== undefined || this.#stamps[Field.ERA] !== COMPUTED) return;
    // Weeks that were computed under the old rule are numbered again.
    const renumbered = this.clone();
    renumbered.#lenient = true;
    for (const field of [Field.WEEK_OF_MONTH, Field.WEEK_OF_YEAR])
      if (this.#stamps[field] === COMPUTED) this.#fields[field] = renumbered.get(field);
  }

  #complete(withWeeks: boolean): number[] {
    const millis = this.#resolve();
    if (this.#computed === 'all' || (this.#computed !== 'none' && !withWeeks)) return this.#fields;
    const local = millis + this.#zone.getOffset(millis);
    Field.fillFields(this.#fields, local);
    if (withWeeks) Field.fillWeeks(this.#fields, local, this.#rule);
    this.#computed = withWeeks ? 'all' : 'all but weeks';
    return this.#fields;
  }

  /** From here on the fields say what time it is. */
  #forgetInstant(): void {
    this.#complete(true);
    this.#millis = undefined;
    for (let field = 0; field < Field.ZONE_OFFSET; field++) this.#stamps[field] = COMPUTED;
    this.#stamps[Field.ZONE_OFFSET] = UNSET;
  }

  #resolve(): number {
    if (this.#millis !== undefined) return this.#millis;
    const fields = this.#fields;
    const stamps = this.#stamps;
    const local = Field.localTimeOf(fields, stamps, this.#rule);
    const fixed = stamps[Field.ZONE_OFFSET] === UNSET ? undefined : fields[Field.ZONE_OFFSET];
    const millis = local - (fixed ?? this.#zone.offsetOfLocal(local));
    if (!this.#lenient) this.#checkFields(millis + (fixed ?? this.#zone.getOffset(millis)));
    this.#moveTo(millis);
    return millis;
  }

  /** Throws unless each field that was set is what the clock shows. */
  #checkFields(local: number): void {
    const stamps = this.#stamps;
    const actual = Field.noFields();
    Field.fillFields(actual, local);
    if (stamps[Field.WEEK_OF_YEAR] > COMPUTED || stamps[Field.WEEK_OF_MONTH] > COMPUTED)
      Field.fillWeeks(actual, local, this.#rule);
    for (let field = 0; field < Field.ZONE_OFFSET; field++) {
      if (stamps[field] > COMPUTED && actual[field] !== this.#fields[field])
        throw new IllegalArgumentException(`Calendar's field ${field} cannot be ${this.#fields[field]}`);
    }
  }
}
