import { IllegalArgumentException } from '../../java-base/errors.js';
import { unported } from '../lang/caught.js';
import { Double } from '../lang/floats.js';
import { Integer } from '../lang/integers.js';
import { doubleValue, isNumber } from '../lang/number.js';
import { str } from '../lang/object.js';
import { JavaDate } from '../time/calendar.js';
import { Locale } from '../util/locale.js';
import { DecimalFormat } from './decimal-format.js';
import { SimpleDateFormat } from './simple-date-format.js';

type Piece = (values: readonly unknown[]) => string;

const NUMBER_STYLES: Record<string, string> = {
  '': '#,##0.###',
  integer: '#,##0',
  percent: '#,##0%',
  currency: '$#,##0.00',
};
const DATE_STYLES: Record<string, string> = {
  'date ': 'MMM d, y',
  'date short': 'M/d/yy',
  'date medium': 'MMM d, y',
  'date long': 'MMMM d, y',
  'date full': 'EEEE, MMMM d, y',
  'time ': 'h:mm:ss a',
  'time short': 'h:mm a',
  'time medium': 'h:mm:ss a',
  'time long': 'h:mm:ss a z',
  'time full': 'h:mm:ss a zzzz',
};

/** Text such as `0#none|1#one|1<many`, as a function that picks for a number. */
function choice(style: string): (value: unknown) => string {
  const options = style.split('|').map((option) => {
    const [, limit, relation, text] =
      /^\s*(-?[\d.]+)\s*([#<\u2264])([^'#<\u2264]*)$/.exec(option) ?? unported(`the choice "${option}"`);
    return { limit: Double.parseDouble(limit), strict: relation === '<', text };
  });
  // Java holds `1<` as the double after 1.
  const ascending = options.every(({ limit, strict }, index) => {
    const last = options[index - 1];
    return !last || limit > last.limit || (limit === last.limit && strict && !last.strict);
  });
  if (!ascending) throw new IllegalArgumentException(`Choice Pattern incorrect: ${style}`);
  return (value) => {
    if (!isNumber(value)) throw new IllegalArgumentException('Cannot format given Object as a Number');
    const number = doubleValue(value);
    return (options.findLast(({ limit, strict }) => (strict ? number > limit : number >= limit)) ?? options[0]).text;
  };
}

function plain(value: unknown): string {
  if (isNumber(value)) return new DecimalFormat().format(value);
  return value instanceof JavaDate ? new SimpleDateFormat('M/d/yy, h:mm a').format(value) : str(value);
}

function formatterOf(type: string, style: string): (value: unknown, values: readonly unknown[]) => string {
  if (type === '') return plain;
  if (type === 'choice') {
    const pick = choice(style);
    return (value, values) => {
      const text = pick(value);
      return text.includes('{') ? new MessageFormat(text).format(values) : text;
    };
  }
  if (!/^(number|date|time)$/.test(type)) throw new IllegalArgumentException(`unknown format type: ${type}`);
  const name = style.trim().toLowerCase();
  const format =
    type === 'number'
      ? new DecimalFormat(NUMBER_STYLES[name] ?? style)
      : new SimpleDateFormat(DATE_STYLES[`${type} ${name}`] ?? style);
  return (value) => format.format(value);
}

/** What stands between braces: an index, and perhaps a type and a style. */
function placeholder(source: string): Piece {
  const [digits, type = '', ...style] = source.split(',');
  const index = /^\+?\d+$/.test(digits) ? Integer.parseInt(digits) : -1;
  if (index < 0) throw new IllegalArgumentException(`can't parse argument number: ${digits}`);
  const format = formatterOf(type.trim().toLowerCase(), style.join(','));
  return (values) => {
    if (index >= values.length) return `{${index}}`;
    return values[index] === null ? 'null' : format(values[index], values);
  };
}

/** Fills in a pattern such as `{0} has {1,number,#.#}`. */
export class MessageFormat {
  readonly #pieces: (string | Piece)[] = [];

  /** Reads the pattern, in which single quotes make braces plain. */
  constructor(pattern: string) {
    let [quoted, depth, start] = [false, 0, 0];
    for (let index = 0; index < pattern.length; index++) {
      const char = pattern[index];
      if (depth === 0 && pattern.startsWith("''", index)) this.#pieces.push(pattern[index++]);
      else if (char === "'") quoted = !quoted;
      else if (char === '{' && !quoted) start = depth++ === 0 ? index + 1 : start;
      else if (depth === 0) this.#pieces.push(char);
      else if (char === '}' && !quoted && --depth === 0) this.#pieces.push(placeholder(pattern.slice(start, index)));
    }
    // Java drops an unfinished placeholder that has an open brace of its own.
    if (depth === 1) throw new IllegalArgumentException('Unmatched braces in the pattern.');
  }

  /** The same, in a locale that must write as the default does. */
  static inLocale(pattern: string, locale: Locale): MessageFormat {
    if (locale !== Locale.US && locale !== Locale.ENGLISH) unported(`a MessageFormat for "${locale}"`);
    return new MessageFormat(pattern);
  }

  /** The text for some values. */
  format(values: readonly unknown[]): string {
    return this.#pieces.map((piece) => (typeof piece === 'string' ? piece : piece(values))).join('');
  }
}
