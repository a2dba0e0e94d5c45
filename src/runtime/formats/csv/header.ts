import type { Configuration } from '../../../conf/index.js';
import { IllegalArgumentException } from '../../../java-base/errors.js';
import { type Dialect, isBlank, RowParser } from './row-parser.js';

export const SEPARATOR = 'dualmr.csv.separator';
export const SKIP_LINES = 'dualmr.csv.skip.lines';

const USUAL_SEPARATORS = [',', ';', '\t', '|'];

/** What the top of a file says about the rest. */
export interface Header extends Dialect {
  /** The columns' names, less those at the end that have none. */
  names: string[];
  /** How many lines come before the first record. */
  lineCount: number;
  /** How many of them were taken for a title. */
  titleCount: number;
}

interface Row {
  fields: string[];
  /** The index of its first line, and of the line after its last. */
  start: number;
  end: number;
}

/** A file's first rows as one separator cuts them. */
interface Reading extends Dialect {
  titles: Row[];
  header: Row;
  rows: Row[];
  /**
   * How many lines are in rows of the header's width. Counting rows would favour a wrong separator, which makes a row
   * of each line of a quoted field.
   */
  agreeing: number;
  /** Whether most of what is below the header agrees. A single column may hold a separator here and there. */
  isTable: boolean;
}

/** The separator that the job names. */
export function givenSeparator(conf: Configuration, property: string): string | undefined {
  const given = conf.get(property);
  const separator = given === 'tab' || given === '\\t' ? '\t' : given;
  if (!separator || /^[^" \r\n]$/.test(separator)) return separator || undefined;
  throw new IllegalArgumentException(`${property} must be one character or "tab", not ${JSON.stringify(given)}.`);
}

/** The columns that the job names. */
export function givenColumns(conf: Configuration, property: string): string[] | undefined {
  const names = conf.getTrimmedStringCollection(property);
  return names.length > 0 ? names : undefined;
}

/** Finds the header among a file's first lines. There is none if they are all empty. It calls `refuse` rather than guess. */
export function findHeader(lines: string[], conf: Configuration, refuse: (why: string) => never): Header | undefined {
  const skip = conf.getInt(SKIP_LINES, -1);
  const columns = givenColumns(conf, 'dualmr.csv.columns');
  // Excel reads and writes such a first line.
  const [, hinted] = /^"?sep=(.)"?\s*$/i.exec(lines[0] ?? '') ?? [];
  const named = givenSeparator(conf, SEPARATOR) ?? hinted;
  const first = Math.max(skip, hinted ? 1 : 0);
  const mayHaveTitle = skip < 0 && !columns;
  const readings = (named ? [named] : USUAL_SEPARATORS).flatMap(
    (separator) => readWith(separator, lines, first, mayHaveTitle) ?? [],
  );
  if (readings.length === 0) {
    if (lines.slice(first).every((line) => /^[\s,;|]*$/.test(line))) return undefined;
    refuse('its first row has a quote that is not closed, or is followed by other text');
  }
  const reading = choose(readings, refuse);
  const { separator, isSpaced, titles, header } = reading;
  if (columns) return { separator, isSpaced, names: columns, lineCount: first, titleCount: 0 };
  const rivals = mayHaveTitle ? rivalHeaders(reading, named !== undefined) : undefined;
  if (rivals) {
    const [upper, lower] = rivals.map(({ start }) => start + 1);
    refuse(
      `line ${upper} could be its header, or a title above the header in line ${lower}. ` +
        `Say how many lines come before the header with -D ${SKIP_LINES}=N`,
    );
  }
  return { separator, isSpaced, names: namesIn(header, refuse), lineCount: header.end, titleCount: titles.length };
}

function readWith(separator: string, lines: string[], first: number, mayHaveTitle: boolean): Reading | undefined {
  const plain = cut({ separator, isSpaced: false }, lines, first, mayHaveTitle);
  const gaps = plain ? lines[plain.header.start].split(separator).slice(1) : [];
  const isSpaced = gaps.length > 0 && gaps.every((gap) => gap.startsWith(' '));
  return isSpaced ? cut({ separator, isSpaced }, lines, first, mayHaveTitle) : plain;
}

function cut(dialect: Dialect, lines: string[], first: number, mayHaveTitle: boolean): Reading | undefined {
  const parser = new RowParser(dialect);
  const all: Row[] = [];
  let start = first;
  for (let index = first; index < lines.length; index++) {
    const outcome = parser.feed(lines[index], '\n');
    if (outcome === 'malformed') break;
    if (outcome === 'open') continue;
    if (!parser.isEmpty) all.push({ fields: parser.fields, start, end: index + 1 });
    start = index + 1;
  }
  if (all.length === 0) return undefined;
  const fillsMoreThanOneCell = ({ fields }: Row): boolean => !fields.slice(1).every(isBlank);
  // The lines may end inside a row, whose width is then unknown.
  const unfinished = parser.open === undefined ? 0 : lines.length - start;
  const lineCount = (rows: Row[]): number => rows.reduce((sum, row) => sum + row.end - row.start, 0);
  const startingAt = (index: number): Reading => {
    const [header, ...rows] = all.slice(index);
    const agreeingIn = (some: Row[]): number =>
      unfinished + lineCount(some.filter(({ fields }) => fields.length === header.fields.length));
    const below = unfinished + lineCount(rows);
    const isTable = below > 0 && 2 * agreeingIn(rows) >= below;
    return { ...dialect, titles: all.slice(0, index), header, rows, agreeing: agreeingIn(all), isTable };
  };
  const belowTitle = startingAt(mayHaveTitle ? Math.max(0, all.findIndex(fillsMoreThanOneCell)) : 0);
  return belowTitle.isTable ? belowTitle : startingAt(0);
}

/** The reading that makes the best table: the most lines that agree, and then the most columns. */
function choose(readings: Reading[], refuse: (why: string) => never): Reading {
  const width = ({ header }: Reading): number => header.fields.length;
  const tables = readings.filter((reading) => width(reading) > 1);
  const [best, ...others] = tables.sort((a, b) => b.agreeing - a.agreeing || width(b) - width(a));
  const ties = (other: Reading): boolean => other.agreeing === best.agreeing && width(other) === width(best);
  // A few faulty rows must not turn a header into a title.
  const startsInTitle = ({ isTable, header }: Reading): boolean =>
    isTable && best.titles.some(({ start, fields }) => start === header.start && fields.length === 1);
  const rival = others.find((other) => ties(other) || startsInTitle(other));
  if (rival) {
    const [one, other] = [best, rival].map(({ separator }) => JSON.stringify(separator));
    refuse(`both ${one} and ${other} could be its separator. Name one with -D ${SEPARATOR}=C`);
  }
  return best ?? readings[0];
}

/** Two rows of which either could be the header, if there are such. */
function rivalHeaders(reading: Reading, isSeparatorKnown: boolean): [Row, Row] | undefined {
  const { titles, header, rows, separator, isSpaced } = reading;
  const hasNumber = ({ fields }: Row): boolean => fields.some((field) => /^\s*[-+]?[\d.,]+\s*$/.test(field));
  const adjoin = (upper: Row, lower: Row): boolean => upper.end === lower.start;
  const title = titles.at(-1);
  if (title && adjoin(title, header)) {
    // In a file of one column these need no quotes, nor does the comma of `Doe, Jane` where semicolons separate.
    const mayBeText = isSpaced || ';|'.includes(separator);
    const mayBeOneColumn = title.fields.length === 1 && !isSeparatorKnown && mayBeText;
    if (mayBeOneColumn || hasNumber(header)) return [title, header];
  }
  const [first, second] = rows;
  const standsApart = second !== undefined && !adjoin(header, first) && adjoin(first, second);
  return standsApart && !hasNumber(first) ? [header, first] : undefined;
}

function namesIn(header: Row, refuse: (why: string) => never): string[] {
  const names = header.fields.map((field) => field.trim());
  while (names.length > 1 && names.at(-1) === '') names.pop();
  const cure = `If line ${header.start + 1} is not the header, skip the lines before that with -D ${SKIP_LINES}=N`;
  const seen = new Set<string>();
  for (const [index, name] of names.entries()) {
    // pandas and R give their first column no name.
    if (name === '' && index > 0) refuse(`column ${index + 1} has no name. ${cure}`);
    if (seen.has(name)) refuse(`two columns are named ${JSON.stringify(name)}. ${cure}`);
    seen.add(name);
  }
  return names;
}
