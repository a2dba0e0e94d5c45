/** Watches for the two things that ported code does not share as Java on Hadoop does: static fields and reused objects. */

import {
  type Field,
  isHadoop,
  isSource,
  type Method,
  type Type,
  type Variable,
} from '../../java-source/model/symbols.js';
import { containsType, erasure, lineage, viewAsNamed } from '../../java-source/model/types.js';
import { completes, isLoop, mentions } from '../../java-source/syntax/flow.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { refuse } from '../problem.js';
import type { Facts, Routine, StaticAccess } from './facts.js';
import type { Families } from './families.js';
import type { Verdict } from './shared-statics.js';

/** What is known of the object that an expression stands for. */
export interface Operand {
  readonly type: Type;
  /** The variable that it names. */
  readonly variable?: Variable;
  /** The variables whose object it is, or is part of. */
  readonly holders?: readonly (Variable | 'this')[];
  /** Whether it is, or holds, an object that Hadoop refills: for each record, or for each value of a group. */
  readonly reuse?: 'record' | 'value';
}

/** The place in the program that is being looked at. */
export interface Site {
  readonly facts: Facts;
  readonly program: { readonly families: Families; readonly sharedStatics: ReadonlyMap<SyntaxNode, Verdict> };
  readonly at: { readonly routine: Routine };
  warn(node: SyntaxNode, message: string): void;
}

/** Methods known to change their object. `migrate` lists the opposite, since it must prove and the porter only warns. */
const MUTATORS =
  /^(add|put|set|remove|clear|append|insert|delete|load|merge|compute|replaceAll|retain|push|offer|poll|pop|sort|fill|reverse|shuffle|swap|incr|decr|getAnd|accumulate|update|apply(Localized)?Pattern|readFields|next(Int|Long|Double|Float|Boolean|Gaussian|Bytes)|(ints|longs|doubles|flip)$)/;
const KEEPERS = /^(add(First|Last|Element)?|put(IfAbsent)?|set|push|offer(First|Last)?|merge|computeIfAbsent)$/;
const GATHERERS = /^(collect|toList|toArray|sorted|distinct|min|max|reduce|new(Array|Linked)List|newHashSet)$/;

/** Whether a variable is a static field of the sources. */
export function isStaticField(variable: Variable | 'this'): variable is Field {
  return variable !== 'this' && 'isStatic' in variable && variable.isStatic === true && variable.node !== undefined;
}

/** Notes a use of a static field, and acts on what the last pass concluded about it. */
export function accessStatic(cx: Site, field: Field, kind: StaticAccess['kind'], node: SyntaxNode): void {
  cx.facts.uses.add(cx.at.routine, field);
  cx.facts.access(node, { kind, field, routine: cx.at.routine });
  const verdict = cx.program.sharedStatics.get(node);
  if (verdict?.kind === 'unported') refuse(node, verdict.message);
  if (verdict) cx.warn(node, verdict.message);
}

/** Notes that the object which a value refers to is changed. */
export function mutate(cx: Site, value: Operand, node: SyntaxNode): void {
  const { routine } = cx.at;
  for (const holder of value.holders ?? []) {
    if (isStaticField(holder)) accessStatic(cx, holder, 'mutate', node);
    else if (holder !== 'this') cx.facts.mutated.add(holder);
    else if ('parameters' in routine) cx.facts.mutated.add(cx.program.families.first(routine));
  }
}

/** Notes what a call does to its receiver and arguments, and returns what its result shares with them. */
export function shareThroughCall(
  cx: Site,
  method: Method,
  receiver: Operand | undefined,
  args: readonly Operand[],
  result: Type,
  node: SyntaxNode,
): Pick<Operand, 'holders' | 'reuse'> {
  const part = { reuse: mayBeRefilled(result) ? receiver?.reuse : undefined };
  for (const [i, arg] of args.entries()) if (mayReadInto(cx, method, i, arg)) warnIfPilesUp(cx, arg.type, node);
  if (isSource(method.owner)) {
    const family = cx.program.families.of(method);
    if (receiver && cx.facts.mutated.has(family[0])) mutate(cx, receiver, node);
    const touches = (flag: { has(variable: Variable): boolean }, i: number): boolean =>
      family.some(({ parameters }) => parameters[i] && flag.has(parameters[i]));
    for (const [i, arg] of args.entries()) if (touches(cx.facts.mutated, i)) mutate(cx, arg, node);
    if (method.kind === 'constructor')
      return { reuse: args.find((arg, i) => arg.reuse && touches(cx.facts.kept, i))?.reuse };
    for (const [i, arg] of args.entries()) {
      if (arg.reuse === 'value' && method.parameters[i]) cx.facts.reused.add(method.parameters[i]);
    }
    const aliases = cx.facts.aliases.get(method.result);
    const holders = aliases.flatMap((alias) =>
      alias === 'this' ? (receiver?.holders ?? []) : isStaticField(alias) ? alias : [],
    );
    return { holders, reuse: aliases.includes('this') ? part.reuse : undefined };
  }
  warnIfPadded(cx, method, node);
  if (receiver && method.name === 'readFields') warnIfPilesUp(cx, receiver.type, node);
  const changed = receiver ?? (method.name === 'arraycopy' ? args[2] : args[0]);
  const isLoad = method.name === 'arraycopy' || (MUTATORS.test(method.name) && method.owner.name !== 'String');
  if (changed && isLoad) mutate(cx, changed, node);
  if (receiver && KEEPERS.test(method.name) && /^java\.util\.|MapWritable$/.test(method.owner.qualifiedName)) {
    const outlivesRecord = receiver.holders?.some((holder) => holder === 'this' || holder.kind === 'field');
    for (const arg of args) if (arg.reuse === 'value' || outlivesRecord) warnIfReused(cx, arg, node);
  }
  const stream = method.owner.name === 'Stream' ? receiver : undefined;
  const gathered = GATHERERS.test(method.name) ? (stream ?? (method.isStatic ? args[0] : undefined)) : undefined;
  if (gathered?.reuse === 'value' && mayBeRefilled(result)) warnIfReused(cx, gathered, node);
  // A stream gives what it was made from, or what its function returns.
  if (method.owner.name === 'StreamSupport' || (stream && method.name === 'map')) part.reuse = args[0].reuse;
  return { ...part, holders: isMutable(result) ? receiver?.holders : undefined };
}

/** An argument of a lambda, which may be an item of the object that the lambda was given to. */
export function fedOperand(feed: Operand | undefined, type: Type): Operand {
  return {
    type,
    holders: isMutable(type) ? feed?.holders : undefined,
    reuse: mayBeRefilled(type) ? feed?.reuse : undefined,
  };
}

/** Notes that a value is put in a variable, or in an array if there is none. */
export function shareThroughAssignment(cx: Site, target: Variable | undefined, value: Operand, node: SyntaxNode): void {
  if (!target || target.kind === 'field') {
    if (value.variable?.kind === 'parameter') cx.facts.kept.add(value.variable);
    // A key that is wrapped in another and written at once is not kept.
    const isOwnField =
      !target || node.find('left')?.type === 'identifier' || node.find('left')?.text.startsWith('this.');
    if (isOwnField && (target || value.reuse === 'value')) warnIfReused(cx, value, node);
    return;
  }
  for (const holder of value.holders ?? []) if (holder !== target) cx.facts.aliases.add(target, holder);
  if (value.reuse !== 'value') return;
  const loop = node.ancestors().find(isLoop);
  const outlivesTurn = loop && target.node && !loop.contains(target.node);
  // `v = values.next()` at the top of each turn keeps nothing, and nor does a match that ends the loop.
  const statement = node.parent;
  const isEveryTurn = !value.variable && statement?.parent === loop?.find('body');
  if (outlivesTurn && !isEveryTurn && completes(statement?.parent)) warnIfReused(cx, value, node);
  else cx.facts.reused.add(target);
}

/** Whether a variable holds what Hadoop refills: the key or value of `map` or `reduce`, or a value of the group. */
export function reuseOf(cx: Site, variable: Variable): Operand['reuse'] {
  if (!mayBeRefilled(variable.type)) return undefined;
  if (cx.facts.reused.has(variable)) return 'value';
  const { routine } = cx.at;
  if (
    !('parameters' in routine) ||
    !['map', 'reduce'].includes(cx.program.families.libraryMethod(routine)?.name ?? '')
  ) {
    return undefined;
  }
  const index = routine.parameters.indexOf(variable);
  return index === 1 && routine.name === 'reduce' ? 'value' : index === 0 || index === 1 ? 'record' : undefined;
}

/** Whether a value of this type is a Writable that can be refilled, or yields such. */
export function mayBeRefilled(type: Type): boolean {
  const isRefillable = (part: Type): boolean =>
    part.kind === 'class' &&
    part.symbol.name !== 'NullWritable' &&
    (isSource(part.symbol) ? part.symbol.kind !== 'enum' : !!viewAsNamed(part, 'org.apache.hadoop.io.Writable'));
  return containsType(type, isRefillable);
}

/** Reports a loop over a group's values after one that has spent them. */
export function warnIfSpent(cx: Site, loop: SyntaxNode, items: Operand): void {
  if (items.reuse !== 'value' || !items.variable) return;
  const spends = (node: SyntaxNode): boolean =>
    node.type === 'enhanced_for_statement' &&
    node.get('value').text === loop.get('value').text &&
    !node.descendants().some(({ type }) => type === 'break_statement');
  const isSpent = loop
    .ancestors()
    .some(({ type, children }) => type === 'block' && children.some((each) => each.end <= loop.start && spends(each)));
  if (isSpent)
    cx.warn(loop, 'these values were spent by an earlier loop; Hadoop gives none again, and dualmr fails the task');
}

/** Whether a call may read into an argument that it knows only as a Writable. */
function mayReadInto(cx: Site, { owner, name, parameters }: Method, index: number, { type }: Operand): boolean {
  const parameter = parameters[index];
  if (!isSource(owner))
    return isHadoop(owner) && /^(next|get|getClosest|getCurrentValue|finalKey|copy|cloneInto)$/.test(name);
  return parameter !== undefined && erasure(parameter.type) !== erasure(type) && cx.facts.mutated.has(parameter);
}

/** Reports a type that Hadoop reads records into, if it holds a SortedMapWritable. */
export function warnIfPilesUp(cx: Site, type: Type, node: SyntaxNode): void {
  if (containsType(type, (part) => !!viewAsNamed(part, 'org.apache.hadoop.io.SortedMapWritable')))
    cx.warn(
      node,
      "Hadoop's SortedMapWritable keeps its entries when it is read again, so they pile up; here they do not",
    );
}

/** Reports a buffer's whole array in code that never asks how many of the bytes count. */
function warnIfPadded(cx: Site, method: Method, node: SyntaxNode): void {
  if (!isHadoop(method.owner)) return;
  if (method.name === 'toByteArray' && method.owner.name === 'WritableUtils')
    cx.warn(node, "Hadoop's toByteArray() pads its result with zeros; here it is exactly the content");
  const body = node.ancestors().findLast(({ type }) => type === 'block');
  const isMeasured = node.parent?.type === 'field_access';
  if (!['getBytes', 'getData'].includes(method.name) || (body && !isMeasured && mentions(body, 'getLength'))) return;
  cx.warn(node, `Hadoop's ${method.name}() may end in stale bytes beyond getLength(); here it is exactly the content`);
}

function warnIfReused(cx: Site, value: Operand, node: SyntaxNode): void {
  if (!value.reuse || viewAsNamed(value.type, 'java.util.Iterator')) return;
  cx.warn(
    node,
    'this keeps a key or value without copying it; Hadoop overwrites that object with later records, and dualmr does not',
  );
}

function isMutable(type: Type): boolean {
  return (
    type.kind === 'array' ||
    lineage(type).some(({ symbol }) => isSource(symbol) || /^java\.util\.|Writable$/.test(symbol.qualifiedName))
  );
}
