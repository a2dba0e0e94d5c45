import { ts } from 'ts-morph';
import type { CallbackMethod, Component } from '../analysis/components.js';
import type { Slot } from '../analysis/flow.js';
import { code } from '../editing/code.js';
import type { Plan } from '../plan.js';
import {
  ancestors,
  argumentsOf,
  isLoop,
  isNullish,
  isOperation,
  isThis,
  methodCallOn,
  nameOf,
  receiverOf,
  statementOf,
  unwrap,
  wrapped,
} from '../syntax.js';
import { contextOf } from './callbacks.js';
import { isForeign } from './collectors.js';

const TOPIC = 'mappers-and-reducers#emitting-at-the-end';

/**
 * `close` emitted through a collector that `map` or `reduce` had saved, so an empty task emitted nothing. `cleanup` has
 * its own context, and the field becomes a flag. A field that is used in other ways stays, and holds the context.
 */
export function replaceSavedCollectors(plan: Plan): void {
  const saved = [...plan.flow.slotsOfKind('OutputCollector'), ...plan.flow.slotsOfKind('Reporter')];
  for (const component of plan.components.all) {
    const close = plan.components.callbacks.get(component.method('close') as ts.Node);
    if (close?.callback.becomes !== 'cleanup' || component.roles.length > 1 || isDrivenByHand(plan, component))
      continue;
    const fields = saved.filter((slot) => isOnlyForClose(plan, slot, close));
    // Fields that are saved side by side are set at the same time, so one flag speaks for them all.
    const blockOf = (slot: Slot): ts.Node | undefined => statementOf(slot.targets[0].parent as ts.Expression)?.parent;
    const together = fields.filter((slot) => blockOf(slot) === blockOf(fields[0]));
    if (together.length > 0) replaceWithFlag(plan, together, close);
  }
}

/** If the user's own code calls a component, the collector that it saved need not be the context that `cleanup` gets. */
function isDrivenByHand(plan: Plan, { node, chain, subtree }: Component): boolean {
  const { api, components } = plan;
  return plan.near(node, [...plan.callsNamed('map'), ...plan.callsNamed('reduce')]).some((call) => {
    if (!components.calledBy(call)) return false;
    const [receiver, collector] = [receiverOf(call), argumentsOf(call)[2]];
    const target = components.of(api.typeAt(receiver).getSymbol());
    const mayBeIt = !target || chain.includes(target) || subtree.includes(target);
    return mayBeIt && (!isThis(receiver) || !collector || isForeign(plan, collector));
  });
}

function isOnlyForClose({ components, flow }: Plan, slot: Slot, close: CallbackMethod): boolean {
  const [field] = slot.declarations;
  const isField =
    slot.declarations.length === 1 && ts.isPropertyDeclaration(field) && field.parent === close.component.node;
  if (!isField || slot.targets.length !== 1 || slot.writes.length !== 1) return false;
  const saver = components.callbackAround(slot.targets[0]);
  const source = flow.slotRead(slot.writes[0])?.declarations[0];
  const statement = statementOf(slot.targets[0].parent as ts.Expression);
  const isSimple = (read: ts.Expression): boolean => {
    const use = flow.useOf(read);
    const call = methodCallOn(read);
    if (use.is === 'tested') return testOf(read) !== undefined;
    return call
      ? !ts.isOptionalChain(call) || statementOf(call) !== undefined
      : use.is === 'stored' && ts.isParameter(use.slot.declarations[0]) && !mayBeMissing(use.slot);
  };
  const mayBeMissing = (parameter: Slot): boolean =>
    parameter.reads.some((read) => flow.useOf(read).is === 'tested' || ts.isOptionalChain(wrapped(read).parent));
  return (
    saver?.component === close.component &&
    source?.parent === saver.fn &&
    statement !== undefined &&
    slot.reads.length > 0 &&
    slot.reads.every((read) => components.callbackAround(read) === close && isSimple(read))
  );
}

/** The expression that tests whether a field is set, and whether it is true if so. */
function testOf(read: ts.Expression): { node: ts.Node; whenSet: boolean } | undefined {
  const node = wrapped(read);
  const { parent } = node;
  const { SyntaxKind: kind } = ts;
  if (ts.isTypeOfExpression(parent)) return undefined;
  const isEqual = isOperation(parent, kind.EqualsEqualsToken, kind.EqualsEqualsEqualsToken);
  if (!isEqual && !isOperation(parent, kind.ExclamationEqualsToken, kind.ExclamationEqualsEqualsToken))
    return { node, whenSet: true };
  const { left, right } = parent as ts.BinaryExpression;
  return isNullish(unwrap(left === node ? right : left)) ? { node: parent, whenSet: !isEqual } : undefined;
}

function replaceWithFlag(plan: Plan, fields: Slot[], close: CallbackMethod): void {
  const { edit, flow } = plan;
  const context = contextOf(plan, close);
  const members = close.component.subtree.flatMap(({ chain }) => chain).flatMap((each) => each.members.map(nameOf));
  const name = ['sawInput', 'sawAnyInput'].find((each) => !members.includes(each));
  const flag = `this.${name}`;
  const reads = fields.flatMap((field) => field.reads);
  const isTested = reads.some((read) => flow.useOf(read).is === 'tested');
  let isNeeded = isTested;
  for (const read of reads) {
    const test = flow.useOf(read).is === 'tested' && testOf(read);
    const call = methodCallOn(read);
    edit.replace(test ? test.node : wrapped(read), test ? `${test.whenSet ? '' : '!'}${flag}` : context);
    const access = wrapped(read).parent;
    const isOptional = ts.isPropertyAccessExpression(access) && access.questionDotToken;
    if (isOptional) edit.replace(isOptional, '.');
    // Unguarded, the old code would have failed in an empty task, unless a loop or a test kept it from running.
    const isReached =
      !isTested &&
      !ancestors(read, close.fn).some((link) => isLoop(link) || ts.isIfStatement(link) || ts.isFunctionLike(link));
    const statement = call && statementOf(call);
    if (statement && (isOptional || isReached)) {
      const guarded = code`if (${flag}) ${statement}`;
      edit.wrap(statement, ts.isIfStatement(statement.parent) ? code`{ ${guarded} }` : guarded);
      isNeeded = true;
    }
  }
  for (const [i, { declarations, targets }] of fields.entries()) {
    const statement = statementOf(targets[0].parent as ts.Expression) as ts.Statement;
    if (i === 0 && isNeeded) {
      edit.replace(declarations[0], `«private »${name} = false;`);
      edit.replace(statement, `${flag} = true;`);
    } else {
      edit.removeMember(declarations[0]);
      edit.removeStatement(statement);
    }
  }
  if (isNeeded)
    plan.guard(close.member, `cleanup checks ${name}, so that a task with no input still emits nothing.`, TOPIC);
}
