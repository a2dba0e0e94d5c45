import { constructorsOf, findMethods, overriddenBy } from '../../java-source/model/members.js';
import {
  type ClassSymbol,
  type ClassType,
  type Field,
  fieldsOf,
  isSource,
  membersBy,
  methodsOf,
  type SourceClass,
} from '../../java-source/model/symbols.js';
import { lineage, primitiveOf, selfType, viewAs } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import type { Routine } from '../analysis/facts.js';
import { initializedBefore } from '../analysis/load-order.js';
import { attempt } from '../problem.js';
import { defaultValue } from './arrays.js';
import { assigned } from './assignments.js';
import { operandsOf } from './calls.js';
import { capturesOf } from './captures.js';
import { braces, helper, lines, quote } from './code.js';
import { commented } from './comments.js';
import type { Context } from './context.js';
import { anonymousObject } from './creation.js';
import { chooseConstructor, constructorArguments, takesOuter } from './instantiation.js';
import { statementsOf } from './loops.js';
import { constantOf } from './references.js';
import { classValue, slotType } from './type-names.js';
import type { Value } from './value.js';
import { isObvious } from './variables.js';

/** The fields that one declaration declares. */
export function fieldsAt(symbol: SourceClass, declaration: SyntaxNode): Field[] {
  return membersBy(symbol, declaration).filter((member) => member.kind === 'field');
}

/** Whether a field's initializer runs in the constructor, or on first use, and not where the field is declared. */
function isDeferred(cx: Context, field: Field): boolean {
  const { owner } = cx.at;
  if (!field.isStatic)
    return (
      isPunctual(cx) ||
      takesOuter(cx, owner) ||
      capturesOf(cx).length > 0 ||
      owner.body.some(({ type }) => type === 'block') ||
      readsAhead(owner)
    );
  if (!cx.program.loadOrder?.lazy.has(owner)) return false;
  const earlier = fieldsOf(owner).slice(0, fieldsOf(owner).indexOf(field));
  const isSetEarlier = (used: Routine): boolean => earlier.some((each) => each === used && !isDeferred(cx, each));
  const isSelfContained =
    cx.facts.mentions.get(field).every((symbol) => symbol === owner) && cx.facts.uses.get(field).every(isSetEarlier);
  return !isSelfContained || constantOf(cx, field) === undefined;
}

/** An initializer may reach a later field, which Java has set to zero by then and JavaScript has not. */
function readsAhead(symbol: SourceClass): boolean {
  const fields = fieldsOf(symbol).filter((field) => !field.isStatic);
  const usesThis = (region: SyntaxNode): boolean =>
    region.descendants().some(({ type }) => type === 'this') || callsInstanceMethod(region, symbol);
  return fields.slice(0, -1).some(({ node }) => node && usesThis(node));
}

function callsInstanceMethod(region: SyntaxNode, symbol: ClassSymbol): boolean {
  const isOwnCall = (node: SyntaxNode): boolean =>
    node.type === 'method_invocation' &&
    (node.find('object')?.type ?? 'this') === 'this' &&
    findMethods(selfType(symbol), node.name).some(({ member }) => isSource(member.owner) && !member.isStatic);
  return region.descendants().some(isOwnCall);
}

/** Whether a superclass's constructor may call one of this class's methods, before its fields are declared. */
function isCalledEarly(cx: Context): boolean {
  const { owner } = cx.at;
  const overridden = methodsOf(owner).flatMap(overriddenBy);
  const callsDown = (parent: ClassType): boolean => {
    const { symbol } = parent;
    if (!isSource(symbol)) return symbol.name === 'Configured' && overridden.some(({ name }) => name === 'setConf');
    return (
      overridden.some((method) => isSource(method.owner) && viewAs(parent, method.owner)) &&
      symbol.body.some((node) => node.type !== 'method_declaration' && callsInstanceMethod(node, symbol))
    );
  };
  return lineage(selfType(owner)).some(
    (parent) => parent.symbol !== owner && parent.symbol.kind !== 'interface' && callsDown(parent),
  );
}

/** For a class that is called early, the block that gives its fields their zeros without overwriting what is set then. */
export function earlyDefaults(cx: Context): string | false {
  const fields = fieldsOf(cx.at.owner).filter(({ isStatic }) => !isStatic);
  if (fields.length === 0 || !isCalledEarly(cx)) return false;
  const zeros = fields.map((field) => `${cx.names.ofMember(field)}: ${defaultValue(field.type).replace('!', '')}`);
  return `\n// The superclass's constructor may use these fields.\nstatic ${braces(`Object.assign(this.prototype, { ${zeros.join(', ')} });`)}`;
}

/** The declaration of a field. */
export function fieldDefinition(cx: Context, field: Field): string {
  const isSet = hasInitializer(field) && !isDeferred(cx, field);
  const initial = isSet ? initialValue(cx, field) : undefined;
  // A box that is never set must throw when it is unboxed.
  if (!hasInitializer(field) && !field.isFinal && field.type.kind === 'class' && primitiveOf(field.type))
    cx.facts.nullable.add(field);
  const isReadonly = field.isFinal && (isSet || !field.isStatic);
  const modifiers = [
    field.isPrivate && !cx.facts.exposed.has(field) && 'private',
    field.isStatic && 'static',
    isReadonly && 'readonly',
  ];
  const name = `${modifiers.filter(Boolean).join(' ')} ${cx.names.ofMember(field)}`;
  const type = slotType(cx, field);
  if (initial) return lines(initial.prelude, `${name}${initial.isObvious ? '' : `: ${type}`} = ${initial.code};`);
  if (!field.isStatic && isCalledEarly(cx)) return `declare ${name}: ${type};`;
  const isAssignedOnce =
    isReadonly &&
    !hasInitializer(field) &&
    constructorsOf(field.owner).length === 1 &&
    !cx.program.extent.isHollow(cx.at.owner);
  if (isAssignedOnce) return `${name}: ${type};`;
  if (field.type.kind === 'primitive' && !isReadonly) return `${name} = ${defaultValue(field.type)};`;
  return `${name}: ${type} = ${cx.program.isNullable(field) ? 'null' : defaultValue(field.type)};`;
}

/** The statements that run a class's deferred initializers and its blocks, in Java's order. */
export function deferredInitializers(cx: Context, isStatic: boolean): string[] {
  const { owner } = cx.at;
  // Java's constants have their values before any code runs.
  const isConstant = (node: SyntaxNode): boolean => {
    const fields = fieldsAt(owner, node);
    return isStatic && fields.length > 0 && fields.every((field) => constantOf(cx, field) !== undefined);
  };
  return owner.body
    .toSorted((a, b) => Number(isConstant(b)) - Number(isConstant(a)))
    .flatMap((node) => {
      if (node.type === (isStatic ? 'static_initializer' : 'block')) {
        return cx.program.loadOrder?.isDetached(node) ? [] : commented(node, initializerBlock(cx, node));
      }
      return fieldsAt(owner, node)
        .filter((field) => field.isStatic === isStatic && hasInitializer(field) && isDeferred(cx, field))
        .map((field) => {
          const { code, prelude } = initialValue(cx, field);
          return lines(
            prelude,
            `${isStatic ? classValue(cx.with({ routine: field }), owner) : 'this'}.${cx.names.ofMember(field)} = ${code};`,
          );
        });
    });
}

/** The statements of a static or instance initializer block, in braces if they declare anything. */
export function initializerBlock(cx: Context, node: SyntaxNode, isBare = false): string {
  const block = node.type === 'block' ? node : node.children[0];
  const code = statementsOf(
    cx.nested().with({ routine: node === block ? cx.at.owner : node, method: undefined }),
    block,
  );
  return !isBare && block.ofType('local_variable_declaration').length > 0 ? braces(code) : lines(code);
}

/** The block that has a class's static fields set when one is first used. */
export function lazyStatics(cx: Context): string {
  const { owner } = cx.at;
  const fields = fieldsOf(owner).filter((field) => field.isStatic && isDeferred(cx, field));
  const methods = methodsOf(owner).filter(
    (method) => isPunctual(cx) && method.isStatic && !cx.program.mains.includes(method),
  );
  const names = [...fields, ...methods].map((member) => quote(cx.names.ofMember(member)));
  const inherited = initializedBefore(owner).flatMap((parent) => initialization(cx.with({ owner: parent })) || []);
  const call = helper(
    'initializeOnFirstUse',
    'this',
    `[${names.join(', ')}]`,
    `() => ${braces(inherited, deferredInitializers(cx, true))}`,
  );
  return `\nstatic ${braces(`${call};`)}`;
}

/** The statement that sets a class's statics as a constructor or `main` starts, if the moment shows. */
export function initialization(cx: Context): string | false {
  return (
    isPunctual(cx) &&
    `${helper('initializeClass', cx.at.owner.name ? (classValue(cx, cx.at.owner) as string) : 'new.target')};`
  );
}

function isPunctual(cx: Context): boolean {
  return cx.program.loadOrder?.punctual.has(cx.at.owner) ?? false;
}

/** Whether a field is given a value where it is declared. */
export function hasInitializer({ node }: Field): boolean {
  return node?.type === 'enum_constant' || node?.find('value') !== undefined;
}

/** The code of a field's initializer. */
export function initialValue(outer: Context, field: Field): { code: string; prelude: string[]; isObvious: boolean } {
  const cx = outer
    .nested()
    .with({ routine: field.isStatic ? field : outer.at.owner, method: undefined, prelude: new Set() });
  const node = field.node as SyntaxNode;
  const translated = attempt(
    () => {
      const value =
        node.type === 'enum_constant' ? enumConstant(cx, field, node) : cx.expression(node.get('value'), field.type);
      const code = assigned(cx, field, field.type, value, node);
      // Fields whose types are inferred from one another cannot refer to each other in a circle.
      const isDirect = value.constant !== undefined || !/[^\w]this\.|=>/.test(` ${code}`);
      return { code, isObvious: isDirect && isObvious(cx, field, value, !field.isFinal) };
    },
    (failure) => ({ code: cx.unported(failure), isObvious: false }),
  );
  const prelude = [...cx.at.prelude];
  const statements = prelude.filter((line) => /^(const|let) /.test(line));
  if (statements.length === 0) return { ...translated, prelude };
  return { code: `(() => ${braces(prelude, `return ${translated.code};`)})()`, prelude: [], isObvious: false };
}

function enumConstant(cx: Context, field: Field, node: SyntaxNode): Value {
  const { owner } = cx.at;
  const hidden = [quote(field.name), String(owner.body.filter(({ type }) => type === 'enum_constant').indexOf(node))];
  const subclass = cx.program.sources.declaredBy(node);
  if (subclass) return anonymousObject(cx, subclass, hidden);
  const call = chooseConstructor(cx, selfType(owner), operandsOf(cx, node.find('arguments')), node);
  return {
    code: `new ${classValue(cx, owner)}(${[...hidden, ...constructorArguments(cx, call, node)].join(', ')})`,
    type: field.type,
  };
}
