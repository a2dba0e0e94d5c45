import { toBigInt } from '../../java-base/long.js';
import { DateTimeException } from '../lang/exceptions.js';
import { longFloorDiv, longFloorMod } from '../lang/math.js';
import { sign } from '../lang/scaled.js';
import { type CivilDate, civilDateOf, epochDayOf, isoWeekday, monthLength, padded, weekOfYear } from './civil.js';
import type { Duration } from './duration.js';
import { ChronoUnit, checkedField, DAY, DayOfWeek, Month, SECOND } from './enums.js';
import type { ZoneId } from './zone.js';

/** The start of a date that must exist, in nanoseconds since 1970. */
export function dateNanos(year: number, month: number, day: number): bigint {
  checkedField('DayOfMonth', day, 1, 31);
  if (day > monthLength(year, checkedField('MonthOfYear', month, 1, 12))) {
    const leap = `'February 29' as '${year}' is not a leap year`;
    throw new DateTimeException(`Invalid date ${day === 29 ? leap : `'${Month.of(month)} ${day}'`}`);
  }
  return toBigInt(epochDayOf(year, month, day)) * DAY;
}

/** A time of day that must exist, in nanoseconds. */
export function timeNanos(hour: number, minute: number, second = 0, nano = 0): bigint {
  const minutes = 60 * checkedField('HourOfDay', hour, 0, 23) + checkedField('MinuteOfHour', minute, 0, 59);
  const seconds = 60 * minutes + checkedField('SecondOfMinute', second, 0, 59);
  return toBigInt(seconds * 1e9 + checkedField('NanoOfSecond', nano, 0, 999_999_999));
}

export function yearText(year: number): string {
  return (year > 9999 ? '+' : '') + padded(year, 4);
}

/** What a kind of time has. */
export type Part = 'month' | 'day' | 'time' | 'instant';

/** A reading of the calendar and the clock. Each subclass offers the methods that suit its parts. */
export abstract class Temporal {
  /** @internal Nanoseconds since 1970 on the clock, whatever the zone. */ readonly local: bigint;
  /** @internal In milliseconds. */ readonly offset: number;
  /** @internal */ readonly zone: ZoneId | undefined;
  #date: CivilDate | undefined;

  /** Takes nanoseconds since 1970 on the clock, and where that clock is. */
  constructor(local: bigint, zone?: ZoneId, offset: number = 0) {
    this.local = local;
    this.zone = zone;
    this.offset = offset;
  }

  /** @internal */ abstract has(part: Part): boolean;

  /** The ISO 8601 text. */
  abstract toString(): string;

  /** The year. */
  getYear(): number {
    return this.#civil().year;
  }

  /** The month, from 1. */
  getMonthValue(): number {
    return this.#civil().month;
  }

  /** The month. */
  getMonth(): Month {
    return Month.of(this.getMonthValue());
  }

  /** The day of the month. */
  getDayOfMonth(): number {
    return this.#civil().day;
  }

  /** The day of the year, from 1. */
  getDayOfYear(): number {
    return Number(this.toEpochDay()) - epochDayOf(this.getYear(), 1, 0);
  }

  /** The day of the week. */
  getDayOfWeek(): DayOfWeek {
    return DayOfWeek.of(isoWeekday(Number(this.toEpochDay())));
  }

  /** The week by ISO 8601, and the year that it belongs to. */
  isoWeek(): { weekYear: number; week: number } {
    return weekOfYear(Number(this.toEpochDay()), this.getYear(), { firstDay: 1, minimalDays: 4 });
  }

  /** The days in this month. */
  lengthOfMonth(): number {
    return monthLength(this.getYear(), this.getMonthValue());
  }

  /** Whether this year has 366 days. */
  isLeapYear(): boolean {
    return monthLength(this.getYear(), 2) === 29;
  }

  /** The days since 1970. */
  toEpochDay(): bigint {
    return longFloorDiv(this.local, DAY);
  }

  /** The hour, to 23. */
  getHour(): number {
    return Math.floor(this.toSecondOfDay() / 3600);
  }

  /** The minute. */
  getMinute(): number {
    return Math.floor(this.toSecondOfDay() / 60) % 60;
  }

  /** The second. */
  getSecond(): number {
    return this.toSecondOfDay() % 60;
  }

  /** The nanoseconds within the second. */
  getNano(): number {
    return Number(longFloorMod(this.local, SECOND));
  }

  /** The seconds since midnight. */
  toSecondOfDay(): number {
    return Number(longFloorMod(this.local, DAY) / SECOND);
  }

  /** The seconds since 1970 in UTC. */
  toEpochSecond(): bigint {
    return longFloorDiv(this.epochNanos(), SECOND);
  }

  /** So many units later, or a duration later. A day that the new month lacks becomes its last. */
  plus(amount: bigint | Duration, unit: ChronoUnit = ChronoUnit.NANOS): this {
    const count = typeof amount === 'bigint' ? amount : amount.nanos;
    this.#checkUnit(unit);
    if (unit.months) return this.#inMonth(this.getYear(), this.getMonthValue() + Number(count) * unit.months);
    return unit.nanos < DAY ? this.elapsed(count * unit.nanos) : this.at(this.local + count * unit.nanos);
  }

  /** So many units earlier, or a duration earlier. */
  minus(amount: bigint | Duration, unit: ChronoUnit = ChronoUnit.NANOS): this {
    return this.plus(typeof amount === 'bigint' ? -amount : -amount.nanos, unit);
  }

  /** The same in another year. */
  withYear(year: number): this {
    return this.#inMonth(year, this.getMonthValue());
  }

  /** The same in another month. */
  withMonth(month: number): this {
    return this.#inMonth(this.getYear(), checkedField('MonthOfYear', month, 1, 12));
  }

  /** The same on another day of the month. */
  withDayOfMonth(day: number): this {
    return this.at(dateNanos(this.getYear(), this.getMonthValue(), day) + longFloorMod(this.local, DAY));
  }

  /** The same on another day of the year. */
  withDayOfYear(day: number): this {
    checkedField('DayOfYear', day, 1, this.isLeapYear() ? 366 : 365);
    return this.plus(BigInt(day - this.getDayOfYear()), ChronoUnit.DAYS);
  }

  /** The same with some parts of the time changed. */
  withTime({
    hour = this.getHour(),
    minute = this.getMinute(),
    second = this.getSecond(),
    nano = this.getNano(),
  }: Partial<Record<'hour' | 'minute' | 'second' | 'nano', number>>): this {
    return this.at(this.toEpochDay() * DAY + timeNanos(hour, minute, second, nano));
  }

  /** The same on another day of its week, which runs from Monday. */
  withDayOfWeek(day: DayOfWeek): this {
    return this.plus(BigInt(day.ordinal() - this.getDayOfWeek().ordinal()), ChronoUnit.DAYS);
  }

  /** The same as `adjust` changes it: Java's `with(TemporalAdjuster)`. */
  adjusted(adjust: (time: Temporal) => Temporal): this {
    return adjust(this) as this;
  }

  /** What `field` reads of this time: Java's `get(TemporalField)`. */
  get(field: (time: Temporal) => number): number {
    return field(this);
  }

  /** The start of the unit that this time is in. */
  truncatedTo(unit: ChronoUnit): this {
    if (unit.compareTo(ChronoUnit.DAYS) > 0) throw new DateTimeException('Unit is too large to be used for truncation');
    return this.at(this.local - longFloorMod(this.local, unit.nanos));
  }

  /** How many whole units lie between this and `end`. */
  until(end: Temporal, unit: ChronoUnit): bigint {
    this.#checkUnit(unit);
    if (this.has('instant') && !unit.months && (unit.nanos < DAY || !this.zone))
      return (end.epochNanos() - this.epochNanos()) / unit.nanos;
    const millis = Number(longFloorDiv(end.epochNanos(), 1_000_000n));
    const other = this.at(this.zone ? end.epochNanos() + BigInt(this.zone.offsetAt(millis)) * 1_000_000n : end.local);
    if (!unit.months) return (other.local - this.local) / unit.nanos;
    // A last day that is not full does not count.
    const days = (other.local - this.local) / DAY;
    const place = (date: CivilDate): number => (12 * date.year + date.month) * 32 + date.day;
    const last = civilDateOf(Number(this.toEpochDay() + days));
    return BigInt(place(last) - place(this.#civil())) / 32n / BigInt(unit.months);
  }

  /** Whether this is earlier. */
  isBefore(other: Temporal): boolean {
    return this.epochNanos() < other.epochNanos();
  }

  /** Whether this is later. */
  isAfter(other: Temporal): boolean {
    return this.epochNanos() > other.epochNanos();
  }

  /** Whether both are at the same time. */
  isEqual(other: Temporal): boolean {
    return this.epochNanos() === other.epochNanos();
  }

  /** Orders by time. */
  compareTo(other: Temporal): number {
    const [a, b] = [this.#civil(), other.#civil()];
    if (!this.has('instant'))
      return a.year - b.year || a.month - b.month || a.day - b.day || sign(this.local - other.local);
    return (
      sign(this.toEpochSecond() - other.toEpochSecond()) ||
      this.getNano() - other.getNano() ||
      sign(this.local - other.local)
    );
  }

  /** Whether the other is of this class, at this time and in this zone. */
  equals(other: unknown): boolean {
    return other instanceof this.constructor && `${other}` === `${this}`;
  }

  /** The text that a formatter gives. */
  format(formatter: { format(temporal: Temporal): string }): string {
    return formatter.format(this);
  }

  /** @internal */
  epochNanos(): bigint {
    return this.local - toBigInt(this.offset) * 1_000_000n;
  }

  /** @internal The same kind of time at another reading of the clock. */
  at(local: bigint): this {
    return new (this.constructor as new (local: bigint) => this)(local);
  }

  /** @internal */
  elapsed(nanos: bigint): this {
    return this.at(this.local + nanos);
  }

  /** @internal */
  dateText(): string {
    return `${yearText(this.getYear())}-${padded(this.getMonthValue(), 2)}-${padded(this.getDayOfMonth(), 2)}`;
  }

  /** @internal Leaves out zero seconds unless asked, and the fraction's zeros in threes. */
  timeText(alwaysSeconds = false): string {
    const fraction = `.${padded(this.getNano(), 9)}`.replace(/\.?(?:000)+$/, '');
    const seconds = alwaysSeconds || fraction || this.getSecond() ? `:${padded(this.getSecond(), 2)}${fraction}` : '';
    return `${padded(this.getHour(), 2)}:${padded(this.getMinute(), 2)}${seconds}`;
  }

  #civil(): CivilDate {
    this.#date ??= civilDateOf(Number(this.toEpochDay()));
    return this.#date;
  }

  #inMonth(year: number, month: number): this {
    const day = Math.min(this.getDayOfMonth(), monthLength(year, month));
    return this.at(toBigInt(epochDayOf(year, month, day)) * DAY + longFloorMod(this.local, DAY));
  }

  #checkUnit(unit: ChronoUnit): void {
    const part = unit.months ? 'month' : unit.nanos < DAY ? 'time' : 'day';
    if (!this.has(part) && !(this.has('instant') && !unit.months && unit.nanos <= DAY))
      throw new DateTimeException(`Unsupported unit: ${unit}`);
  }
}

/** Moves a time to the closest such weekday in a direction, which may be its own day unless `strictly` is set. */
export function seeking(day: DayOfWeek, direction: 1 | -1, strictly: boolean): (time: Temporal) => Temporal {
  return (time) => {
    const days = (direction * (day.ordinal() - time.getDayOfWeek().ordinal()) + 7) % 7;
    return time.plus(BigInt(direction * (days || (strictly ? 7 : 0))), ChronoUnit.DAYS);
  };
}
