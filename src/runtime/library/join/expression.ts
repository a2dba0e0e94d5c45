import type { Configuration } from '../../../conf/index.js';
import type { Path } from '../../../fs/index.js';
import { type Class, classByName, classId } from '../../../java-base/classes.js';
import { IOException } from '../../../java-base/errors.js';
import type { InputFormatClass } from '../../model/component-classes.js';

// expression = tbl(class,"paths") | operator(expression,expression,…)

export const JOIN_EXPR = 'mapreduce.join.expr';
export const JOIN_COMPARATOR = 'mapreduce.join.keycomparator';

const OPERATORS = ['inner', 'outer', 'override'] as const;
/** A class's id may be a module's path, so it is whatever stands before the quoted paths. */
const TABLE = /\s*tbl\s*\(\s*([^"]+?)\s*,\s*"((?:[^"\\]|\\.)*)"\s*\)/sy;
const OPENING = /\s*(\w+)\s*\(/y;

export type Operator = (typeof OPERATORS)[number];

/** Files, and the format that reads them. */
export interface Table {
  format: Class;
  paths: string;
}

export interface Join {
  operator: Operator;
  sources: Expression[];
}

export type Expression = Table | Join;

/** The expression of one source, to put inside an operator's parentheses. */
export function compose(format: InputFormatClass, path: Path | string): string;
/** The expression that joins sources of one format with `inner`, `outer` or `override`. */
export function compose(operator: string, format: InputFormatClass, ...paths: (Path | string)[]): string;
export function compose(first: string | InputFormatClass, ...rest: unknown[]): string {
  if (typeof first !== 'string') return `tbl(${classId(first)},"${`${rest[0]}`.replace(/["\\]/g, '\\$&')}")`;
  const [format, ...paths] = rest as [InputFormatClass, ...(Path | string)[]];
  return `${first}(${paths.map((path) => compose(format, path)).join(',')})`;
}

/** The job's expression. */
export function joinExpression(conf: Configuration): Expression {
  const text = conf.get(JOIN_EXPR);
  if (!text) throw new IOException(`${JOIN_EXPR} is not set. Set it to what CompositeInputFormat.compose gives.`);
  let at = 0;

  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match;
  };
  const wanting = (wanted: string): IOException =>
    new IOException(`${JOIN_EXPR} needs ${wanted} at character ${at + 1}: ${text.slice(0, at)}▸${text.slice(at)}`);

  function parse(): Expression {
    const table = take(TABLE);
    if (table) return { format: classByName(table[1]), paths: table[2].replace(/\\(.)/gs, '$1') };
    const start = at;
    const operator = take(OPENING)?.[1] as Operator;
    if (!OPERATORS.includes(operator)) {
      at = start;
      throw wanting('tbl(class,"path"), inner(…), outer(…) or override(…)');
    }
    const sources = [parse()];
    while (take(/\s*,/y)) sources.push(parse());
    if (!take(/\s*\)/y)) throw wanting('a comma or a closing parenthesis');
    return { operator, sources };
  }

  const root = parse();
  if (!take(/\s*$/y)) throw wanting('to end');
  return root;
}

/** The tables of an expression, from the left. */
export function tablesOf(expression: Expression): Table[] {
  return 'sources' in expression ? expression.sources.flatMap(tablesOf) : [expression];
}
