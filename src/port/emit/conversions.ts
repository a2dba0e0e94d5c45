import { constructorsOf, isFunctionType } from '../../java-source/model/members.js';
import type { PrimitiveName, Slot, Type } from '../../java-source/model/symbols.js';
import { isSource } from '../../java-source/model/symbols.js';
import {
  isObject,
  isPrimitive,
  lineage,
  primitive,
  primitiveOf,
  simpleName,
  viewAs,
} from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { castConstant } from '../analysis/constants.js';
import { losesItemType } from '../analysis/unspecified.js';
import { refuse } from '../problem.js';
import { helper, java, quote } from './code.js';
import type { Context } from './context.js';
import { typeName } from './type-names.js';
import { reportItemsUnchecked } from './unchecked-casts.js';
import { asserted, primitiveValue, RANGES, rangeOf, spelt, type Value, within } from './value.js';

/** Integers that a float holds exactly. */
const EXACT_IN_FLOAT = [-(2 ** 24), 2 ** 24] as const;

/** A primitive or a box, as a primitive. A null throws. */
export function unbox(value: Value, node: SyntaxNode): Value & { type: { kind: 'primitive' } } {
  const name = primitiveOf(value.type);
  if (!name) refuse(node, `a value of type ${simpleName(value.type)} is used as a number or boolean`);
  const type = { kind: 'primitive', name } as const;
  if (value.type.kind === 'primitive') return { ...value, type };
  if (value.unboxed) return { ...value.unboxed, type };
  if (name === 'double' || name === 'float') return { code: `${asserted(value)}.${name}Value()`, type };
  return { code: value.nullable ? helper('nonNull', value.code) : value.code, type };
}

/** A primitive as its box; any other value as it is. */
export function box(cx: Context, value: Value): Value {
  if (value.type.kind !== 'primitive') return value;
  const type = cx.library.boxed(value.type);
  cx.facts.boxes.add(simpleName(type));
  const isWrapped = value.type.name === 'double' || value.type.name === 'float';
  return { code: isWrapped ? `${java(simpleName(type))}.valueOf(${value.code})` : value.code, type, unboxed: value };
}

/** Casts one primitive type to another. */
export function castPrimitive(value: Value, to: PrimitiveName): Value {
  const from = primitiveOf(value.type) ?? to;
  if (from === to) return value;
  const constant = value.constant === undefined ? undefined : castConstant(value.constant, from, to);
  // A character stays in sight, and a float keeps its short digits.
  const isPlain = from !== 'char' && !(to === 'float' && from === 'double');
  if (constant !== undefined && value.isSpelt && isPlain) {
    const sameNumber = constant === value.constant;
    return sameNumber ? { ...value, type: primitive(to) } : spelt(constant, primitive(to));
  }
  const cast = castAtRunTime(value, from, to);
  return {
    ...cast,
    constant,
    isNarrow: value.isNarrow && (cast.asNumber ?? cast.code) === (value.asNumber ?? value.code),
  };
}

function castAtRunTime(value: Value, from: PrimitiveName, to: PrimitiveName): Value {
  const { code, asNumber } = value;
  const range = rangeOf(value);
  const viaInt = (int: string, more?: Partial<Value>): Value => castPrimitive(primitiveValue('int', int, more), to);
  if (from === 'char') return viaInt(`${code}.charCodeAt(0)`, { range: RANGES.char });
  if (from === 'float' || from === 'double') {
    if (to === 'double') return primitiveValue(to, code);
    if (to === 'float') return primitiveValue(to, `Math.fround(${code})`);
    return to === 'long' ? primitiveValue(to, helper('doubleToLong', code)) : viaInt(helper('doubleToInt', code));
  }
  if (from === 'long') {
    if (to === 'double') return primitiveValue(to, asNumber ?? helper('longToDouble', code));
    if (to === 'float') return primitiveValue(to, helper('longToFloat', code));
    const isWithin = within(range, RANGES.int);
    return viaInt((isWithin && asNumber) || helper('longToInt', code), isWithin ? { range } : {});
  }
  if (to === 'long') return primitiveValue(to, `BigInt(${code})`, { asNumber: code, range });
  if (to === 'char') return primitiveValue(to, helper('toChar', code));
  if (to === 'float') return primitiveValue(to, within(range, EXACT_IN_FLOAT) ? code : `Math.fround(${code})`);
  if (to === 'double') return primitiveValue(to, code);
  if (within(range, RANGES[to])) return primitiveValue(to, code, { range });
  return primitiveValue(to, helper(to === 'byte' ? 'toByte' : 'toShort', code));
}

/** Converts a value as an assignment to `type` does. */
export function convert(cx: Context, value: Value, type: Type, node: SyntaxNode): Value {
  if (type.kind === 'primitive') return castPrimitive(unbox(value, node), type.name);
  if (value.type.kind === 'primitive') return box(cx, castPrimitive(value, primitiveOf(type) ?? value.type.name));
  const method = type.kind === 'class' ? type.symbol.table?.functional : undefined;
  if (method && value.type.kind !== 'null' && value.type.kind !== 'open' && !isFunctionType(value.type)) {
    const object = isObject(value.type) ? `(${value.code} as { ${method}: ${typeName(cx, type)} })` : asserted(value);
    return { code: helper('asFunction', object, quote(method)), type, nullable: value.nullable };
  }
  if (!isMixedIn(value.type, type)) return value;
  const { nullable, holders, reuse } = value;
  return {
    code: `(${value.code} as unknown as ${typeName(cx, type)}${nullable ? ' | null' : ''})`,
    type,
    nullable,
    holders,
    reuse,
  };
}

/** Whether a type of the sources is one of the JDK's collections only by `mixIn`, which TypeScript does not see. */
export function isMixedIn(from: Type, to: Type): boolean {
  if (
    to.kind !== 'class' ||
    !/^java\.util\.(\w*(Collection|List|Set|Map|Queue|Deque)|Map\.Entry|ListIterator)$/.test(to.symbol.qualifiedName)
  )
    return false;
  const providers = lineage(from).filter((type) => viewAs(type, to.symbol));
  const [nearest] = providers;
  return (
    !!nearest &&
    isSource(nearest.symbol) &&
    !providers.some(({ symbol }) => !isSource(symbol) && symbol.kind === 'class')
  );
}

/**
 * The code that puts a value in a variable, parameter or result. One of the sources learns that it may be null; any
 * other place takes the null without admitting it in its type.
 */
export function store(cx: Context, value: Value, type: Type, slot: Slot | undefined, node: SyntaxNode): string {
  const converted = convert(cx, value, type, node);
  const shared = slot && cx.program.families.shared(slot);
  if (shared?.nullable === undefined && losesItemType(value.type, type, value.source)) reportItemsUnchecked(cx, node);
  if (shared?.held && isPrimitive(type, 'long')) {
    return converted.asNumber ?? (shared.held === 'native' ? `Number(${converted.code})` : converted.code);
  }
  // Only a library's own `Class` parameter is declared to take a class that cannot be made without arguments.
  const isLibrarySlot = shared?.nullable !== undefined && shared.type.kind !== 'variable';
  if (value.isClassLiteral && !isLibrarySlot && !isInstantiable(value.type)) {
    return `(${value.code} as unknown as ${typeName(cx, value.type)})`;
  }
  if (shared?.held) return converted.asArray ?? `[...${asserted(converted)}]`;
  if (shared && value.variable && cx.facts.readsInput.has(shared)) noteReadsInput(cx, value);
  if (!converted.nullable || shared?.nullable) return converted.code;
  if (shared && shared.nullable === undefined) {
    cx.facts.nullable.add(shared);
    return converted.code;
  }
  if (primitiveOf(type) && value.type.kind === 'null') cx.facts.traits.add('stores null boxes');
  return asserted(converted);
}

/** Whether `new` with no arguments makes the `T` of a `Class<T>`, as TypeScript's `Class` demands. */
function isInstantiable(type: Type): boolean {
  const named = type.kind === 'class' ? type.args[0] : undefined;
  if (named?.kind !== 'class') return true;
  const { symbol } = named;
  if (symbol.kind === 'enum' || symbol.kind === 'interface' || symbol.node?.has('abstract')) return false;
  // The class that stands for a box or a string does not have the type of its values.
  if (symbol.table?.test) return false;
  return constructorsOf(symbol).some(({ parameters }) => parameters.length === 0);
}

/** Notes that a task's context is asked for its input. */
export function noteReadsInput(cx: Context, context: Value): void {
  if (context.variable) cx.facts.readsInput.add(cx.program.families.shared(context.variable));
}

/** Translates an expression as a value of a primitive type. */
export function primitiveCode(cx: Context, node: SyntaxNode, name: PrimitiveName): string {
  return castPrimitive(unbox(cx.expression(node, primitive(name)), node), name).code;
}

/** Code that a template literal turns into the text that Java's `+` would. */
export function printable(cx: Context, value: Value, node: SyntaxNode): string {
  const { type, code } = value;
  if (type.kind === 'primitive') {
    if (type.name === 'double' || type.name === 'float') return helper(`${type.name}ToString`, code);
    return value.asNumber ?? code;
  }
  if (type.kind === 'array') cx.warn(node, 'an array is joined to a string, where Java prints its address');
  const hasOwnText = type.kind === 'class' && !isObject(type) && !isFunctionType(type) && type.symbol.name !== 'Class';
  return hasOwnText || type.kind === 'null' ? code : helper('str', code);
}
