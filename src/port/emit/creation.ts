import { findMethods, isFunctionType } from '../../java-source/model/members.js';
import {
  fieldsOf,
  isSource,
  methodsOf,
  type SourceClass,
  type Type,
  type Variable,
} from '../../java-source/model/symbols.js';
import { refine, selfType, superclassOf } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { refuse } from '../problem.js';
import { operandsOf } from './calls.js';
import { canDefineOnce, capturesOf, mayRunAgain, standsAlone } from './captures.js';
import { helper, quote } from './code.js';
import { commentLines } from './comments.js';
import { type Context, type Local, Scope } from './context.js';
import { chooseConstructor, construct, constructorArguments, outerArgument } from './instantiation.js';
import { lambda } from './lambdas.js';
import { constantOf, findLocal, localCode, unknownMember } from './references.js';
import { classValue } from './type-names.js';
import type { Value } from './value.js';

/** Translates `new`, with or without a class body. */
export function creation(cx: Context, node: SyntaxNode, expected: Type | undefined): Value {
  const [first] = node.children;
  const outer = first.role === undefined && first.start === node.start ? cx.expression(first) : undefined;
  const written = node.get('type');
  const type = (outer && cx.program.sources.types.memberType(outer.type, written.text)) ?? cx.resolve(written);
  if (type.kind === 'foreign') refuse(node, unknownMember(type));
  const anonymous = cx.program.sources.declaredBy(node);
  if (!anonymous) return construct(cx, type, operandsOf(cx, node.get('arguments')), node, expected, outer);
  const method = soleMethod(anonymous, type);
  if (!method) return anonymousObject(cx, anonymous, [], outer);
  for (const comment of commentLines(method.leading)) cx.at.prelude.add(comment);
  return lambda(cx, method, expected ? refine(type, expected) : type);
}

/** The method of an anonymous class that can be a plain function, as it has no state and never refers to itself. */
function soleMethod(symbol: SourceClass, type: Type): SyntaxNode | undefined {
  const [method, ...others] = symbol.body;
  if (!isFunctionType(type) || others.length > 0 || methodsOf(symbol).length !== 1) return undefined;
  const refersToSelf = (node: SyntaxNode): boolean =>
    ((node.type === 'this' || node.type === 'super') && node.role !== 'field') ||
    (node.type === 'method_invocation' && !node.find('object') && findMethods(selfType(symbol), node.name).length > 0);
  return method.descendants().some(refersToSelf) ? undefined : method;
}

/** An instance of an anonymous class, or an enum constant with a body. `hidden` comes before the written arguments. */
export function anonymousObject(cx: Context, symbol: SourceClass, hidden: readonly string[], outer?: Value): Value {
  const { node } = symbol;
  const parent = superclassOf(symbol);
  const call = parent && chooseConstructor(cx, parent, operandsOf(cx, node.find('arguments')), node);
  const args = call
    ? [...hidden, ...outerArgument(cx, parent.symbol, node, outer), ...constructorArguments(cx, call, node)]
    : [];
  const type = selfType(symbol);
  // A library's template gives all the arguments as one text.
  const passedOn = parent && isSource(parent.symbol) ? args.length : (node.find('arguments')?.children.length ?? 0);
  const isOnce = canDefineOnce(cx, symbol);
  const inside = bodyOf(cx.with({ passedOn }), symbol, isOnce);
  const cls = isOnce ? definedOnce(cx, inside) : closure(cx, inside);
  const given = capturesOf(inside).map(({ variable }) => (variable ? capturedArgument(cx, variable) : 'this'));
  return { code: `new (${cls})(${[...given, ...args].join(', ')})`, type, isInferred: true };
}

function capturedArgument(cx: Context, variable: Variable): string {
  const local = findLocal(cx, variable.name) as Local;
  return localCode(cx, local) + (cx.program.isNullable(variable) ? '!' : '');
}

/** The declaration of a class that has a name, and stands in code. */
export function localClass(cx: Context, symbol: SourceClass): string {
  const inside = bodyOf(cx, symbol, false);
  const seesLocal = symbol.node.descendants().some(({ type, text }) => type === 'identifier' && findLocal(cx, text));
  const name = cx.names.ofClass(symbol);
  if (seesLocal || !standsAlone(cx, symbol))
    return `${closure(cx, inside)}\n${helper('unifyDefinitions', ...identityOf(cx, inside), name)};`;
  return `const ${name} = ${definedOnce(cx, inside)};\ntype ${name} = InstanceType<typeof ${name}>;`;
}

/** A class that sees the variables around it. `inside` is the context of its body. */
function closure(cx: Context, inside: Context): string {
  const { owner, scope } = inside.at;
  if (cx.facts.usesOuter.has(owner)) cx.at.prelude.add(`const ${scope.outerThis} = this;`);
  if (mayRunAgain(cx) && fieldsOf(owner).some((field) => field.isStatic && constantOf(inside, field) === undefined))
    cx.warn(owner.node, "this class's static fields start afresh each time that the code around it runs");
  return cx.grammar.classDefinition(inside, owner);
}

function definedOnce(cx: Context, inside: Context): string {
  return helper(
    'defineOnce',
    ...identityOf(cx, inside),
    `() => ${cx.grammar.classDefinition(inside, inside.at.owner)}`,
  );
}

/** Code for the class that such a class stands in, and for its name there. */
function identityOf(cx: Context, { at: { owner, scope } }: Context): [host: string, name: string] {
  const host = scope.chain().find(({ symbol }) => symbol && symbol.placement !== 'local')?.symbol as SourceClass;
  return [classValue(cx, host) as string, quote(owner.binaryName)];
}

/** The context of such a class's body. */
function bodyOf(cx: Context, symbol: SourceClass, isDefinedOnce: boolean): Context {
  if (symbol.body.some((member) => cx.program.sources.declaredBy(member))) {
    refuse(symbol.node, 'a class nested in a local or anonymous class is not supported');
  }
  // Each class gets a copy of its interfaces' default methods, so this one would be copied into itself for ever.
  if (cx.at.scope.chain().some((scope) => scope.symbol === symbol))
    refuse(symbol.node, 'a class within a default method that it inherits is not supported');
  cx.facts.uses.add(cx.at.routine, symbol);
  return cx.with({
    scope: new Scope(cx.at.scope, symbol, cx.names.fresh(symbol.node, 'outer'), isDefinedOnce),
    owner: symbol,
    routine: symbol,
    method: undefined,
    exit: undefined,
    isOutside: false,
    outerInstance: undefined,
    returnsStatus: false,
  });
}
