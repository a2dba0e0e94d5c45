import { ts } from 'ts-morph';
import type { Holder } from '../../../api-map/callbacks.js';
import { isTask, ROLE_OF_INTERFACE, ROLES, type Role } from '../analysis/callbacks.js';
import type { Component } from '../analysis/components.js';
import { type Code, code, typeArguments } from '../editing/code.js';
import type { Plan } from '../plan.js';

/** The old API's name for what a heritage clause or a type annotation refers to. */
export function oldNameOfType({ api }: Plan, type: ts.Node): string | undefined {
  const name = ts.isExpressionWithTypeArguments(type) ? type.expression : ts.isTypeReferenceNode(type) && type.typeName;
  return name ? api.oldName(api.symbolAt(name)) : undefined;
}

/** Whether the class has yet to be given its role's base class. */
export function needsBase(plan: Plan, component: Component): boolean {
  const { extended } = component;
  return !extended || oldNameOfType(plan, extended) === 'MapReduceBase' || losesConfigured(plan, component);
}

/** Whether the class extends Configured, and must give that up for its role's base class. */
export function losesConfigured({ api }: Plan, { extended, role }: Component): boolean {
  const parent = extended && api.classAt(extended.expression);
  return parent?.name === 'Configured' && api.isCurrent(parent) && ROLES[role].base !== undefined;
}

/** The key and value types that a class states itself, in its `implements` clause or its main callback. */
function statedTypes(plan: Plan, component: Component, role: Role): readonly Code[] | undefined {
  const clause = component.implemented.find((type) => ROLE_OF_INTERFACE.get(oldNameOfType(plan, type) ?? '') === role);
  if (clause) return clause.typeArguments ?? [];
  const [key, value, output] = component.method(ROLES[role].mark)?.parameters.map(({ type }) => type) ?? [];
  if (!component.method(ROLES[role].mark)) return undefined;
  const inner = (type: ts.TypeNode | undefined, i: number): Code =>
    (type && ts.isTypeReferenceNode(type) && type.typeArguments?.[i]) ?? 'unknown';
  if (role === 'partitioner') return [key ?? 'unknown', value ?? 'unknown'];
  if (role === 'runner') return [inner(key, 0), inner(key, 1), inner(value, 0), inner(value, 1)];
  if (!isTask(role)) return role === 'committer' ? [] : ['unknown', 'unknown'];
  const input = role === 'reducer' ? inner(value, 0) : value;
  return [key ?? 'unknown', input ?? 'unknown', inner(output, 0) || 'unknown', inner(output, 1) || 'unknown'];
}

/** The type parameters that a base class gains because only its subclasses know their keys and values. */
export function addedTypeParameters(plan: Plan, component: Component): string[] {
  const { chain, role } = component;
  const isKnown = chain.some((link) => link.roles.some((each) => statedTypes(plan, link, each)));
  if (isKnown || !needsBase(plan, chain[chain.length - 1]) || !ROLES[role].base || role === 'committer') return [];
  const own = ts.isClassLike(component.node) ? (component.node.typeParameters ?? []) : [];
  const names = isTask(role) ? ['KIn', 'VIn', 'KOut', 'VOut'] : ['K', 'V'];
  return names.map((name) => (own.some((parameter) => parameter.name.text === name) ? `${name}2` : name));
}

/** The key and value types of a class, as far as its own file can name them. */
export function typesOf(plan: Plan, component: Component, role: Role): readonly Code[] | undefined {
  const added = addedTypeParameters(plan, component);
  if (added.length > 0) return added;
  const visible = component.chain.filter(
    (link) =>
      link === component ||
      (link.node.getSourceFile() === component.node.getSourceFile() &&
        ts.isClassLike(link.node) &&
        !link.node.typeParameters),
  );
  return visible.map((link) => statedTypes(plan, link, role)).find(Boolean);
}

/** One of the types that can take a JobConf's place, with its type arguments. */
export function holderType(holder: Holder, types: readonly Code[] = []): Code {
  const all = [0, 1, 2, 3].map((i) => types[i] ?? 'unknown');
  if (holder === 'MapContext') return code`@MapContext${typeArguments(all)}`;
  return holder === 'Context' ? code`@Context${typeArguments(all.slice(2))}` : `@${holder}`;
}
