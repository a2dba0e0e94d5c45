/** The kinds of time in `java.time`. What they can do is in `Temporal`; here is how they are made and converted. */

import { IllegalArgumentException } from '../../java-base/errors.js';
import { toBigInt } from '../../java-base/long.js';
import { unported } from '../lang/caught.js';
import { longFloorDiv, longFloorMod } from '../lang/math.js';
import { hashCode } from '../lang/object.js';
import { longRange, type Stream } from '../util/stream/stream.js';
import { padded } from './civil.js';
import { DateTimeFormatter } from './date-time-formatter.js';
import { hashOfNanos } from './duration.js';
import { DAY, type Month, SECOND } from './enums.js';
import { dateNanos, type Part, Temporal, timeNanos } from './temporal.js';
import { ZoneId, ZoneOffset } from './zone.js';

const MILLI = 1_000_000n;

function monthNumber(month: number | Month): number {
  return typeof month === 'number' ? month : month.getValue();
}

/** A point on the time line. */
export class Instant extends Temporal {
  /** The present. */
  static now(): Instant {
    return Instant.ofEpochMilli(BigInt(Date.now()));
  }

  /** So many milliseconds after 1970 began. */
  static ofEpochMilli(millis: bigint): Instant {
    return new Instant(millis * MILLI);
  }

  /** So many seconds after 1970 began. */
  static ofEpochSecond(seconds: bigint, nanos: bigint = 0n): Instant {
    return new Instant(seconds * SECOND + nanos);
  }

  /** Reads `2012-02-29T10:15:30Z`. */
  static parse(text: string): Instant {
    return ZonedDateTime.parse(text, DateTimeFormatter.ISO_INSTANT).toInstant();
  }

  /** The milliseconds since 1970. */
  toEpochMilli(): bigint {
    return longFloorDiv(this.local, MILLI);
  }

  /** This instant on the clocks of a zone. */
  atZone(zone: ZoneId): ZonedDateTime {
    const offset = zone.offsetAt(Number(this.toEpochMilli()));
    return new ZonedDateTime(this.local + toBigInt(offset) * MILLI, zone, offset);
  }

  /** Java's hash. */
  hashCode(): number {
    return hashOfNanos(this.local);
  }

  toString(): string {
    return `${this.dateText()}T${this.timeText(true)}Z`;
  }

  /** @internal */
  has(part: Part): boolean {
    return part === 'instant';
  }
}

/** A date with no time or zone. */
export class LocalDate extends Temporal {
  /** A date, which must exist. */
  static of(year: number, month: number | Month, day: number): LocalDate {
    return new LocalDate(dateNanos(year, monthNumber(month), day));
  }

  /** So many days after 1970 began. */
  static ofEpochDay(day: bigint): LocalDate {
    return new LocalDate(day * DAY);
  }

  /** Reads a date, by default as `2012-02-29`. */
  static parse(text: string, formatter: DateTimeFormatter = DateTimeFormatter.ISO_LOCAL_DATE): LocalDate {
    return new LocalDate(formatter.read(text, 'day').date);
  }

  /** The dates from this one up to `end`. */
  datesUntil(end: LocalDate): Stream<LocalDate> {
    if (end.isBefore(this)) throw new IllegalArgumentException(`${end} < ${this}`);
    return longRange(this.toEpochDay(), end.toEpochDay()).mapToObj(LocalDate.ofEpochDay);
  }

  /** This date at a time. */
  atTime(time: LocalTime): LocalDateTime {
    return new LocalDateTime(this.local + time.local);
  }

  /** This date at midnight. */
  atStartOfDay(): LocalDateTime {
    return new LocalDateTime(this.local);
  }

  /** Java's hash. */
  hashCode(): number {
    return (this.getYear() & ~0x7ff) ^ ((this.getYear() << 11) + (this.getMonthValue() << 6) + this.getDayOfMonth());
  }

  toString(): string {
    return this.dateText();
  }

  /** @internal */
  has(part: Part): boolean {
    return part === 'month' || part === 'day';
  }

  /** @internal */
  override at(local: bigint): this {
    return super.at(local - longFloorMod(local, DAY));
  }
}

/** A month of some year. */
export class YearMonth extends Temporal {
  /** A month, which must exist. */
  static of(year: number, month: number | Month): YearMonth {
    return new YearMonth(dateNanos(year, monthNumber(month), 1));
  }

  /** The month of a date. */
  static from(date: Temporal): YearMonth {
    return YearMonth.of(date.getYear(), date.getMonthValue());
  }

  /** Reads a month, by default as `2012-02`. */
  static parse(text: string, formatter: DateTimeFormatter = DateTimeFormatter.ofPattern('uuuu-MM')): YearMonth {
    return YearMonth.from(new LocalDate(formatter.read(text, 'month').date));
  }

  /** A day of this month. */
  atDay(day: number): LocalDate {
    return LocalDate.of(this.getYear(), this.getMonthValue(), day);
  }

  /** The last day of this month. */
  atEndOfMonth(): LocalDate {
    return this.atDay(this.lengthOfMonth());
  }

  /** Java's hash. */
  hashCode(): number {
    return this.getYear() ^ (this.getMonthValue() << 27);
  }

  toString(): string {
    return `${padded(this.getYear(), 4)}-${padded(this.getMonthValue(), 2)}`;
  }

  /** @internal */
  has(part: Part): boolean {
    return part === 'month';
  }
}

/** A time of day. */
export class LocalTime extends Temporal {
  /** A time, which must exist. */
  static of(hour: number, minute: number, second: number = 0, nano: number = 0): LocalTime {
    return new LocalTime(timeNanos(hour, minute, second, nano));
  }

  /** So many seconds after midnight. */
  static ofSecondOfDay(seconds: bigint): LocalTime {
    return LocalTime.of(Number(seconds / 3600n), Number((seconds / 60n) % 60n), Number(seconds % 60n));
  }

  /** Reads a time, by default as `10:15` or `10:15:30`. */
  static parse(text: string, formatter: DateTimeFormatter = DateTimeFormatter.ISO_LOCAL_TIME): LocalTime {
    return new LocalTime(formatter.read(text, 'time').time);
  }

  /** Java's hash. */
  hashCode(): number {
    return hashCode(this.local);
  }

  toString(): string {
    return this.timeText();
  }

  /** @internal */
  has(part: Part): boolean {
    return part === 'time';
  }

  /** @internal */
  override at(local: bigint): this {
    return super.at(longFloorMod(local, DAY));
  }
}

/** A date and a time with no zone. */
export class LocalDateTime extends Temporal {
  /** A date and a time, which must exist. */
  static of(
    year: number,
    month: number | Month,
    day: number,
    hour: number,
    minute: number,
    second: number = 0,
    nano: number = 0,
  ): LocalDateTime {
    return LocalDate.of(year, month, day).atTime(LocalTime.of(hour, minute, second, nano));
  }

  /** Reads a date and a time, by default as `2012-02-29T10:15:30`. */
  static parse(text: string, formatter: DateTimeFormatter = DateTimeFormatter.ISO_LOCAL_DATE_TIME): LocalDateTime {
    const { date, time } = formatter.read(text, 'day', 'time');
    return new LocalDateTime(date + time);
  }

  /** The date. */
  toLocalDate(): LocalDate {
    return LocalDate.ofEpochDay(this.toEpochDay());
  }

  /** The time of day. */
  toLocalTime(): LocalTime {
    return new LocalTime(longFloorMod(this.local, DAY));
  }

  /** This time on the clocks of a zone. In a gap it moves later; in an overlap it is the earlier, or has the given offset. */
  atZone(zone: ZoneId, preferredOffset?: number): ZonedDateTime {
    const offset = zone.offsetOfLocal(Number(longFloorDiv(this.local, MILLI)), preferredOffset ?? 'earlier');
    return new Instant(this.local - toBigInt(offset) * MILLI).atZone(zone);
  }

  /** Java's hash. */
  hashCode(): number {
    return this.toLocalDate().hashCode() ^ this.toLocalTime().hashCode();
  }

  toString(): string {
    return `${this.dateText()}T${this.timeText()}`;
  }

  /** @internal */
  has(part: Part): boolean {
    return part !== 'instant';
  }
}

/** A date and a time in a zone. With a fixed offset for its zone, it also stands for `OffsetDateTime`. */
export class ZonedDateTime extends Temporal {
  /** The present, by default in this machine's zone. */
  static now(zone: ZoneId = ZoneId.systemDefault()): ZonedDateTime {
    return Instant.now().atZone(zone);
  }

  /** Reads a date, a time and a zone, by default as `2012-02-29T10:15:30+01:00[Europe/Paris]`. */
  static parse(text: string, formatter: DateTimeFormatter = DateTimeFormatter.ISO_ZONED_DATE_TIME): ZonedDateTime {
    const { date, time, offset, zone } = formatter.read(text, 'day', 'time', 'instant');
    const place = (zone ?? offset) as ZoneId;
    return new LocalDateTime(date + time).atZone(offset ?? place).withZoneSameInstant(place);
  }

  /** The zone. */
  getZone(): ZoneId {
    return this.zone as ZoneId;
  }

  /** The zone's offset at this time. */
  getOffset(): ZoneOffset {
    return new ZoneOffset(this.offset / 1000);
  }

  /** The point on the time line. */
  toInstant(): Instant {
    return new Instant(this.epochNanos());
  }

  /** The date and time without the zone. */
  toLocalDateTime(): LocalDateTime {
    return new LocalDateTime(this.local);
  }

  /** The same instant with its offset for a zone. */
  toOffsetDateTime(): ZonedDateTime {
    return this.withZoneSameInstant(this.getOffset());
  }

  /** The same instant in another zone. */
  withZoneSameInstant(zone: ZoneId): ZonedDateTime {
    return this.toInstant().atZone(zone);
  }

  /** Orders by time as `OffsetDateTime` does, which gives other numbers of the same sign. */
  compareByOffset(other: ZonedDateTime): number {
    return this.offset === other.offset ? this.toLocalDateTime().compareTo(other) : this.compareTo(other);
  }

  /** Throws unless the offset is zero, as only then do Java's two classes for this one hash alike. */
  hashCode(): number {
    return this.zone?.equals(ZoneOffset.UTC)
      ? this.toLocalDateTime().hashCode()
      : unported('the hash of a time in a zone');
  }

  toString(): string {
    return `${this.toLocalDateTime()}${this.getOffset()}${this.zone instanceof ZoneOffset ? '' : `[${this.zone}]`}`;
  }

  /** @internal */
  has(): boolean {
    return true;
  }

  /** @internal */
  override at(local: bigint): this {
    return new LocalDateTime(local).atZone(this.getZone(), this.offset) as this;
  }

  /** @internal */
  override elapsed(nanos: bigint): this {
    return new Instant(this.epochNanos() + nanos).atZone(this.getZone()) as this;
  }
}
