import { SimpleDateFormat } from '../../java/text/simple-date-format.js';
import { Calendar } from '../../java/time/calendar.js';
import type { ClassTable } from '../../java-source/tables.js';
import { each, vetted } from './rows.js';

const CONSTANTS = Object.keys(Calendar).join(' ');
const DATE_PARTS = [
  ['int, int, int', '$0, $1, $2'],
  ['int, int, int, int, int', '$0, $1, $2, $3, $4'],
  ['int, int, int, int, int, int', '$0, $1, $2, $3, $4, $5'],
];
const UNITS = {
  Nanos: 'NANOSECONDS',
  Micros: 'MICROSECONDS',
  Millis: 'MILLISECONDS',
  Seconds: 'SECONDS',
  Minutes: 'MINUTES',
  Hours: 'HOURS',
  Days: 'DAYS',
};

/** `Date`, `Calendar` and their formats. */
export const dateTables: readonly ClassTable[] = [
  {
    java: 'class java.util.Date implements Comparable<Date>, Cloneable, Serializable',
    type: '@JavaDate',
    value: '@JavaDate',
    rows: [
      'new()',
      'new(long)',
      'new(int, int, int) => new @Calendar().clear().setDate($0 + 1900, $1, $2).getTime()',
      'long getTime()',
      'void setTime(long)',
      'boolean before(Date)',
      'boolean after(Date)',
      'int compareTo(Date)',
      'Object clone() => new @JavaDate($this.getTime())',
      ...Object.entries({
        Year: 'YEAR) - 1900',
        Month: 'MONTH)',
        Date: 'DATE)',
        Day: 'DAY_OF_WEEK) - 1',
        Hours: 'HOUR_OF_DAY)',
        Minutes: 'MINUTE)',
        Seconds: 'SECOND)',
      }).map(([name, rest]) => `int get${name}() => $this.get(@Calendar.${rest}`),
      'Instant toInstant() => @Instant.ofEpochMilli($this.getTime())',
      'static Date from(Instant) => new @JavaDate($0.toEpochMilli())',
    ],
  },
  {
    java: 'class java.util.TimeZone',
    rows: [
      'static TimeZone getTimeZone(String)',
      'static TimeZone getTimeZone(ZoneId)',
      'static TimeZone getDefault()',
      'static void setDefault(TimeZone)',
      'String getID()',
      'ZoneId toZoneId()',
      'int getRawOffset()',
      'int getOffset(long)',
    ],
  },
  {
    java: 'class java.util.Calendar implements Comparable<Calendar>, Cloneable, Serializable',
    rows: [
      ...each(CONSTANTS, (name) => `static int ${name} = ${Calendar[name as keyof typeof Calendar]}`),
      'static Calendar getInstance()',
      'static Calendar getInstance(TimeZone)',
      'static Calendar getInstance(Locale) => @Calendar.getInstance(undefined, $0)',
      'static Calendar getInstance(TimeZone, Locale)',
      'Date getTime()',
      'void setTime(Date)',
      'long getTimeInMillis()',
      'void setTimeInMillis(long)',
      'Instant toInstant() => @Instant.ofEpochMilli($this.getTimeInMillis())',
      'int get(int)',
      'void set(int, int)',
      ...DATE_PARTS.map(([types, values]) => `void set(${types}) => $this.setDate(${values})`),
      'void clear()',
      'void add(int, int)',
      'int getActualMaximum(int)',
      'int getWeekYear()',
      'TimeZone getTimeZone()',
      'void setTimeZone(TimeZone)',
      'void setLenient(boolean)',
      'int getFirstDayOfWeek()',
      'void setFirstDayOfWeek(int)',
      'void setMinimalDaysInFirstWeek(int)',
      'int compareTo(Calendar)',
      'boolean before(Object)',
      'boolean after(Object)',
      'Object clone()',
    ],
  },
  {
    java: 'class java.util.GregorianCalendar extends Calendar',
    type: '@Calendar',
    value: '@Calendar',
    rows: [
      'new()',
      'new(TimeZone)',
      'new(Locale) => new @Calendar(undefined, $0)',
      'new(TimeZone, Locale)',
      ...DATE_PARTS.map(([types, values]) => `new(${types}) => new @Calendar().clear().setDate(${values})`),
    ],
  },
  {
    java: 'class java.text.DateFormat',
    type: '@SimpleDateFormat',
    value: '@SimpleDateFormat',
    rows: [
      'String format(Object)',
      'Date parse(String)',
      'void setLenient(boolean)',
      'TimeZone getTimeZone()',
      'void setTimeZone(TimeZone)',
    ],
  },
  {
    java: 'class java.text.SimpleDateFormat extends DateFormat',
    rows: [
      ...[
        'new(String) => new @SimpleDateFormat($0)',
        'new(String, Locale) => new @SimpleDateFormat($0, $1)',
        'void applyPattern(String) => $this.applyPattern($0)',
      ].map((row) => vetted(row, (pattern) => new SimpleDateFormat(pattern))),
      'String toPattern()',
    ],
  },
  {
    java: 'class java.text.DateFormatSymbols',
    rows: [
      'new()',
      'new(Locale)',
      'static DateFormatSymbols getInstance() => new @DateFormatSymbols()',
      'static DateFormatSymbols getInstance(Locale) => new @DateFormatSymbols($0)',
      ...each('Months Weekdays', (Name) => [
        `String[] get${Name}()`,
        `String[] getShort${Name}() => $this.get${Name}(false)`,
      ]),
    ],
  },
  {
    java: 'enum java.util.concurrent.TimeUnit',
    rows: [
      ...Object.entries(UNITS).flatMap(([name, unit]) => [
        `static TimeUnit ${unit}`,
        `long to${name}(long) => $this.to($0, @TimeUnit.${unit})`,
      ]),
      'static TimeUnit valueOf(String)',
      'long convert(long, TimeUnit)',
      'void sleep(long) => @sleep($this.to($0, @TimeUnit.MILLISECONDS))',
    ],
  },
];
