import { ts } from 'ts-morph';
import { isTask, ROLE_OF_INTERFACE, ROLES } from '../analysis/callbacks.js';
import type { Component } from '../analysis/components.js';
import { type Code, code, join, typeArguments } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { argumentsOf, hasModifier, nameOf } from '../syntax.js';
import { addOverride } from './callbacks.js';
import { addedTypeParameters, losesConfigured, needsBase, oldNameOfType, typesOf } from './class-types.js';
import { renameMember } from './rename-member.js';
import { roleBeingPrinted } from './two-roles.js';

const GONE = new Set([...ROLE_OF_INTERFACE.keys(), 'JobConfigurable', 'Closeable']);

/** Turns `extends MapReduceBase implements Mapper<…>` into `extends Mapper<…>`, for every role and along each hierarchy. */
export function rewriteClassHeaders(plan: Plan): void {
  for (const component of plan.components.all) {
    const { node, base, extended } = component;
    if (base) plan.units.tie(node, base.node);
    if (!ts.isClassLike(node)) continue;
    const parent = extended && plan.api.classAt(extended.expression);
    const isRooted = base || needsBase(plan, component) || plan.api.oldName(parent) || !ROLES[component.role].base;
    if (!isRooted) {
      const message = `On the new API it must extend ${ROLES[component.role].base}, but it extends ${extended?.getText()}.`;
      plan.keep(extended as ts.Node, message, 'interfaces-and-context');
    }
    if (
      component.role === 'configurable' &&
      extended &&
      needsBase(plan, component) &&
      hasModifier(node, ts.ModifierFlags.Abstract) &&
      component.derived.length === 0
    )
      plan.keep(
        node,
        'Whether it is the base of mappers or of reducers is not known. Name the files of its subclasses too.',
      );
    rewriteHeritage(plan, component, node);
    if (losesConfigured(plan, component)) replaceConfigured(plan, component);
    if (isTask(component.role)) moveAsideClashes(plan, component);
    if (isTask(component.role) && ROLES[component.role].base) overrideJavaName(plan, node);
  }
  for (const { node, name } of plan.references) {
    const clause = node.parent.parent;
    if (name !== 'Closeable' || !ts.isHeritageClause(clause) || plan.components.declaredBy(clause.parent)) continue;
    if (clause.types.length > 1) plan.edit.removeItem(node.parent, clause.types);
    else plan.edit.range(clause, clause.pos, clause.end, '');
  }
  for (const call of plan.members.calls(
    'JobConf.setMapperClass',
    'JobConf.setReducerClass',
    'JobConf.setCombinerClass',
  )) {
    const declaration = argumentsOf(call)[0] && plan.api.symbolAt(argumentsOf(call)[0])?.valueDeclaration;
    if (declaration && ts.isFunctionDeclaration(declaration))
      plan.keep(declaration, 'It is a constructor function, and the new API needs a class.', 'interfaces-and-context');
  }
}

/** The new API's Mapper and Reducer have a `javaName`, which a class's own then overrides. */
function overrideJavaName(plan: Plan, node: ts.ClassLikeDeclaration): void {
  for (const member of node.members)
    if (nameOf(member) === 'javaName' && hasModifier(member, ts.ModifierFlags.Static)) addOverride(plan, member);
}

/** Gives a class the two methods that it had from Configured. */
function replaceConfigured(plan: Plan, component: Component): void {
  const { edit } = plan;
  const node = component.node as ts.ClassLikeDeclaration;
  edit.addFields(node, ['#configuration«!: @Configuration»;']);
  if (!component.member('setConf'))
    edit.addMember(node, 'setConf(conf«: @Configuration»)«: void» {\n  this.#configuration = conf;\n}');
  edit.addMember(node, 'getConf()«: @Configuration» {\n  return this.#configuration;\n}');
}

function rewriteHeritage(plan: Plan, component: Component, node: ts.ClassLikeDeclaration): void {
  const { extended, base, ownConstructor } = component;
  const gainsBase = needsBase(plan, component) && ROLES[component.role].base !== undefined;
  const parent = (): Code => {
    const role = roleBeingPrinted(component);
    const types = typesOf(plan, component, role);
    if (gainsBase) return [`@${ROLES[role].base}`, typeArguments(types)];
    if (needsBase(plan, component)) return undefined;
    if (!extended || !base || addedTypeParameters(plan, base).length === 0) return extended;
    return [extended.expression, typeArguments([...(extended.typeArguments ?? []), ...(types ?? [])])];
  };
  const interfaces = component.implemented.filter((type) => !GONE.has(oldNameOfType(plan, type) ?? ''));
  const clauses = (): Code => {
    const type = parent();
    return [type && code` extends ${type}`, interfaces.length > 0 && code` implements ${join(interfaces)}`];
  };

  const added = addedTypeParameters(plan, component);
  const children = node.getChildren();
  const head = children.findLast(
    (child) => child === node.name || [ts.SyntaxKind.ClassKeyword, ts.SyntaxKind.GreaterThanToken].includes(child.kind),
  ) as ts.Node;
  const brace = children.find((child) => child.kind === ts.SyntaxKind.OpenBraceToken) as ts.Node;
  if (node.typeParameters && added.length > 0) plan.edit.insert(node, node.typeParameters.end, code`, ${join(added)}`);
  // A brace on a line of its own stays there only while the clauses have theirs.
  const isAllman = !node
    .getText()
    .slice(head.end - node.getStart(), brace.pos - node.getStart())
    .includes('\n');
  const header = [!node.typeParameters && typeArguments(added), clauses, !isAllman && ' '];
  plan.edit.range(node, head.end, isAllman ? brace.pos : brace.getStart(), header, { anchor: node.getStart() });

  if (ownConstructor && gainsBase && !extended) plan.edit.prepend(ownConstructor, 'super();');
  for (const tag of ts.getJSDocImplementsTags(node))
    if (ROLE_OF_INTERFACE.has(oldNameOfType(plan, tag.class) ?? '')) plan.edit.replace(tag.tagName, 'extends');
}

/** The new base class would call, or be broken by, a member with one of its names. The old API never touched it. */
function moveAsideClashes(plan: Plan, component: Component): void {
  const reserved = component.role === 'runner' ? ['setup', 'cleanup', 'map'] : ['setup', 'cleanup', 'run'];
  const parameters = component.ownConstructor?.parameters.filter((each) =>
    ts.isParameterPropertyDeclaration(each, each.parent),
  );
  const assigned = [...(component.symbol.members?.values() ?? [])].flatMap(({ valueDeclaration: declaration }) =>
    declaration && ts.isBinaryExpression(declaration) ? [declaration] : [],
  );
  for (const member of [...component.members, ...(parameters ?? []), ...assigned]) {
    const name = nameOf(member) ?? '';
    if (!reserved.includes(ts.isMethodDeclaration(member) ? name.toLowerCase() : name)) continue;
    const to = `own${name[0].toUpperCase()}${name.slice(1)}`;
    renameMember(plan, member, to);
    const message = `${name} is now ${to}, since the new API would take it for a callback, which the old one did not.`;
    plan.guard(member, message, 'mappers-and-reducers');
  }
}
