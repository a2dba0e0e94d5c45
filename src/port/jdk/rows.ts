/** Ways to write several rows at once, and rows that look at their constant arguments. */
import { parseFormat } from '../../java/util/format.js';
import { JavaRegex, RegexSyntaxError } from '../../java-base/regex/index.js';
import { Throwable } from '../../java-base/throwable.js';
import type { Argument, Refusal, Row } from '../../java-source/tables.js';

/** The code for the text of a value of each type that Java's `print` and `append` tell apart. */
const TEXTS: Record<string, (value: string) => string> = {
  boolean: (value) => value,
  char: (value) => value,
  int: (value) => value,
  long: (value) => value,
  float: (value) => `@floatToString(${value})`,
  double: (value) => `@doubleToString(${value})`,
  'char[]': (value) => `@charsToString(${value})`,
  'Object?': (value) => value,
};

/** A row for each type that can be printed. `row` gets the type, and code that `str` turns into Java's text. */
export function printing(row: (type: string, value: string) => string, placeholder = '$0'): Row[] {
  return Object.entries(TEXTS).map(([type, text]) => row(type, text(placeholder)));
}

/** Why a trial at porting time shows that a call cannot be kept. Java's own exceptions are left for run time. */
function refusalOf(trial: () => unknown): Refusal | undefined {
  try {
    trial();
  } catch (error) {
    if (error instanceof Throwable || error instanceof RegexSyntaxError) return undefined;
    return { refused: (error as Error).message.replace(/^Not ported from Java: (.*)/s, '$1 is not ported') };
  }
  return undefined;
}

/** A row whose first string argument, if it is a constant, is tried while porting. */
export function vetted(row: string, trial: (constant: string, args: readonly Argument[]) => unknown): Row {
  const [signature, template] = row.split(' => ');
  return [
    signature,
    ({ args }) => {
      const constant = args.find(({ type }) => type === 'java.lang.String')?.constant;
      return (typeof constant === 'string' ? refusalOf(() => trial(constant, args)) : undefined) ?? template;
    },
  ];
}

/** A row that takes a regular expression. */
export function withRegex(row: string): Row {
  return vetted(
    row,
    (pattern, args) => new JavaRegex(pattern, row.includes(' compile(') ? Number(args[1]?.constant ?? 0) : 0),
  );
}

const BOXES: Record<string, string> = { double: 'Double', float: 'Float' };
const MASKS: Record<string, string> = {
  byte: '0xff',
  short: '0xffff',
  'java.lang.Byte': '0xff',
  'java.lang.Short': '0xffff',
};

/** The code that passes one value to `format`, given the conversions that a constant format applies to it. */
function formatArgument({ type }: Argument, raw: string, conversions: string | undefined): string | Refusal {
  const fractional = conversions !== undefined && /^[efg]+$/i.test(conversions);
  if (type in BOXES) return fractional ? raw : `@${BOXES[type]}.valueOf(${raw})`;
  if (fractional && /^(int|short|byte|java\.lang\.(Integer|Short|Byte))$/.test(type)) {
    return { refused: `Java throws when %${conversions[0]} is given a whole number` };
  }
  if (!(type in MASKS) || (conversions !== undefined && !/[ox]/i.test(conversions))) return raw;
  if (conversions && /^[ox]+$/i.test(conversions)) return `${raw} & ${MASKS[type]}`;
  return {
    refused: `a ${type} can be formatted in hexadecimal only by a constant format that does nothing else with it`,
  };
}

function formatCall(args: readonly Argument[], first: number): string | Refusal {
  const [{ constant: layout }, ...values] = args.slice(first);
  let pieces: ReturnType<typeof parseFormat> | undefined;
  const refusal = refusalOf(() => {
    pieces = typeof layout === 'string' ? parseFormat(layout) : undefined;
  });
  if (refusal) return refusal;
  if (values.length === 1 && /\..*\[\]$/.test(values[0].type)) return `@format($${first}, ...$${first + 1})`;
  const passed = values.map((value, index) => {
    const conversions = pieces?.map((piece) =>
      typeof piece === 'object' && piece.argument === index ? piece.conversion : '',
    );
    return formatArgument(value, `$raw${first + 1 + index}`, conversions?.join(''));
  });
  return passed.find((code) => typeof code === 'object') ?? `@format(${[`$${first}`, ...passed].join(', ')})`;
}

/** The rows of a method that formats as `String.format` does. `wrap` puts the formatted text to use. */
export function formatting(head: string, wrap: (text: string) => string = (text) => text): Row[] {
  return ['', 'Locale, '].map((locale) => [
    `${head}(${locale}String, Object?...)`,
    ({ args }) => {
      const call = formatCall(args, locale ? 1 : 0);
      return typeof call === 'string' ? wrap(call) : call;
    },
  ]);
}

/** The rows of `String.formatted`, whose format is its receiver. */
export const FORMATTED: Row = [
  'String formatted(Object?...)',
  ({ receiver, args }) => {
    const call = formatCall([receiver as Argument, ...args], 0);
    const shift = (_: string, raw: string, index: string): string =>
      index === '0' ? '$this' : `$${raw}${Number(index) - 1}`;
    return typeof call === 'string' ? call.replace(/\$(raw|)(\d+)/g, shift) : call;
  },
];

/** A row for each name in a list: `each('min max', (name) => …)`. */
export function each(names: string, row: (name: string, index: number) => Row | Row[]): Row[] {
  return names.split(' ').flatMap((name, index) => {
    const made = row(name, index);
    return typeof made === 'string' || typeof made[1] === 'function' ? [made as Row] : (made as Row[]);
  });
}

/** A row that leaves out its second argument, a buffer's size, if that is known to be valid. */
export function withBufferSize(row: string): Row {
  const [signature, template] = row.split(' => ');
  return [
    signature,
    ({ args }) => (Number(args[1].constant) > 0 ? template : template.replace('$0', () => '@buffered($0, $1)')),
  ];
}
