/** How each letter of a `DateTimeFormatter` pattern is written and read. */
import { IllegalArgumentException } from '../../java-base/errors.js';
import { unported } from '../lang/caught.js';
import type { Locale } from '../util/locale.js';
import { localName, MONTHS, type PatternField, padded, WEEKDAYS, weekOfYear, weekRuleOf } from './civil.js';
import { type Part, type Temporal, yearText } from './temporal.js';
import { offsetText } from './zone.js';

/** A piece of a format. */
export interface Element {
  /** What a time must have to be written by it. */
  readonly needs?: Part;
  /** A regular expression for its text, with a group named for each field that it reads. */
  readonly syntax: string;
  write(time: Temporal): string;
}

export const OFFSET_SYNTAX = '(?<offset>Z|[+-]\\d\\d:\\d\\d(?::\\d\\d)?)';

const NUMBERS: Record<string, [field: string, needs: Part, value: (time: Temporal) => number]> = {
  M: ['month', 'month', (time) => time.getMonthValue()],
  d: ['day', 'day', (time) => time.getDayOfMonth()],
  D: ['dayOfYear', 'day', (time) => time.getDayOfYear()],
  H: ['hour', 'time', (time) => time.getHour()],
  k: ['clockHour', 'time', (time) => time.getHour() || 24],
  K: ['halfDayHour', 'time', (time) => time.getHour() % 12],
  h: ['halfDayClockHour', 'time', (time) => time.getHour() % 12 || 12],
  m: ['minute', 'time', (time) => time.getMinute()],
  s: ['second', 'time', (time) => time.getSecond()],
};

/** An element that Java reads in ways that are not ported. */
const writeOnly = (needs: Part, write: Element['write']): Element => ({ needs, write, syntax: '(?<unported>.+?)' });

function named(field: string, needs: Part, names: string[], index: (time: Temporal) => number): Element {
  return { needs, syntax: `(?<${field}>${names.join('|')})`, write: (time) => names[index(time)] };
}

function year(count: number, value: (time: Temporal) => number): Element {
  if (count === 2)
    return { needs: 'month', syntax: '(?<shortYear>\\d\\d)', write: (time) => padded(value(time) % 100, 2) };
  if (count === 4)
    return { needs: 'month', syntax: '(?<year>-?\\d{4}|[+-]\\d{5,9})', write: (time) => yearText(value(time)) };
  return { needs: 'month', syntax: `(?<year>-?\\d{${count},9})`, write: (time) => padded(value(time), count) };
}

function offset({ letter, count }: PatternField): Element {
  const style = letter === 'Z' ? (count === 5 ? 5 : 2) : count;
  const zero = letter === 'X' || (letter === 'Z' && count === 5) ? 'Z' : undefined;
  const digits = ['(?:\\d\\d)?', '\\d\\d', ':\\d\\d', '\\d\\d(?:\\d\\d)?', ':\\d\\d(?::\\d\\d)?'][style - 1];
  const write = ({ offset: millis }: Temporal): string => {
    const text = offsetText(millis, style === 3 || style === 5 ? ':' : '', style > 3);
    return (millis === 0 ? zero : undefined) ?? (style === 1 ? text.replace(/00$/, '') : text);
  };
  return { needs: 'instant', syntax: `(?<offset>${zero ? 'Z|' : ''}[+-]\\d\\d${digits})`, write };
}

export function elementOf(field: PatternField, locale: Locale): Element {
  const { count } = field;
  const letter = field.letter === 'L' ? 'M' : field.letter;
  const inLocale = (names: string[]): string[] => names.map((name) => localName(name, count === 4, locale));
  const week = (time: Temporal): { weekYear: number; week: number } =>
    weekOfYear(Number(time.toEpochDay()), time.getYear(), weekRuleOf(locale));
  if (letter === 'M' && (count === 3 || count === 4))
    return named('monthName', 'month', inLocale(MONTHS), (time) => time.getMonthValue() - 1);
  if (letter === 'E' && count <= 4)
    return named('weekday', 'day', inLocale(WEEKDAYS), (time) => time.getDayOfWeek().ordinal());
  if (letter === 'a' && count === 1)
    return named('halfDay', 'time', inLocale(['AM', 'PM']), (time) => Number(time.getHour() >= 12));
  if (letter in NUMBERS && count <= (letter === 'D' ? 3 : 2)) {
    const [name, needs, value] = NUMBERS[letter];
    const most = count === 1 ? 9 : letter === 'D' ? 3 : 2;
    return { needs, syntax: `(?<${name}>\\d{${count},${most}})`, write: (time) => padded(value(time), count) };
  }
  if (letter === 'u') return year(count, (time) => time.getYear());
  if (letter === 'y') return year(count, (time) => (time.getYear() > 0 ? time.getYear() : 1 - time.getYear()));
  if (letter === 'Y') return writeOnly('day', year(count, (time) => week(time).weekYear).write);
  if (letter === 'w' && count <= 2) return writeOnly('day', (time) => padded(week(time).week, count));
  if (letter === 'Q' && count <= 2)
    return writeOnly('month', (time) => padded(Math.ceil(time.getMonthValue() / 3), count));
  if (letter === 'S' && count <= 9)
    return {
      needs: 'time',
      syntax: `(?<fraction>\\d{${count}})`,
      write: (time) => padded(time.getNano(), 9).slice(0, count),
    };
  if (/[XxZ]/.test(letter) && count <= 5 && !(letter === 'Z' && count === 4)) return offset(field);
  if (letter === 'V' && count === 2)
    return {
      needs: 'instant',
      syntax: '(?<zone>(?:UTC?|GMT)?[+-]\\d\\d:\\d\\d|(?!(?:UTC?|GMT)[+-])[A-Z][\\w/+-]*)',
      write: (time) => `${time.zone}`,
    };
  if (letter === 'z' && count <= 3)
    return writeOnly('instant', (time) => time.zone?.abbreviation(1000 * Number(time.toEpochSecond())) ?? '');
  if (/[bfijlortCIJPRTU]/.test(letter)) throw new IllegalArgumentException(`Unknown pattern letter: ${letter}`);
  return unported(`${letter.repeat(count)} in a date pattern`);
}
