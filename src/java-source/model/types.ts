import type { ClassSymbol, ClassType, PrimitiveName, Type, TypeVariable } from './symbols.js';

/** What type variables stand for. */
export type Bindings = ReadonlyMap<TypeVariable, Type>;

/** The box of each primitive type, in `java.lang`. */
export const BOXES: Readonly<Record<PrimitiveName, string>> = {
  boolean: 'Boolean',
  byte: 'Byte',
  short: 'Short',
  char: 'Character',
  int: 'Integer',
  long: 'Long',
  float: 'Float',
  double: 'Double',
  void: 'Void',
};

const UNBOXED = new Map(Object.entries(BOXES).map(([name, box]) => [`java.lang.${box}`, name as PrimitiveName]));
const WIDENING: readonly PrimitiveName[] = ['byte', 'short', 'int', 'long', 'float', 'double'];

/** The type of `null`. */
export const NULL: Type = { kind: 'null' };
/** A type that is not known, or not yet. */
export const OPEN: Type = { kind: 'open' };

/** The primitive type of this name. */
export function primitive(name: PrimitiveName): Type {
  return { kind: 'primitive', name };
}

/** An array of `element` with as many dimensions. */
export function arrayOf(element: Type, dimensions = 1): Type {
  return dimensions === 0 ? element : { kind: 'array', element: arrayOf(element, dimensions - 1) };
}

/** A class type; raw if no arguments are given. */
export function classType(symbol: ClassSymbol, args: readonly Type[] = []): ClassType {
  return { kind: 'class', symbol, args };
}

/** The type of `this` within a class. */
export function selfType(symbol: ClassSymbol): ClassType {
  return classType(symbol, symbol.typeParameters);
}

/** The name of a type's erasure: `int`, `java.lang.String`, `char[]`. */
export function erasure(type: Type): string {
  switch (type.kind) {
    case 'class':
      return type.symbol.qualifiedName;
    case 'array':
      return `${erasure(type.element)}[]`;
    case 'variable':
      return erasure(type.bounds()[0] ?? OPEN);
    case 'open':
      return 'java.lang.Object';
    case 'null':
      return 'null';
    default:
      return type.name;
  }
}

/** A type's erasure without package or outer classes, for messages and names. */
export function simpleName(type: Type): string {
  return erasure(type).replace(/.*\./, '');
}

/** Whether a type is the given primitive. */
export function isPrimitive(type: Type, name: PrimitiveName): boolean {
  return type.kind === 'primitive' && type.name === name;
}

/** Whether a type is `String`. */
export function isString(type: Type): boolean {
  return erasure(type) === 'java.lang.String';
}

/** Whether a type says nothing of its values but that they are objects. */
export function isObject(type: Type): boolean {
  return erasure(type) === 'java.lang.Object';
}

/** The primitive that a type is, or is the box of. */
export function primitiveOf(type: Type): PrimitiveName | undefined {
  return type.kind === 'primitive' ? type.name : UNBOXED.get(erasure(type));
}

/** Whether `from` is `to`, or widens to it. */
function widens(from: PrimitiveName, to: PrimitiveName): boolean {
  const rank = WIDENING.indexOf(from === 'char' ? 'int' : from);
  return from === to || (rank >= 0 && rank <= WIDENING.indexOf(to));
}

/** The type in which Java does arithmetic on these operands. */
export function promoted(...operands: PrimitiveName[]): PrimitiveName {
  return (['double', 'float', 'long'] as const).find((name) => operands.includes(name)) ?? 'int';
}

/** Replaces type variables. */
export function substitute(type: Type, bindings: Bindings): Type {
  switch (type.kind) {
    case 'variable':
      return bindings.get(type) ?? type;
    case 'array':
      return arrayOf(substitute(type.element, bindings));
    case 'class':
      return classType(
        type.symbol,
        type.args.map((arg) => substitute(arg, bindings)),
      );
    default:
      return type;
  }
}

/** Whether a type or any type within it passes a test. */
export function containsType(type: Type, test: (part: Type) => boolean): boolean {
  if (test(type)) return true;
  if (type.kind === 'array') return containsType(type.element, test);
  return type.kind === 'class' && type.args.some((arg) => containsType(arg, test));
}

/** Whether part of a type is still unknown. */
export function isPartial(type: Type): boolean {
  return containsType(type, (part) => part.kind === 'open');
}

/** What a class type makes of its class's parameters. Those of a raw type are open. */
export function bindingsOf(type: ClassType): Bindings {
  return new Map(type.symbol.typeParameters.map((parameter, i) => [parameter, type.args[i] ?? OPEN]));
}

const lineages = new WeakMap<ClassSymbol, ClassType[]>();

/** A type as each class and interface that it is: itself, its superclasses, its interfaces, and `Object` last. */
export function lineage(type: Type): ClassType[] {
  if (type.kind === 'variable') return type.bounds().flatMap(lineage);
  if (type.kind !== 'class') return [];
  const bindings = bindingsOf(type);
  const inherited = ancestry(type.symbol).map((parent) => substitute(parent, bindings) as ClassType);
  return [type, ...inherited];
}

function ancestry(symbol: ClassSymbol): ClassType[] {
  let found = lineages.get(symbol);
  if (!found) {
    // Sources that do not compile may inherit in a circle.
    lineages.set(symbol, []);
    const all = symbol.supertypes().flatMap(lineage);
    const rank = (parent: ClassType): number => (isObject(parent) ? 2 : Number(parent.symbol.kind === 'interface'));
    found = all.filter((parent, i) => all.findIndex((other) => other.symbol === parent.symbol) === i);
    found.sort((a, b) => rank(a) - rank(b));
    lineages.set(symbol, found);
  }
  return found;
}

/** A type seen as one of its supertypes, with that one's arguments. */
export function viewAs(type: Type, symbol: ClassSymbol): ClassType | undefined {
  return lineage(type).find((parent) => parent.symbol === symbol);
}

/** A type seen as the supertype with this qualified name. */
export function viewAsNamed(type: Type, qualifiedName: string): ClassType | undefined {
  return lineage(type).find((parent) => parent.symbol.qualifiedName === qualifiedName);
}

/** The class that a class extends, unless that is `Object`. */
export function superclassOf(symbol: ClassSymbol): ClassType | undefined {
  const [first] = ancestry(symbol);
  return first && first.symbol.kind !== 'interface' && !isObject(first) ? first : undefined;
}

/** Subtyping between erasures, which is all that choosing among overloads needs. */
export function isSubtype(from: Type, to: Type): boolean {
  if (from.kind === 'primitive' || to.kind === 'primitive') {
    return from.kind === 'primitive' && to.kind === 'primitive' && widens(from.name, to.name);
  }
  if (to.kind === 'null') return from.kind === 'null';
  if (from.kind === 'null' || isObject(to)) return true;
  if (to.kind === 'variable') return from === to || isSubtype(from, to.bounds()[0]);
  if (to.kind === 'foreign') return erasure(from) === to.name;
  if (from.kind !== 'array') return to.kind === 'class' && viewAs(from, to.symbol) !== undefined;
  if (to.kind !== 'array') return false;
  const exact = from.element.kind === 'primitive' || to.element.kind === 'primitive';
  return exact ? erasure(from) === erasure(to) : isSubtype(from.element, to.element);
}

/** The nearest type that two reference types share. */
export function commonType(a: Type, b: Type): Type {
  if (a.kind === 'null' || b.kind === 'null') return a.kind === 'null' ? b : a;
  if (isSubtype(b, a)) return refine(a, b);
  if (isSubtype(a, b)) return refine(b, a);
  if (a.kind === 'array' && b.kind === 'array' && a.element.kind !== 'primitive' && b.element.kind !== 'primitive')
    return arrayOf(commonType(a.element, b.element));
  return lineage(a).find((parent) => isSubtype(b, parent)) ?? OPEN;
}

/** Fills the unknown parts of `type` from a related type. */
export function refine(type: Type, from: Type): Type {
  if (type.kind === 'open') return from;
  if (type.kind === 'array' && from.kind === 'array') return arrayOf(refine(type.element, from.element));
  if (type.kind !== 'class' || from.kind !== 'class' || !isPartial(type)) return type;
  const known = viewAs(from, type.symbol)?.args ?? argumentsFromSupertype(type.symbol, from);
  return classType(
    type.symbol,
    type.args.map((arg, i) => refine(arg, known[i] ?? OPEN)),
  );
}

/** The arguments that a class must have to be a `supertype`. */
function argumentsFromSupertype(symbol: ClassSymbol, supertype: ClassType): Type[] {
  const view = viewAs(selfType(symbol), supertype.symbol);
  return symbol.typeParameters.map((parameter) => supertype.args[view?.args.indexOf(parameter) ?? -1] ?? OPEN);
}
