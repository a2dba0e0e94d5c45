import { type ClassSymbol, type Field, isSource, type Method, membersBy, methodsOf, type Type } from './symbols.js';
import { type Bindings, bindingsOf, erasure, isObject, lineage, selfType, substitute } from './types.js';

/** A member as a type has it, with what that type makes of its class's type parameters. */
export interface Bound<M> {
  readonly member: M;
  readonly bindings: Bindings;
}

/** The field of this name that a type declares or inherits. */
export function findField(type: Type, name: string): Bound<Field> | undefined {
  for (const [depth, parent] of lineage(type).entries()) {
    const member = membersBy(parent.symbol, `field ${name}`)[0] as Field | undefined;
    if (member && (depth === 0 || !member.isPrivate)) return { member, bindings: bindingsOf(parent) };
  }
  return undefined;
}

/** The methods that a type declares or inherits, nearest first, overridden ones included. */
export function allMethods(type: Type, name?: string): Bound<Method>[] {
  return lineage(type).flatMap((parent, depth) =>
    (membersBy(parent.symbol, name === undefined ? 'method' : `method ${name}`) as Method[])
      .filter((method) => depth === 0 || !method.isPrivate)
      .filter((method) => depth === 0 || !method.isStatic || parent.symbol.kind !== 'interface')
      .map((member) => ({ member, bindings: bindingsOf(parent) })),
  );
}

/** The methods that can be called on a type: all of them, or those of one name. */
export function findMethods(type: Type, name?: string): Bound<Method>[] {
  const all = allMethods(type, name);
  const found = new Map<string, Bound<Method>[]>();
  for (const method of all) {
    const nearer = found.get(method.member.name) ?? [];
    if (!nearer.some((other) => hides(other, method))) found.set(method.member.name, [...nearer, method]);
  }
  return [...found.values()].flat();
}

function hides(nearer: Bound<Method>, method: Bound<Method>): boolean {
  return nearer.member.owner !== method.member.owner && sameSignature(nearer, method);
}

/** The types of a method's parameters. */
export function parameterTypes({ member, bindings }: Bound<Method>): Type[] {
  return member.parameters.map((parameter) => substitute(parameter.type, bindings));
}

/** Whether `method` overrides or implements `inherited`, given that one type has them both. */
export function sameSignature(method: Bound<Method>, inherited: Bound<Method>): boolean {
  const { name, parameters, owner } = inherited.member;
  if (method.member.name !== name || method.member.parameters.length !== parameters.length) return false;
  const own = parameterTypes(method).map(erasure);
  // The type arguments of `new Comparator<>() {…}` are whatever its methods take.
  const diamond = method.member.owner.name === '' && owner.typeParameters.length > 0;
  return (
    parameterTypes(inherited).every((type, i) => erasure(type) === own[i] || (diamond && type.kind === 'open')) ||
    parameters.every((parameter, i) => erasure(parameter.type) === own[i])
  );
}

/** The methods of supertypes that a method overrides, nearest first. */
export function overriddenBy(method: Method): Method[] {
  if (method.isStatic || method.isPrivate) return [];
  const own = { member: method, bindings: new Map() };
  return allMethods(selfType(method.owner), method.name)
    .filter((other) => other.member.owner !== method.owner && !other.member.isStatic && sameSignature(own, other))
    .map((other) => other.member);
}

/** The one abstract method of an interface that a lambda can implement. */
export function functionalMethod(type: Type): Bound<Method> | undefined {
  if (type.kind !== 'class' || type.symbol.kind !== 'interface') return undefined;
  const abstract = findMethods(type).filter(({ member }) => mustImplement(member));
  return abstract.length === 1 ? abstract[0] : undefined;
}

/** Whether a concrete class has to declare this method. Tables do not mark a functional interface's default methods. */
export function mustImplement(method: Method): boolean {
  const functional = method.owner.table?.functional;
  return method.isAbstract && (functional === undefined || functional === method.name);
}

/** Whether values of a type are plain functions in ported code. */
export function isFunctionType(type: Type): boolean {
  return type.kind === 'class' && type.symbol.table?.functional !== undefined;
}

/** Whether a value of this type is a function, or an object that may be passed on as one. */
export function mayBeFunction(type: Type): boolean {
  return lineage(type).some(isFunctionType);
}

/** A class's constructors; for one of the sources that declares none, the one that Java implies. */
export function constructorsOf(symbol: ClassSymbol): readonly Method[] {
  const declared = methodsOf(symbol, 'constructor');
  if (declared.length > 0 || !(isSource(symbol) || isObject(selfType(symbol)))) return declared;
  let implied = impliedConstructors.get(symbol);
  if (!implied) {
    const flags = { isStatic: false, isPrivate: false, isVariadic: false, isAbstract: false };
    const result = { type: selfType(symbol) };
    implied = { ...flags, kind: 'constructor', name: 'new', owner: symbol, typeParameters: [], parameters: [], result };
    impliedConstructors.set(symbol, implied);
  }
  return [implied];
}

const impliedConstructors = new WeakMap<ClassSymbol, Method>();
