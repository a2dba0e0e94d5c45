/** What a call, a library or the loading of a class may run. */
import { allMethods, constructorsOf, overriddenBy, sameSignature } from '../../java-source/model/members.js';
import {
  type Field,
  fieldsOf,
  isHadoop,
  isSource,
  type Method,
  methodsOf,
  type SourceClass,
} from '../../java-source/model/symbols.js';
import { isOpaque } from '../../java-source/model/typer.js';
import { isString, lineage, selfType } from '../../java-source/model/types.js';
import { mayHaveEffect, mentions } from '../../java-source/syntax/flow.js';
import { Families } from '../analysis/families.js';
import { passesForCallback } from '../analysis/lookalikes.js';
import { intendedCallback } from '../analysis/missed-callbacks.js';
import { runtimeNames } from '../emit/runtime-names.js';

/** A class and those of its supertypes that are in the sources. */
export function sourceLineage(symbol: SourceClass): SourceClass[] {
  return lineage(selfType(symbol))
    .map((type) => type.symbol)
    .filter(isSource);
}

/** Whether a class extends or implements one of Hadoop's. */
export function derivesFromHadoop(symbol: SourceClass): boolean {
  return lineage(selfType(symbol)).some((type) => isHadoop(type.symbol));
}

/** Whether a call of a method depends on the class of its receiver. */
export function isVirtual({ kind, isStatic, isPrivate }: Method): boolean {
  return kind === 'method' && !isStatic && !isPrivate;
}

/** The methods of the sources that calling `method` on an instance of `symbol` may run. */
export function implementations(symbol: SourceClass, method: Method): Method[] {
  const all = allMethods(selfType(symbol), method.name).filter(({ member }) => isVirtual(member));
  const called = all.find(({ member }) => member === method);
  const overrides = all.filter((each) => called && (each === called || sameSignature(each, called)));
  const [nearest] = overrides;
  const chosen = nearest?.member.owner.kind === 'interface' ? overrides : overrides.slice(0, 1);
  return chosen.map(({ member }) => member).filter(({ owner }) => isSource(owner));
}

/** The methods that a library may call on an instance of a class. */
export function callbacksOf(symbol: SourceClass): Method[] {
  const self = selfType(symbol);
  const own = sourceLineage(symbol)
    .flatMap((each) => methodsOf(each))
    .filter(isVirtual);
  const listed = [...new Set(own.map(({ name }) => name))]
    .flatMap((name) => allMethods(self, name))
    .filter(({ member }) => !isSource(member.owner))
    .flatMap(({ member }) => implementations(symbol, member));
  if (!derivesFromHadoop(symbol) || isOpaque(self)) return listed;
  // Hadoop may call what the tables do not list. Such a method is reported, so it has to be reached.
  const inherited = new Set(lineage(self).flatMap((type) => (isSource(type.symbol) ? [] : runtimeNames(type.symbol))));
  const isUnlisted = (method: Method): boolean =>
    (!!method.node?.has('@Override') || inherited.has(method.name)) && overriddenBy(method).length === 0;
  return [...listed, ...own.filter(isUnlisted)];
}

/** The methods that were probably meant as callbacks, which the report tells of. */
export function lookalikesOf(symbol: SourceClass): Method[] {
  if (!derivesFromHadoop(symbol)) return [];
  const families = new Families([symbol]);
  return methodsOf(symbol).filter(
    (method) =>
      intendedCallback(method, families) ||
      (!families.libraryMethod(method) && passesForCallback(method, method.name, symbol, families)),
  );
}

/** Whether a field's initializer may matter even if nothing reads the field. */
export function mayAct({ node }: Field): boolean {
  const value = node?.find('value');
  return node?.type === 'enum_constant' || (value !== undefined && mayHaveEffect(value));
}

/**
 * The same for a library's static field. Libraries hold many ready-made objects, which would bring in most of their
 * code. One matters unread only if making it uses a static of its class that can change, as entering a registry does.
 */
export function mayRegister(field: Field): boolean {
  const value = field.node?.find('value');
  if (!value || !mayAct(field)) return mayAct(field);
  const classes = sourceLineage(field.owner as SourceClass);
  const changing = classes
    .flatMap(fieldsOf)
    .filter((each) => each.isStatic && each !== field)
    .filter(({ isFinal, node }) => !isFinal || /^new\b|\bnew[A-Z]/.test(node?.find('value')?.text ?? 'new'))
    .filter(({ isFinal, type }) => !isFinal || (type.kind !== 'primitive' && !isString(type)));
  const calls = value.descendants().filter(({ type }) => /^(method_invocation|object_creation_expression)$/.test(type));
  const callees = calls.flatMap((call) => {
    if (call.name) return classes.flatMap((each) => methodsOf(each)).filter(({ name }) => name === call.name);
    return call.get('type').text.startsWith(field.owner.name) ? classes.flatMap(constructorsOf) : [];
  });
  const code = [...callees.map(({ node }) => node), ...calls.map((call) => call.find('object'))];
  return changing.some(({ name }) => code.some((region) => region && mentions(region, name)));
}
