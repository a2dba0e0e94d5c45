import { DateTimeFormatter } from '../../java/time/date-time-formatter.js';
import { ChronoUnit, DayOfWeek, Month } from '../../java/time/enums.js';
import type { ClassTable, Row } from '../../java-source/tables.js';
import { each, vetted } from './rows.js';

const CLOCK_UNITS = 'Hours Minutes Seconds Nanos';

/** How each `ChronoField` is read, by the part that a time needs to have it. */
const FIELDS = {
  month: { YEAR: 'time.getYear()', MONTH_OF_YEAR: 'time.getMonthValue()' },
  day: {
    DAY_OF_MONTH: 'time.getDayOfMonth()',
    DAY_OF_YEAR: 'time.getDayOfYear()',
    DAY_OF_WEEK: 'time.getDayOfWeek().getValue()',
    ALIGNED_WEEK_OF_MONTH: 'Math.ceil(time.getDayOfMonth() / 7)',
    ALIGNED_WEEK_OF_YEAR: 'Math.ceil(time.getDayOfYear() / 7)',
  },
  time: {
    HOUR_OF_DAY: 'time.getHour()',
    MINUTE_OF_HOUR: 'time.getMinute()',
    MINUTE_OF_DAY: 'Math.floor(time.toSecondOfDay() / 60)',
    SECOND_OF_MINUTE: 'time.getSecond()',
    SECOND_OF_DAY: 'time.toSecondOfDay()',
    MILLI_OF_SECOND: 'Math.floor(time.getNano() / 1e6)',
  },
};

function unit(name: string): string {
  return `@ChronoUnit.${name.toUpperCase()}`;
}

function calendarName(type: string, names: string[], ...rows: Row[]): ClassTable {
  return {
    java: `enum java.time.${type}`,
    rows: [
      ...names.map((name) => `static ${type} ${name}`),
      `static ${type}[] values()`,
      `static ${type} of(int)`,
      `static ${type} valueOf(String) => @${type}.of($0)`,
      `${type} plus(long)`,
      `${type} minus(long) => $this.plus(-$0)`,
      ...rows,
      'int getValue()',
      'String getDisplayName(TextStyle, Locale)',
    ],
  };
}

function common(type: string, units: string): Row[] {
  return [
    `static ${type} parse(String)`,
    ...each('plus minus', (verb) => [
      `${type} ${verb}(long, ChronoUnit)`,
      ...each(units, (name) => `${type} ${verb}${name}(long) => $this.${verb}($0, ${unit(name)})`),
    ]),
    ...each('isBefore isAfter', (name) => `boolean ${name}(${type})`),
    `int compareTo(${type})`,
    'boolean equals(Object?)',
    'String toString()',
  ];
}

function formatted(type: string): Row[] {
  return [`static ${type} parse(String, DateTimeFormatter)`, 'String format(DateTimeFormatter)'];
}

function dated(type: string): Row[] {
  return [
    ...each('Year MonthValue DayOfMonth DayOfYear', (name) => `int get${name}()`),
    'Month getMonth()',
    'DayOfWeek getDayOfWeek()',
    `boolean isEqual(${type})`,
    ...each('Year Month DayOfMonth DayOfYear', (name) => `${type} with${name}(int)`),
    `${type} with(TemporalAdjuster) => $this.adjusted($0)`,
    'int get(TemporalField)',
    `${type} plus(Period) => ((time, period) => period.move(time, 1n))($this, $0)`,
    `${type} minus(Period) => ((time, period) => period.move(time, -1n))($this, $0)`,
    `${type} with(DayOfWeek) => $this.withDayOfWeek($0)`,
  ];
}

function elapsing(type: string): Row[] {
  return [`${type} plus(Duration)`, `${type} minus(Duration)`, `${type} truncatedTo(ChronoUnit)`];
}

function timed(type: string): Row[] {
  return [
    ...elapsing(type),
    ...each('Hour Minute Second Nano', (name) => [
      `int get${name}()`,
      `${type} with${name}(int) => $this.withTime({ ${name.toLowerCase()}: $0 })`,
    ]),
  ];
}

function dateTime(type: string): Row[] {
  return [
    ...common(type, `Years Months Weeks Days ${CLOCK_UNITS}`),
    ...formatted(type),
    ...dated(type),
    ...timed(type),
  ];
}

function zoned(type: string): Row[] {
  return [
    ...dateTime(type),
    'ZoneOffset getOffset()',
    'Instant toInstant()',
    'long toEpochSecond()',
    'LocalDateTime toLocalDateTime()',
    'LocalDate toLocalDate() => $this.toLocalDateTime().toLocalDate()',
    'LocalTime toLocalTime() => $this.toLocalDateTime().toLocalTime()',
  ];
}

/** The common part of `java.time`. */
export const timeTables: readonly ClassTable[] = [
  { java: 'interface java.time.temporal.TemporalAccessor', type: '@Temporal', rows: [] },
  {
    java: 'interface java.time.temporal.Temporal extends TemporalAccessor',
    rows: ['long until(Temporal, ChronoUnit)'],
  },
  {
    java: 'enum java.time.temporal.ChronoUnit',
    rows: [
      ...each(Object.keys(ChronoUnit).join(' '), (name) => `static ChronoUnit ${name}`),
      'long between(Temporal, Temporal)',
    ],
  },
  {
    java: 'enum java.time.format.TextStyle',
    type: 'boolean',
    rows: ['static TextStyle FULL => true', 'static TextStyle SHORT => false'],
  },
  { java: 'interface java.time.temporal.TemporalField', type: '@TemporalField', rows: [] },
  {
    java: 'class java.time.temporal.ChronoField implements TemporalField',
    type: '@TemporalField',
    rows: Object.entries(FIELDS).flatMap(([part, fields]) =>
      Object.entries(fields).map(
        ([name, read]) => `static ChronoField ${name} => @fieldOf('${part}', (time) => ${read})`,
      ),
    ),
  },
  {
    java: 'class java.time.temporal.WeekFields',
    rows: [
      'static WeekFields ISO => new @WeekFields(@DayOfWeek.MONDAY, 4)',
      'static WeekFields SUNDAY_START => new @WeekFields(@DayOfWeek.SUNDAY, 1)',
      'static WeekFields of(Locale)',
      'static WeekFields of(DayOfWeek, int) => new @WeekFields($0, $1)',
      'DayOfWeek getFirstDayOfWeek() => $this.firstDay',
      ...each(
        'dayOfWeek weekOfMonth weekOfYear weekOfWeekBasedYear weekBasedYear',
        (name) => `TemporalField ${name}()`,
      ),
    ],
  },
  {
    java: 'class java.time.temporal.IsoFields',
    type: 'never',
    rows: [
      'static TemporalField WEEK_OF_WEEK_BASED_YEAR => (time: @Temporal) => time.isoWeek().week',
      'static TemporalField WEEK_BASED_YEAR => (time: @Temporal) => time.isoWeek().weekYear',
      'static TemporalField QUARTER_OF_YEAR => (time: @Temporal) => Math.ceil(time.getMonthValue() / 3)',
    ],
  },
  { java: 'interface java.time.temporal.TemporalAdjuster', type: '(time: @Temporal) => @Temporal', rows: [] },
  {
    java: 'class java.time.temporal.TemporalAdjusters',
    type: 'never',
    rows: [
      'static TemporalAdjuster firstDayOfYear() => (time: @Temporal) => time.withDayOfYear(1)',
      'static TemporalAdjuster lastDayOfYear() => (time: @Temporal) => time.withDayOfYear(time.isLeapYear() ? 366 : 365)',
      'static TemporalAdjuster firstDayOfNextMonth() => (time: @Temporal) => time.withDayOfMonth(1).plus(1n, @ChronoUnit.MONTHS)',
      'static TemporalAdjuster firstDayOfMonth() => (time: @Temporal) => time.withDayOfMonth(1)',
      'static TemporalAdjuster lastDayOfMonth() => (time: @Temporal) => time.withDayOfMonth(time.lengthOfMonth())',
      ...Object.entries({
        next: '1, true',
        nextOrSame: '1, false',
        previous: '-1, true',
        previousOrSame: '-1, false',
      }).map(([name, how]) => `static TemporalAdjuster ${name}(DayOfWeek) => @seeking($0, ${how})`),
    ],
  },
  {
    java: 'class java.time.Period',
    rows: [
      'static Period of(int, int, int) => new @Period($0, $1, $2)',
      'static Period ofYears(int) => new @Period($0, 0, 0)',
      'static Period ofMonths(int) => new @Period(0, $0, 0)',
      'static Period ofWeeks(int) => new @Period(0, 0, @exactInt($0 * 7))',
      'static Period ofDays(int) => new @Period(0, 0, $0)',
      'long toTotalMonths()',
      'boolean isNegative()',
      'static Period between(LocalDate, LocalDate)',
      'int getYears()',
      'int getMonths()',
      'int getDays()',
    ],
  },
  {
    java: 'class java.time.Year',
    type: 'never',
    rows: ['static boolean isLeap(long) => @LocalDate.of(Number($0 % 400n), 1, 1).isLeapYear()'],
  },
  calendarName('DayOfWeek', Object.keys(DayOfWeek)),
  calendarName('Month', Object.keys(Month), 'int length(boolean)'),
  {
    java: 'class java.time.ZoneId',
    rows: ['static ZoneId of(String)', 'static ZoneId systemDefault()', 'String getId() => $this.toString()'],
  },
  {
    java: 'class java.time.ZoneOffset extends ZoneId',
    rows: [
      'static ZoneOffset UTC',
      'static ZoneOffset of(String)',
      'static ZoneOffset ofHours(int)',
      'static ZoneOffset ofTotalSeconds(int) => new @ZoneOffset($0)',
      'int getTotalSeconds()',
    ],
  },
  {
    java: 'class java.time.Duration implements Comparable<Duration>',
    rows: [
      'static Duration ZERO => new @Duration(0n)',
      'static Duration parse(String)',
      'Duration negated() => $this.multipliedBy(-1n)',
      'long toDaysPart() => $this.to(@ChronoUnit.DAYS)',
      'static Duration of(long, ChronoUnit)',
      'static Duration between(Temporal, Temporal)',
      'long getSeconds()',
      ...each('Days Hours Minutes Seconds Millis Nanos', (name) => [
        `static Duration of${name}(long) => @Duration.of($0, ${unit(name)})`,
        `long to${name}() => $this.to(${unit(name)})`,
        ...each(
          'plus minus',
          (verb) => `Duration ${verb}${name}(long) => $this.${verb}(@Duration.of($0, ${unit(name)}))`,
        ),
      ]),
      ...Object.entries({ Hours: 24, Minutes: 60, Seconds: 60 }).map(
        ([name, count]) => `int to${name}Part() => Number($this.to(${unit(name)}) % ${count}n)`,
      ),
      'Duration plus(Duration)',
      'Duration minus(Duration)',
      'Duration multipliedBy(long)',
      'Duration dividedBy(long)',
      'Duration abs()',
      'boolean isNegative() => $this.nanos < 0n',
      'boolean isZero() => $this.nanos === 0n',
      'int compareTo(Duration)',
    ],
  },
  {
    java: 'class java.time.Instant implements Temporal, Comparable<Instant>',
    rows: [
      ...common('Instant', 'Seconds Millis Nanos'),
      ...elapsing('Instant'),
      'static Instant EPOCH => new @Instant(0n)',
      'static Instant now()',
      'static Instant ofEpochMilli(long)',
      'static Instant ofEpochSecond(long)',
      'static Instant ofEpochSecond(long, long)',
      'long toEpochMilli()',
      'long getEpochSecond() => $this.toEpochSecond()',
      'int getNano()',
      'ZonedDateTime atZone(ZoneId)',
      'OffsetDateTime atOffset(ZoneOffset) => $this.atZone($0)',
    ],
  },
  {
    java: 'class java.time.LocalDate implements Temporal, Comparable<LocalDate>',
    rows: [
      ...common('LocalDate', 'Years Months Weeks Days'),
      ...formatted('LocalDate'),
      ...dated('LocalDate'),
      'static LocalDate now() => @ZonedDateTime.now().toLocalDateTime().toLocalDate()',
      'static LocalDate now(ZoneId) => @ZonedDateTime.now($0).toLocalDateTime().toLocalDate()',
      'static LocalDate EPOCH => @LocalDate.of(1970, 1, 1)',
      'static LocalDate MIN => @LocalDate.of(-999_999_999, 1, 1)',
      'static LocalDate MAX => @LocalDate.of(999_999_999, 12, 31)',
      'static LocalDate ofInstant(Instant, ZoneId) => $0.atZone($1).toLocalDateTime().toLocalDate()',
      'static LocalDate ofYearDay(int, int) => @LocalDate.of($0, 1, 1).withDayOfYear($1)',
      'int lengthOfYear() => $this.isLeapYear() ? 366 : 365',
      'Period until(LocalDate) => @Period.between($this, $0)',
      'Stream<LocalDate> datesUntil(LocalDate)',
      'static LocalDate of(int, int, int)',
      'static LocalDate of(int, Month, int)',
      'static LocalDate ofEpochDay(long)',
      'long toEpochDay()',
      'int lengthOfMonth()',
      'boolean isLeapYear()',
      'LocalDateTime atTime(LocalTime)',
      'LocalDateTime atTime(int, int) => $this.atTime(@LocalTime.of($0, $1))',
      'LocalDateTime atTime(int, int, int) => $this.atTime(@LocalTime.of($0, $1, $2))',
      'LocalDateTime atStartOfDay()',
      'ZonedDateTime atStartOfDay(ZoneId) => $this.atStartOfDay().atZone($0)',
    ],
  },
  {
    java: 'class java.time.YearMonth implements Temporal, Comparable<YearMonth>',
    rows: [
      ...common('YearMonth', 'Years Months'),
      ...formatted('YearMonth'),
      'YearMonth withYear(int)',
      'YearMonth withMonth(int)',
      'static YearMonth of(int, int)',
      'static YearMonth of(int, Month)',
      'static YearMonth from(TemporalAccessor)',
      'int getYear()',
      'int getMonthValue()',
      'Month getMonth()',
      'int lengthOfMonth()',
      'boolean isLeapYear()',
      'LocalDate atDay(int)',
      'LocalDate atEndOfMonth()',
    ],
  },
  {
    java: 'class java.time.LocalTime implements Temporal, Comparable<LocalTime>',
    rows: [
      ...common('LocalTime', CLOCK_UNITS),
      ...formatted('LocalTime'),
      ...timed('LocalTime'),
      'static LocalTime MIN => @LocalTime.of(0, 0)',
      'static LocalTime MAX => @LocalTime.of(23, 59, 59, 999_999_999)',
      'LocalDateTime atDate(LocalDate) => ((time, date) => date.atTime(time))($this, $0)',
      'static LocalTime MIDNIGHT => @LocalTime.of(0, 0)',
      'static LocalTime NOON => @LocalTime.of(12, 0)',
      'static LocalTime of(int, int)',
      'static LocalTime of(int, int, int)',
      'static LocalTime of(int, int, int, int)',
      'static LocalTime ofSecondOfDay(long)',
      'int toSecondOfDay()',
    ],
  },
  {
    java: 'class java.time.LocalDateTime implements Temporal, Comparable<LocalDateTime>',
    rows: [
      ...dateTime('LocalDateTime'),
      ...each('int Month', (month) =>
        ['', ', int', ', int, int'].map((rest) => `static LocalDateTime of(int, ${month}, int, int, int${rest})`),
      ),
      'static LocalDateTime of(LocalDate, LocalTime) => $0.atTime($1)',
      'static LocalDateTime now(ZoneId) => @ZonedDateTime.now($0).toLocalDateTime()',
      'static LocalDateTime now() => @ZonedDateTime.now().toLocalDateTime()',
      'static LocalDateTime ofInstant(Instant, ZoneId) => $0.atZone($1).toLocalDateTime()',
      'static LocalDateTime ofEpochSecond(long, int, ZoneOffset) => @Instant.ofEpochSecond($0).withTime({ nano: $1 }).atZone($2).toLocalDateTime()',
      'LocalDate toLocalDate()',
      'LocalTime toLocalTime()',
      'ZonedDateTime atZone(ZoneId)',
      'OffsetDateTime atOffset(ZoneOffset) => $this.atZone($0)',
      'Instant toInstant(ZoneOffset) => $this.atZone($0).toInstant()',
      'long toEpochSecond(ZoneOffset) => $this.atZone($0).toEpochSecond()',
    ],
  },
  {
    java: 'class java.time.ZonedDateTime implements Temporal, Comparable<ZonedDateTime>',
    rows: [
      ...zoned('ZonedDateTime'),
      'static ZonedDateTime now()',
      'static ZonedDateTime now(ZoneId)',
      'static ZonedDateTime of(LocalDateTime, ZoneId) => $0.atZone($1)',
      'static ZonedDateTime ofInstant(Instant, ZoneId) => $0.atZone($1)',
      'static ZonedDateTime of(LocalDate, LocalTime, ZoneId) => $0.atTime($1).atZone($2)',
      'static ZonedDateTime of(int, int, int, int, int, int, int, ZoneId) => @LocalDateTime.of($0, $1, $2, $3, $4, $5, $6).atZone($7)',
      'ZoneId getZone()',
      'ZonedDateTime withZoneSameInstant(ZoneId)',
      'OffsetDateTime toOffsetDateTime()',
    ],
  },
  {
    java: 'class java.time.OffsetDateTime implements Temporal, Comparable<OffsetDateTime>',
    type: '@ZonedDateTime',
    value: '@ZonedDateTime',
    rows: [
      ...zoned('OffsetDateTime').filter((row) => !`${row}`.includes('compareTo')),
      'int compareTo(OffsetDateTime) => $this.compareByOffset($0)',
      'OffsetDateTime withOffsetSameInstant(ZoneOffset) => $this.withZoneSameInstant($0)',
      'ZonedDateTime atZoneSameInstant(ZoneId) => $this.withZoneSameInstant($0)',
      'static OffsetDateTime of(LocalDateTime, ZoneOffset) => $0.atZone($1)',
      'static OffsetDateTime ofInstant(Instant, ZoneId) => $0.atZone($1).toOffsetDateTime()',
      'ZonedDateTime toZonedDateTime() => $this',
    ],
  },
  {
    java: 'class java.time.format.DateTimeFormatter',
    rows: [
      ...each(Object.keys(DateTimeFormatter).join(' '), (name) => `static DateTimeFormatter ${name}`),
      vetted('static DateTimeFormatter ofPattern(String) => @DateTimeFormatter.ofPattern($0)', (pattern) =>
        DateTimeFormatter.ofPattern(pattern),
      ),
      vetted('static DateTimeFormatter ofPattern(String, Locale) => @DateTimeFormatter.ofPattern($0, $1)', (pattern) =>
        DateTimeFormatter.ofPattern(pattern),
      ),
      'DateTimeFormatter withZone(ZoneId)',
      'DateTimeFormatter withLocale(Locale)',
      'String format(TemporalAccessor)',
    ],
  },
];
