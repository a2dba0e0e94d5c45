import { constructorsOf } from '../../java-source/model/members.js';
import { type ClassSymbol, type ClassType, isSource, type Type } from '../../java-source/model/symbols.js';
import { bindingsOf, isObject, isPartial, selfType, superclassOf } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { shareThroughCall } from '../analysis/sharing.js';
import { refuse } from '../problem.js';
import { noteLibraryUse } from './calls.js';
import { overloadOf } from './constructor-overloads.js';
import type { Context } from './context.js';
import { argumentList, type Invocation, invoke, type Operand } from './invocation.js';
import { thisOf, unknownMember } from './references.js';
import { applyTemplate, templateFor } from './templates.js';
import { classValue, typeArguments } from './type-names.js';
import { hasEffect, mayBeNull, type Value } from './value.js';

/** Whether a class's constructors take its enclosing instance as their first argument. */
export function takesOuter(cx: Context, symbol: ClassSymbol): boolean {
  if (!isSource(symbol) || symbol.placement !== 'inner') return false;
  const parent = superclassOf(symbol)?.symbol;
  return cx.facts.usesOuter.has(symbol) || (parent !== undefined && takesOuter(cx, parent));
}

/** Chooses a constructor of a class. Open type arguments are inferred. */
export function chooseConstructor(
  cx: Context,
  type: Type,
  operands: readonly Operand[],
  node: SyntaxNode,
  expected?: Type,
): Invocation {
  if (type.kind !== 'class') refuse(node, unknownMember(type, 'new'));
  const { symbol } = type;
  const isDiamond = isPartial(type) && type.args.every((arg) => arg.kind === 'open');
  const created = isDiamond ? selfType(symbol) : type;
  const candidates = constructorsOf(symbol).map((member) => ({ member, bindings: bindingsOf(created) }));
  const creates = { type: created, inferred: isDiamond ? symbol.typeParameters : [] };
  const call = invoke(cx, candidates, operands, { node, label: `new ${symbol.name}`, expected, creates });
  if (isSource(symbol)) {
    cx.facts.uses.add(cx.at.routine, call.method);
    cx.facts.uses.add(cx.at.routine, symbol);
    for (const [i, parameter] of call.method.parameters.entries())
      if (call.args[i] && parameter.type.kind !== 'primitive' && mayBeNull(call.args[i]))
        cx.facts.mayGetNull.add(parameter);
  } else {
    noteLibraryUse(cx, call, node);
  }
  return call;
}

/** The arguments that a constructor gets in TypeScript, leaving out an enclosing instance or an enum's name. */
export function constructorArguments(cx: Context, call: Invocation, node: SyntaxNode): string[] {
  const { method } = call;
  if (isSource(method.owner)) return [...argumentList(call.passed), ...overloadOf(cx, method).tags];
  const use = { ...call, receiver: undefined };
  const args = /^new [@$][\w:.]+?(?:\$T)?\((.*)\)$/s.exec(templateFor(cx, method, use, node))?.[1];
  // With no argument left, there is none for a dropped one's effect to follow.
  if (args === undefined || (!args.includes('$') && call.args.some(hasEffect)))
    refuse(node, `${method.owner.name} cannot be extended in TypeScript`);
  return args ? [applyTemplate(cx, method, use, node, args).slice(1, -1)] : [];
}

/** The enclosing instance for a new object of a class, as a list of none or one. */
export function outerArgument(cx: Context, symbol: ClassSymbol, node: SyntaxNode, given?: Value): string[] {
  if (!takesOuter(cx, symbol) || !isSource(symbol) || !symbol.outer) return [];
  return [(given ?? thisOf(cx, symbol.outer, node)).code];
}

/** Creates an object of a named class. */
export function construct(
  cx: Context,
  type: Type,
  operands: readonly Operand[],
  node: SyntaxNode,
  expected?: Type,
  outer?: Value,
): Value {
  if (isObject(type)) return { code: '({})', type, isInferred: true };
  const call = chooseConstructor(cx, type, operands, node, expected);
  const created = call.type as ClassType;
  const { symbol } = created;
  const code = isSource(symbol)
    ? `new ${classValue(cx, symbol)}${typeArguments(cx, created)}(${[...outerArgument(cx, symbol, node, outer), ...constructorArguments(cx, call, node)].join(', ')})`
    : applyTemplate(cx, call.method, { ...call, receiver: undefined }, node);
  const { reuse } = isSource(symbol)
    ? shareThroughCall(cx, call.method, undefined, call.args, created, node)
    : { reuse: undefined };
  return { code, type: created, isPending: call.isPending, reuse };
}
