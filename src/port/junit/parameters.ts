/** The arguments of JUnit 5's parameterized tests, as Java code. */
import type { Method, Type } from '../../java-source/model/symbols.js';
import { erasure, isString, primitiveOf } from '../../java-source/model/types.js';
import { textOfLiteral } from '../../java-source/syntax/literals.js';
import { type Annotation, annotationsOf } from './annotations.js';

/** Argument lists that are spelt out; code that gives them as rows; or why they cannot be had. */
export type Arguments = { lists: string[][] } | { rows: string } | { unsupported: string };

/** The arguments that each source annotation of a test gives. */
export function argumentsOf(test: Method): Arguments[] {
  const sources = annotationsOf(test.node).filter(({ name, junit }) => junit && name.endsWith('Source'));
  if (sources.length === 0) return [{ unsupported: `${test.name} has no source of arguments` }];
  return sources.map(
    (source) => fromSource(source, test) ?? { unsupported: `this form of @${source.name} is not supported` },
  );
}

/** A Java string literal. */
export function literal(text: string): string {
  return JSON.stringify(text);
}

/** The items of `row`, cast to these types. */
export function castsOf(types: readonly Type[]): string[] {
  return types.map((type, i) => `(${erasure(type)}) row[${i}]`);
}

function fromSource({ name, elements }: Annotation, test: Method): Arguments | undefined {
  const types = test.parameters.map(({ type }) => type);
  const items = [...elements.values()].flat();
  const texts = items.every(({ type }) => type === 'string_literal')
    ? items.map(({ text }) => textOfLiteral(text))
    : undefined;
  const isPlain = elements.size === 0 || (elements.size === 1 && elements.has('value'));
  if (types.length === 0) return undefined;
  switch (name) {
    case 'ValueSource':
      return texts
        ? converted(
            texts.map((text) => [text]),
            types,
          )
        : { lists: items.map(({ text }) => [text]) };
    case 'CsvSource':
      return isPlain && texts ? converted(texts.map(cellsOf), types) : undefined;
    case 'NullSource':
    case 'EmptySource':
    case 'NullAndEmptySource':
      return converted([...(name.includes('Null') ? [[null]] : []), ...(name.includes('Empty') ? [['']] : [])], types);
    case 'EnumSource':
      return isPlain ? { rows: `${erasure(types[0])}.values()` } : undefined;
    case 'MethodSource': {
      const [factory = test.name, ...more] = texts ?? [''];
      return more.length === 0 && /^[\w$]+$/.test(factory) ? { rows: `${factory}()` } : undefined;
    }
    default:
      return undefined;
  }
}

/** The cells of a line of `@CsvSource`. An empty one is null, unless it is quoted. */
function cellsOf(line: string): (string | null)[] {
  return Array.from(`${line},`.matchAll(/\s*(?:'((?:[^']|'')*)'\s*|([^,]*)),/gy), ([, quoted, bare]) =>
    quoted === undefined ? bare.trim() || null : quoted.replaceAll("''", "'"),
  );
}

function converted(rows: readonly (string | null)[][], types: readonly Type[]): Arguments | undefined {
  const lists = rows.map((row) => types.map((type, i) => (i < row.length ? cellCode(row[i], type) : undefined)));
  return lists.flat().includes(undefined) ? undefined : { lists: lists as string[][] };
}

/** Code for a cell as a parameter of this type takes it. */
function cellCode(cell: string | null, type: Type): string | undefined {
  if (cell === null) return type.kind === 'primitive' ? undefined : 'null';
  if (isString(type)) return literal(cell);
  if (type.kind === 'class' && type.symbol.kind === 'enum') return `${erasure(type)}.valueOf(${literal(cell)})`;
  const name = primitiveOf(type);
  if (name === 'boolean') return /^(true|false)$/i.test(cell) ? cell.toLowerCase() : undefined;
  if (name === 'char') return cell.length === 1 ? `${literal(cell)}.charAt(0)` : undefined;
  if (name === 'double' || name === 'float') return /^-?\d+(\.\d+)?$/.test(cell) ? cell + name[0] : undefined;
  if (!name || !/^-?(0|[1-9]\d*)$/.test(cell)) return undefined;
  return name === 'long' ? `${cell}L` : name === 'int' ? cell : `(${name}) ${cell}`;
}
