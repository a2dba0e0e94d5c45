import { ts } from 'ts-morph';
import { closure } from '../../collections.js';
import type { Slot } from '../analysis/flow.js';
import { type Code, code, typeArguments } from '../editing/code.js';
import type { Plan } from '../plan.js';
import {
  ancestors,
  contains,
  descendants,
  isStatementList,
  mayRepeat,
  methodCallOn,
  nameOf,
  runsOnce,
  statementOf,
  variableOf,
  wrapped,
} from '../syntax.js';
import { isLocal, scopeOf } from './names.js';

/** One way in which a function takes values, with the edit that makes it work on an Iterable. */
interface Step {
  node: ts.Node;
  /** `first` takes one value. `rest` may take all. `native` does too, and already works on an Iterable. */
  takes: 'first' | 'rest' | 'native';
  rewrite?: () => void;
}

/**
 * Turns `hasNext` and `next` into `for…of`. Where that would change what is read, as in a look-ahead or a second
 * loop, the code keeps its shape and gets an iterator over the values.
 */
export function rewriteValues(plan: Plan): void {
  const { flow } = plan;
  const neighbours = (slot: Slot): Slot[] =>
    [
      ...slot.writes.map((write) => flow.slotRead(write)),
      ...slot.reads.map((read) => receivingSlot(plan, read)),
    ].filter((each): each is Slot => each?.kind === 'ValueIterator');
  const pending = new Set(flow.slotsOfKind('ValueIterator'));
  const iterators = new Map<Slot, boolean>();
  for (const start of pending) {
    const group = [...closure([start], neighbours)];
    for (const slot of group) pending.delete(slot);
    const steps = group.flatMap((slot) => slot.declarations.map((declaration) => stepsOf(plan, declaration)));
    if (steps.every(Boolean)) for (const step of steps.flat()) step?.rewrite?.();
    else {
      const isIterated = group.some(({ reads }) =>
        reads.some((read) => flow.useOf(read).is !== 'member' && !receivingSlot(plan, read)),
      );
      for (const slot of group) if (!introduceIterator(plan, slot)) iterators.set(slot, isIterated);
    }
  }
  for (const { node, name } of plan.references) {
    const type = node.parent as ts.TypeReferenceNode;
    if (name !== 'ValueIterator' || !ts.isTypeNode(type)) continue;
    const types = type.typeArguments?.length ? type.typeArguments : ['unknown'];
    const isIterated = iterators.get(flow.slotTypedBy(type) as Slot);
    if (type.flags & ts.NodeFlags.JSDoc)
      plan.edit.replace(type, isIterated === undefined ? code`Iterable<${types[0]}>` : '*');
    else if (isIterated === undefined) plan.edit.replace(type, code`Iterable${typeArguments(types)}`);
    else plan.edit.replace(type, code`«@JavaIterator<${types[0]}>${isIterated && code` & Iterable<${types[0]}>`}»`);
  }
  for (const { access, owners } of plan.members.uses) if (owners.includes('ValueIterator')) plan.claimed.add(access);
}

function receivingSlot({ flow }: Plan, read: ts.Expression): Slot | undefined {
  const use = flow.useOf(read);
  return use.is === 'stored' && use.slot.kind === 'ValueIterator' ? use.slot : undefined;
}

/** Gives a callback an iterator over its values. Returns false for any other slot, which is then handed that iterator. */
function introduceIterator(plan: Plan, slot: Slot): boolean {
  const [parameter] = slot.declarations;
  const method = plan.components.callbacks.get(parameter.parent);
  if (!method) return false;
  const name = plan.names.fresh(method.fn, ['iterator', 'valueIterator']);
  plan.edit.prepend(method.fn, `const ${name} = @iteratorOf(${nameOf(parameter)});`);
  for (const read of slot.reads) plan.edit.rename(read, name);
  if (slot.targets.length > 0) plan.keep(slot.targets[0], 'The values are replaced by another iterator.');
  return true;
}

/** How one variable's values are taken, or undefined if an Iterable would not give the same. */
function stepsOf(plan: Plan, declaration: ts.Node): Step[] | undefined {
  const { flow } = plan;
  if (!isLocal(declaration) || flow.slotOf(declaration).targets.length > 0) return undefined;
  const scope = scopeOf(declaration);
  const reads = new Set(plan.names.usesOf(declaration));
  const steps: Step[] = [];
  for (const read of reads) {
    const use = flow.useOf(read);
    const method = use.is === 'member' && use.access.name.text;
    const step = method
      ? method === 'hasNext'
        ? loopStep(plan, read, reads)
        : firstStep(plan, read, steps.length)
      : passingStep(plan, read);
    if (!step) return undefined;
    steps.push(step);
  }
  if (steps.every(({ takes }) => takes === 'native')) return steps;
  // Looping over spent values is an error, where `hasNext` was merely false.
  const loops = steps.filter(({ takes }) => takes !== 'first');
  const overlap = loops.some((one, i) => loops.slice(i + 1).some((other) => !areExclusive(one.node, other.node)));
  return overlap || steps.some(({ node }) => mayRepeat(node, scope)) ? undefined : steps;
}

function passingStep(plan: Plan, read: ts.Expression): Step | undefined {
  const use = plan.flow.useOf(read);
  if (use.is === 'iterated') return { node: read, takes: 'native' };
  if (receivingSlot(plan, read) || (use.is === 'argument' && plan.components.calledBy(use.call)))
    return { node: read, takes: 'rest' };
  const expected = plan.api.checker.getContextualType(wrapped(read));
  return expected && !plan.api.plain(expected).getProperty('hasNext') ? { node: read, takes: 'native' } : undefined;
}

/** Whether running one of two pieces of code rules out the other, which comes later. */
function areExclusive(one: ts.Node, later: ts.Node): boolean {
  return [one, ...ancestors(one)].some((branch) => {
    const choice = branch.parent;
    if (!choice || !ts.isIfStatement(choice) || branch === choice.expression || contains(branch, later)) return false;
    const last = ts.isBlock(branch) ? branch.statements.at(-1) : branch;
    return contains(choice, later) || (last !== undefined && ts.isReturnStatement(last));
  });
}

/** A `next()` that takes the group's first value, which is always there. */
function firstStep(plan: Plan, read: ts.Expression, earlierSteps: number): Step | undefined {
  const call = methodCallOn(read, 'next');
  const statement = call && ts.findAncestor(call, (node) => isStatementList(node.parent));
  const isCallbacks = plan.components.callbacks.has(plan.flow.slotRead(read)?.declarations[0].parent as ts.Node);
  if (!call || !statement || earlierSteps > 0 || !isCallbacks || statementOf(call) || !runsOnce(call, statement))
    return undefined;
  const rewrite = (): void => {
    const variable = variableOf(call);
    if (variable && variable.initializer === call) {
      plan.edit.replace(variable, code`[${variable.name}] = ${read}`);
      return;
    }
    const name = plan.names.fresh(scopeOf(call), ['first', 'firstValue']);
    plan.edit.before(statement, code`const [${name}] = ${read};`);
    plan.edit.replace(call, name);
  };
  return { node: call, takes: 'first', rewrite };
}

/** A loop that asks `hasNext()` and then takes exactly one value each time round. It removes that `next` from `reads`. */
function loopStep(plan: Plan, read: ts.Expression, reads: Set<ts.Expression>): Step | undefined {
  const test = methodCallOn(read, 'hasNext');
  const loop = test && loopTestedBy(test);
  const inside = [...reads].filter((each) => loop && each !== read && contains(loop, each));
  const next = inside.length === 1 && methodCallOn(inside[0], 'next');
  if (!loop || !next || !contains(loop.statement, next) || !runsOnce(next, loop.statement)) return undefined;
  const isJump = (node: ts.Node): boolean => ts.isBreakOrContinueStatement(node) || ts.isReturnStatement(node);
  // A value that is taken inside `try` may be missed by a throw before it, but the first statement there is safe.
  const mayBeMissed = ancestors(next, loop).some(
    (link) => ts.isTryStatement(link) && !contains(link.tryBlock.statements[0], next),
  );
  if (mayBeMissed || descendants(loop.statement).some((node) => isJump(node) && node.end <= next.pos)) return undefined;
  reads.delete(inside[0]);
  return { node: loop, takes: 'rest', rewrite: () => rewriteLoop(plan, loop, read, next) };
}

type Loop = ts.WhileStatement | ts.ForStatement;

function loopTestedBy(test: ts.Expression): Loop | undefined {
  const { parent } = wrapped(test);
  if (ts.isWhileStatement(parent)) return parent;
  return ts.isForStatement(parent) && !parent.initializer && !parent.incrementor ? parent : undefined;
}

function rewriteLoop(plan: Plan, loop: Loop, values: ts.Expression, next: ts.CallExpression): void {
  const { edit, names, flow } = plan;
  const variable = variableOf(next);
  const statement = variable?.parent.parent;
  const isHoistable =
    variable?.initializer === next &&
    statement?.parent === loop.statement &&
    variable.parent.flags & ts.NodeFlags.BlockScoped;
  const discarded = statementOf(next);
  let head: Code;
  if (variable && isHoistable) {
    head = code`${flow.isConstant(flow.slotOf(variable)) ? 'const' : 'let'} ${variable.name}`;
    edit.removeStatement(variable.parent.parent);
  } else {
    const plural = values.getText();
    const singular = plural.replace(/ies$/, 'y').replace(/(ch|sh|x|ss)es$|(?<![su])s$/, '$1');
    const isUsable = singular !== plural && singular.length > 2 && !isKeyword(singular);
    const name = names.fresh(loop, discarded ? ['_value'] : [...(isUsable ? [singular] : []), 'value', 'item']);
    head = `const ${name}`;
    if (discarded) edit.removeStatement(discarded);
    else edit.replace(next, name);
  }
  const close = loop.getChildren().findLast(({ kind }) => kind === ts.SyntaxKind.CloseParenToken) as ts.Node;
  edit.range(loop, loop.getStart(), close.end, code`for (${head} of ${values})`);
}

function isKeyword(name: string): boolean {
  const scanner = ts.createScanner(ts.ScriptTarget.Latest, true, undefined, name);
  return scanner.scan() !== ts.SyntaxKind.Identifier || name === 'argument';
}
