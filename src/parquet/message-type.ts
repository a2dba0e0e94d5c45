import { IllegalArgumentException } from '../java-base/errors.js';
import { meaningOf } from './meaning.js';
import type { SchemaElement, SchemaNode } from './schema.js';

// Parquet's schemas as text, as parquet-mr prints and parses them:
//
//   message visit { required int64 id; optional group tags (LIST) { repeated group list { required binary element (STRING); } } }
//
// A name that this syntax cannot hold is written as a JSON string.

const TOKEN = /"(?:[^"\\]|\\.)*"|[{}();,=]|[^\s{}();,="]+|"/g;
const BARE_NAME = /^[^\s{}();,="]+$/;
const TYPES = /^(BOOLEAN|INT32|INT64|INT96|FLOAT|DOUBLE|BINARY|FIXED_LEN_BYTE_ARRAY)$/;

/** The annotations that are both a logical and a converted type, and those that are only one. */
const BOTH = /^(MAP|LIST|ENUM|DATE|JSON|BSON)$/;
const LOGICAL = /^(UUID|FLOAT16)$/;
const CONVERTED = /^(MAP_KEY_VALUE|INTERVAL|U?INT_(8|16|32|64)|TIME(STAMP)?_(MILLIS|MICROS))$/;

/** What an annotation such as `DECIMAL(9,2)` puts in a schema element, or undefined if there is no such annotation. */
export function annotation(name: string, ...[first, second]: string[]): Partial<SchemaElement> | undefined {
  const element = (converted?: string, logical?: object): Partial<SchemaElement> =>
    ({ converted_type: converted, logical_type: logical }) as Partial<SchemaElement>;
  if (name === 'STRING' || name === 'UTF8') return element('UTF8', { type: 'STRING' });
  if (name === 'UNKNOWN') return element(undefined, { type: 'NULL' });
  if (BOTH.test(name)) return element(name, { type: name });
  if (LOGICAL.test(name)) return element(undefined, { type: name });
  if (CONVERTED.test(name)) return element(name);
  if (name === 'DECIMAL') {
    const digits = { precision: Number(first), scale: Number(second ?? 0) };
    return { ...element(name, { type: name, ...digits }), ...digits };
  }
  if (!/^(TRUE|FALSE)$/.test(second)) return undefined;
  const isTrue = second === 'TRUE';
  if (name === 'INTEGER') return annotation(`${isTrue ? '' : 'U'}INT_${first}`);
  if (name !== 'TIME' && name !== 'TIMESTAMP') return undefined;
  const converted = first === 'NANOS' ? undefined : `${name}_${first}`;
  return element(converted, { type: name, unit: first, isAdjustedToUTC: isTrue });
}

export function parseMessageType(text: string): SchemaNode {
  const tokens = text.match(TOKEN) ?? [];
  let at = 0;
  const invalid = (problem: string): Error => new IllegalArgumentException(`Not a valid Parquet schema: ${problem}.`);
  const expect = (pattern: RegExp, what: string): string => {
    const token = tokens[at++];
    if (token !== undefined && pattern.test(token.toUpperCase())) return token;
    throw invalid(
      `expected ${what} after "${tokens.slice(Math.max(0, at - 5), at - 1).join(' ')}", not ${token ?? 'the end'}`,
    );
  };
  const accept = (token: string): boolean => tokens[at]?.toUpperCase() === token && ++at > 0;
  const word = (pattern: RegExp, what: string): string => expect(pattern, what).toUpperCase();
  const name = (): string => (/^".*"$/.test(tokens[at]) ? JSON.parse(tokens[at++]) : expect(BARE_NAME, 'a name'));
  const parenthesized = <T>(read: () => T): T | undefined => {
    if (!accept('(')) return undefined;
    const result = read();
    expect(/^\)$/, ')');
    return result;
  };

  const annotated = (): Partial<SchemaElement> => {
    const title = word(BARE_NAME, 'an annotation');
    const detail = (): string => word(/^(\d+|[A-Z]+)$/, 'a number or a word');
    const found = annotation(
      title,
      ...(parenthesized(() => (tokens[at + 1] === ',' ? [detail(), accept(',') ? detail() : ''] : [detail()])) ?? []),
    );
    if (found) return found;
    throw invalid(`the annotation ${title} is unknown, or lacks its parameters`);
  };

  const group = (): SchemaNode[] => {
    expect(/^\{$/, '{');
    const children = [field()];
    while (!accept('}')) children.push(field());
    const names = new Set<string>();
    for (const { element } of children)
      if (names.size === names.add(element.name).size) throw invalid(`two fields have the name ${element.name}`);
    accept(';');
    return children;
  };

  const field = (): SchemaNode => {
    const repetition = word(/^(REQUIRED|OPTIONAL|REPEATED)$/, 'required, optional or repeated');
    const type = accept('GROUP') ? undefined : word(TYPES, 'a type').replace('BINARY', 'BYTE_ARRAY');
    const length = parenthesized(() => Number(expect(/^[1-9]\d{0,8}$/, 'a length')));
    const element = {
      repetition_type: repetition,
      type,
      type_length: length,
      name: name(),
      ...parenthesized(annotated),
      field_id: accept('=') ? Number(expect(/^-?\d{1,9}$/, 'an id')) : undefined,
    } as SchemaElement;
    if (!type) return { element, children: group() };
    expect(/^;$/, ';');
    if (type === 'FIXED_LEN_BYTE_ARRAY' && !length) throw invalid(`${element.name} has no length`);
    if (meaningOf(element).kind === 'unfit') throw invalid(`the annotation of ${element.name} does not fit its type`);
    return { element, children: [] };
  };

  expect(/^MESSAGE$/, 'message');
  const root = { element: { name: name() }, children: group() };
  if (at < tokens.length) throw invalid(`${tokens[at]} follows its end`);
  return root;
}

export function printMessageType({ element, children }: SchemaNode): string {
  return `message ${printName(element)} {\n${children.map((child) => printField(child, '  ')).join('')}}\n`;
}

function printField({ element, children }: SchemaNode, indent: string): string {
  const { repetition_type: repetition = 'OPTIONAL', type = 'GROUP', type_length: length, field_id: id } = element;
  const typeName = type === 'FIXED_LEN_BYTE_ARRAY' ? `${type}(${length})` : type.replace('BYTE_ARRAY', 'BINARY');
  const title = printAnnotation(element);
  const head = `${indent}${`${repetition} ${typeName}`.toLowerCase()} ${printName(element)}${title ? ` (${title})` : ''}${id === undefined ? '' : ` = ${id}`}`;
  if (children.length === 0) return `${head};\n`;
  return `${head} {\n${children.map((child) => printField(child, `${indent}  `)).join('')}${indent}}\n`;
}

function printName({ name }: SchemaElement): string {
  return BARE_NAME.test(name) ? name : JSON.stringify(name);
}

function printAnnotation({
  logical_type: logical,
  converted_type: converted,
  ...older
}: SchemaElement): string | undefined {
  switch (logical?.type) {
    case 'DECIMAL':
      return `DECIMAL(${logical.precision},${logical.scale})`;
    case 'INTEGER':
      return `INTEGER(${logical.bitWidth},${logical.isSigned})`;
    case 'TIME':
    case 'TIMESTAMP':
      return `${logical.type}(${logical.unit},${logical.isAdjustedToUTC})`;
    case 'NULL':
      return 'UNKNOWN';
    case undefined:
      return converted === 'DECIMAL' ? `DECIMAL(${older.precision},${older.scale ?? 0})` : converted;
    default:
      return logical?.type;
  }
}
