import { type Bound, findField } from '../../java-source/model/members.js';
import {
  type ClassSymbol,
  type Constant,
  type Field,
  isSource,
  type Member,
  type Type,
} from '../../java-source/model/symbols.js';
import { isString, primitiveOf, selfType, simpleName, substitute, viewAs } from '../../java-source/model/types.js';
import { targetOf } from '../../java-source/syntax/flow.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { isKnownNonNull, isNarrowedField } from '../analysis/nullness.js';
import { accessStatic, isStaticField, mayBeRefilled, reuseOf } from '../analysis/sharing.js';
import { attempt, refuse, unknown } from '../problem.js';
import { capture } from './captures.js';
import { Context, type Local } from './context.js';
import { convert } from './conversions.js';
import { applyTemplate, resultOf } from './templates.js';
import { classValue } from './type-names.js';
import { asserted, hasEffect, LENGTHS, preceded, primitiveValue, spelt, type Value } from './value.js';

/** What stands before a dot: a value, or else a class. A package is a foreign type until more of the name is read. */
export type Qualifier = Value | { readonly code?: undefined; readonly type: Type };

/** The methods that take an enum constant as the name of a counter. */
const COUNTER_METHODS = /^(getCounter|incrCounter|findCounter)$/;

/** Translates a name, a field access, or any other expression that may stand before a dot. */
export function qualifier(cx: Context, node: SyntaxNode): Qualifier {
  const { types } = cx.program.sources;
  if (node.type === 'identifier') {
    return simpleReference(cx, node) ?? { type: types.lookUp(node.text, node) ?? { kind: 'foreign', name: node.text } };
  }
  if (node.type === 'super') return superValue(cx, node);
  if (node.type !== 'field_access')
    return /_type$|type_identifier$/.test(node.type) ? { type: cx.resolve(node) } : cx.expression(node);
  const name = node.get('field').text;
  // Fields are not virtual, and hidden ones have names of their own.
  const before = qualifier(cx, node.get('object'));
  const owner = before.code === 'super' ? { ...before, code: 'this' } : before;
  if (name === 'this' && owner.type.kind === 'class') return thisOf(cx, owner.type.symbol, node, true);
  if (owner.code !== undefined && owner.type.kind === 'array' && name === 'length') {
    return primitiveValue('int', `${asserted(owner)}.length`, { range: LENGTHS });
  }
  const field = findField(owner.type, name);
  if (field) return fieldValue(cx, field, owner.code === undefined ? undefined : owner, node);
  if (owner.code === undefined && owner.type.kind === 'foreign')
    return { type: types.qualified(`${owner.type.name}.${name}`, node) };
  const nested = owner.code === undefined ? types.memberType(owner.type, name) : undefined;
  return nested ? { type: nested } : refuse(node, unknownMember(owner.type, name));
}

/** Translates a name or a field access that must be a value. */
export function reference(cx: Context, node: SyntaxNode): Value {
  const found = qualifier(cx, node);
  return found.code === undefined ? refuse(node, unknown(node.text)) : found;
}

/** Says that a class, or a member of one, is not known. */
export function unknownMember(owner: Type, member?: string): string {
  return unknown(owner.kind === 'foreign' ? owner.name : `${simpleName(owner)}.${member}`);
}

/** The local variable of this name, unless a field hides it. */
export function findLocal(cx: Context, name: string): Local | undefined {
  for (const { locals, symbol } of cx.at.scope.chain()) {
    if (symbol && findField(selfType(symbol), name)) return undefined;
    if (locals.has(name)) return locals.get(name);
  }
  return undefined;
}

/** The code for a local variable, which may be one of the code around an anonymous class. */
export function localCode(cx: Context, { variable, code }: Local): string {
  const { scope } = cx.at;
  const home = scope.ofClass();
  const isAround =
    home.isDefinedOnce &&
    scope
      .chain()
      .find(({ locals }) => locals.has(variable.name))
      ?.ofClass() !== home;
  return isAround ? capture(cx, home, variable) : code;
}

function simpleReference(cx: Context, node: SyntaxNode): Value | undefined {
  const name = node.text;
  const local = findLocal(cx, name);
  if (local) {
    const { variable, known } = local;
    const code = localCode(cx, local);
    const nullable = cx.program.isNullable(variable) && !isKnownNonNull(node, cx.facts.nullable);
    const holders = [variable, ...cx.facts.aliases.get(variable)];
    const reuse = reuseOf(cx, variable);
    return { ...known, code, type: variable.type, source: node, variable, nullable, holders, reuse };
  }
  for (const { symbol } of cx.at.scope.chain()) {
    const field = symbol && findField(selfType(symbol), name);
    if (field) return fieldValue(cx, field, field.member.isStatic ? undefined : thisOf(cx, symbol, node, true), node);
  }
  const imported = cx.program.sources.types
    .staticImports(name, node)
    .map((type) => findField(type, name))
    .find(Boolean);
  return imported && fieldValue(cx, imported, undefined, node);
}

/** Translates the use of a field. */
export function fieldValue(cx: Context, bound: Bound<Field>, receiver: Value | undefined, node: SyntaxNode): Value {
  const field = bound.member;
  const type = substitute(field.type, bound.bindings);
  const target = field.isStatic ? undefined : (receiver ?? refuse(node, `${field.name} is not static`));
  // Java evaluates the object before a static field's name, and then ignores it.
  const ignored = field.isStatic && hasEffect(receiver) ? receiver : undefined;
  if (!isSource(field.owner)) {
    const code = applyTemplate(cx, field, { receiver: target, args: [], passed: [], type }, node);
    return preceded(ignored, {
      ...resultOf(cx, field, code, type),
      constant: field.constant,
      isNarrow: field.constant !== undefined,
      variable: field,
    });
  }
  expose(cx, field);
  if (field.node?.type === 'enum_constant' && !namesCounter(node)) cx.facts.richEnums.add(field.owner);
  const isWritten = node.parent && targetOf(node.parent) === node;
  if (isStaticField(field as Member & Field) && !isWritten) accessStatic(cx, field, 'read', node);
  const constant = constantOf(cx, field);
  const nullable = cx.program.isNullable(field);
  if (field.isStatic && field.owner.name === '') {
    // The class has no name to reach the field by.
    return constant === undefined
      ? refuse(node, 'a static field of an anonymous class must be a constant')
      : spelt(constant, type);
  }
  const holder = target ? asserted(target) : classValue(cx, field.owner);
  return {
    // The effect goes with the class, so that the field can still be assigned.
    code: `${ignored ? `(void ${ignored.code}, ${holder})` : holder}.${cx.names.ofMember(field)}`,
    type,
    constant: ignored ? undefined : constant,
    isNarrow: constant !== undefined,
    nullable,
    isTested: nullable && (field.isStatic || holder === 'this') && !ignored && isNarrowedField(node, cx.facts.nullable),
    variable: field,
    holders: target ? target.holders : [field],
    reuse: mayBeRefilled(type) ? target?.reuse : undefined,
  };
}

/** Notes the use of a member. Java's `private` reaches across a whole top-level class, and TypeScript's only across one class's body. */
export function expose(cx: Context, member: Member): void {
  cx.facts.needed.add(member);
  const isInside = cx.at.owner === member.owner && !cx.at.isOutside;
  if (member.isPrivate && !isInside) cx.facts.exposed.add(member);
}

function namesCounter(node: SyntaxNode): boolean {
  const call = node.parent?.type === 'argument_list' ? node.parent.parent : undefined;
  return (
    call?.type === 'method_invocation' && COUNTER_METHODS.test(call.name ?? '') && call.find('object') !== undefined
  );
}

/** The value of a field that Java counts as a constant. */
export function constantOf(cx: Context, field: Field): Constant | undefined {
  const { constants } = cx.program;
  const initializer = field.node?.find('value');
  const mayBeConstant = field.isFinal && (field.type.kind === 'primitive' || isString(field.type));
  if (!mayBeConstant || !initializer || !isSource(field.owner)) return undefined;
  if (!constants.has(field)) {
    constants.set(field, undefined);
    const home =
      field.owner === cx.at.owner && field.owner.placement === 'local'
        ? cx
        : Context.of(cx.program, cx.grammar, field.owner, field);
    const evaluate = (): Constant | undefined =>
      convert(home, home.expression(initializer), field.type, initializer).constant;
    constants.set(
      field,
      attempt(evaluate, () => undefined),
    );
  }
  return constants.get(field);
}

/** The nearest `this` that is an instance of a class, or with `exactly`, that is of the class itself. */
export function thisOf(cx: Context, target: ClassSymbol, node: SyntaxNode, exactly = false): Value {
  let code = 'this';
  for (const { symbol, outerThis, isDefinedOnce } of cx.at.scope.chain()) {
    if (!symbol) continue;
    if (exactly ? symbol === target : viewAs(selfType(symbol), target))
      return { code, type: selfType(symbol), holders: ['this'] };
    if (symbol.placement === 'static') break;
    cx.facts.usesOuter.add(symbol);
    if (isDefinedOnce) code = `${code}.#${outerThis}`;
    else code = outerThis ?? (code === 'this' ? cx.at.outerInstance : undefined) ?? `${code}.outer`;
  }
  return refuse(node, `there is no instance of ${target.name} here`);
}

function superValue(cx: Context, node: SyntaxNode): Value {
  const [parent] = cx.at.owner.supertypes();
  if (parent.kind === 'foreign') refuse(node, unknownMember(parent));
  const type = parent.kind === 'class' && parent.symbol.kind === 'interface' ? cx.library.lang('Object') : parent;
  return { code: 'super', type, holders: ['this'] };
}

/** Whether an element of an array or collection may be a null that its type does not admit, and that would not throw. */
export function hidesNull(cx: Context, type: Type): boolean {
  return type.kind === 'class' && primitiveOf(type) !== undefined && cx.facts.traits.has('stores null boxes');
}
