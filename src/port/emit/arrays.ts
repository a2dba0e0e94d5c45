import type { Type } from '../../java-source/model/symbols.js';
import { arrayOf, isPrimitive, primitive, primitiveOf, simpleName } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { isWithinBounds } from '../analysis/bounds.js';
import { attempt, refuse } from '../problem.js';
import { helper, java } from './code.js';
import type { Context } from './context.js';
import { castPrimitive, primitiveCode, store, unbox } from './conversions.js';
import { isBytes, typeName } from './type-names.js';
import { asserted, rangeOf, type Value } from './value.js';

/** One place in an array. */
export interface Element {
  readonly array: Value;
  readonly index: string;
  readonly type: Type;
  /** Whether the index is certainly within bounds. */
  readonly isInBounds: boolean;
}

const ZEROS: Readonly<Record<string, string>> = { boolean: 'false', char: "'\\0'", long: '0n' };

/** The functions that read and write an element. `java/lang/array.ts` says why numbers have their own. */
const ACCESSORS: Readonly<Record<string, readonly [read: string, write: string]>> = {
  byte: ['byteAt', 'setByteAt'],
  short: ['intAt', 'setIntAt'],
  int: ['intAt', 'setIntAt'],
  float: ['doubleAt', 'setDoubleAt'],
  double: ['doubleAt', 'setDoubleAt'],
};

function accessorsOf(element: Type): readonly [read: string, write: string] {
  return (element.kind === 'primitive' && ACCESSORS[element.name]) || ['at', 'setAt'];
}

/** What a field or array element holds before it is assigned. A null is kept out of the type. */
export function defaultValue(type: Type): string {
  return type.kind === 'primitive' ? (ZEROS[type.name] ?? '0') : 'null!';
}

/** Translates the two halves of `array[index]`. */
export function element(cx: Context, node: SyntaxNode): Element {
  const array = cx.expression(node.get('array'));
  if (array.type.kind !== 'array') refuse(node, `a value of type ${simpleName(array.type)} is used as an array`);
  const position = node.get('index');
  const index = castPrimitive(unbox(cx.expression(position, primitive('int')), position), 'int');
  const know = (name: SyntaxNode): Value | undefined =>
    attempt(
      () => cx.with({ prelude: new Set() }).expression(name),
      () => undefined,
    );
  const isInBounds = isWithinBounds(node, rangeOf(index), know);
  return { array, index: index.code, type: array.type.element, isInBounds };
}

/** Reads an element. */
export function readElement({ array, index, type, isInBounds }: Element): Value {
  const bytes = isBytes(array.type);
  const code =
    isInBounds && !bytes ? `${asserted(array)}[${index}]` : helper(accessorsOf(type)[0], asserted(array), index);
  return {
    code,
    type,
    holders: array.holders,
    isPresent: array.isFull,
    nullable: type.kind === 'class' && primitiveOf(type) !== undefined,
  };
}

/** Writes an element. */
export function writeElement({ array, index, type, isInBounds }: Element, code: string): string {
  if (isInBounds) return `(${asserted(array)}[${index}] = ${code})`;
  return helper(accessorsOf(type)[1], asserted(array), index, code);
}

/** Translates `{a, b}`. */
export function arrayInitializer(cx: Context, node: SyntaxNode, type: Type | undefined): Value {
  if (type?.kind !== 'array') refuse(node, 'the type of this array is not known');
  const items = node.children
    .map((item) => store(cx, cx.expression(item, type.element), type.element, undefined, item))
    .join(', ');
  if (isBytes(type)) return { code: `Uint8Array.of(${items})`, type, isInferred: true };
  const isPlain = items !== '' && (type.element.kind === 'primitive' || typeName(cx, type.element) === 'string');
  return { code: `[${items}]`, type, isInferred: !isPlain };
}

/** Translates `new T[n]` and `new T[] {a, b}`. */
export function arrayCreation(cx: Context, node: SyntaxNode): Value {
  const sized = node.ofType('dimensions_expr');
  const unsized = (node.ofType('dimensions')[0]?.tokens.length ?? 0) / 2;
  const type = arrayOf(cx.resolve(node.get('type')), sized.length + unsized);
  const items = node.find('value');
  if (items) return arrayInitializer(cx, items, type);
  return newArray(
    cx,
    type,
    sized.map(({ children }) => primitiveCode(cx, children[children.length - 1], 'int')),
  );
}

/** A new array, with the lengths of its first dimensions. */
export function newArray(cx: Context, type: Type, [length, ...inner]: readonly string[]): Value {
  const { element } = type as Extract<Type, { kind: 'array' }>;
  if (isBytes(type)) return { code: helper('newBytes', length), type };
  if (isPrimitive(element, 'double') || isPrimitive(element, 'float'))
    return { code: helper('newDoubles', length), type };
  if (inner.length === 0)
    return { code: `${java('newArray')}<${typeName(cx, element)}>(${length}, ${defaultValue(element)})`, type };
  // Each length is evaluated once, before any row is made.
  const isPlain = inner.every((code) => /^\(*[\w.]+\)*$/.test(code));
  const names = inner.map((_, i) => `size${inner.length - i}_`);
  const rows = newArray(cx, element, isPlain ? inner : names).code;
  const made = (count: string): string => helper('newArrayOf', count, `() => ${rows}`);
  if (isPlain) return { code: made(length), type };
  const parameters = ['count_', ...names].map((name) => `${name}: number`);
  return { code: `((${parameters.join(', ')}) => ${made('count_')})(${[length, ...inner].join(', ')})`, type };
}
