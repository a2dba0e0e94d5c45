import { ts } from 'ts-morph';
import { ensure } from '../../collections.js';
import type { Slot } from '../analysis/flow.js';
import { type Code, code, Helper, typeArguments } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { argumentsOf, calleeOf, isCall, methodCallOn, nameOf, statementOf, wrapped } from '../syntax.js';
import { oldNameOfType } from './class-types.js';
import { isLocal, scopeOf } from './names.js';
import { removeParameterDoc, replaceParameters } from './parameters.js';
import { renameMember } from './rename-member.js';

const REDIRECT = new Helper(
  'redirect',
  'function',
  'A context whose records go to `output`.',
  `«<K, V>»(context«: @TaskAttemptContext», output«: Pick<@Context<K, V>, 'write'>»)«: @Context<K, V>» {
  return Object.create(context, { write: { value: (key«: K», value«: V») => output.write(key, value) } });
}`,
);

/** Whether an expression may give a collector other than the task's own, which can do nothing but take records. */
export function isForeign(plan: Plan, collector: ts.Expression): boolean {
  const { flow } = plan;
  return flow.originsOf(collector).some((origin) => flow.kinds.get(origin) !== 'OutputCollector' || isCall(origin));
}

/** The context to pass where a collector and a Reporter were. */
export function contextFor(plan: Plan, collector: ts.Expression, reporter: ts.Expression | undefined): Code {
  const isTasks = reporter && plan.flow.originsOf(reporter).every((origin) => plan.flow.slotRead(origin));
  if (reporter && !isTasks)
    return plan.obstacle(
      reporter,
      'The new API has no Reporter apart from the task’s context.',
      'interfaces-and-context',
    );
  if (!isForeign(plan, collector)) return collector;
  renameCollectMethods(plan, plan.flow.originsOf(collector));
  return reporter && code`${REDIRECT}(${reporter}, ${collector})`;
}

/** Turns the collectors and Reporters that the user's own helpers take and keep into contexts. */
export function rewriteCollectors(plan: Plan): void {
  const { flow } = plan;
  const collectors = flow.slotsOfKind('OutputCollector');
  const narrow = new Set(collectors.filter(({ writes }) => writes.some((write) => isForeign(plan, write))));
  renameCollectMethods(
    plan,
    collectors.flatMap(({ writes }) => writes.flatMap((write) => flow.originsOf(write))),
  );
  const optional = dropNullReporters(plan);
  mergeParameters(plan, narrow, optional);

  for (const { node, name } of plan.references) {
    const type = node.parent;
    if (!ts.isTypeNode(type) || !name || !['OutputCollector', 'Reporter', 'Progressable'].includes(name)) continue;
    const slot = flow.slotTypedBy(type);
    const types = typeArguments((type as ts.TypeReferenceNode).typeArguments);
    if (name !== 'OutputCollector') {
      if (slot && !ts.isImportTypeNode(type) && needsFullContext(plan, slot))
        plan.edit.replace(type, '«@Context<unknown, unknown>»');
      else plan.replacements.set(node, 'TaskAttemptContext');
      if (slot && optional.has(slot)) plan.edit.wrap(type, code`${type} | undefined`);
    } else if (slot ? narrow.has(slot) : ts.isHeritageClause(type.parent) || isNearAny(narrow, type)) {
      if (!(type.flags & ts.NodeFlags.JSDoc)) plan.edit.replace(type, code`«Pick<@Context${types}, 'write'>»`);
    }
    if (
      ts.isHeritageClause(type.parent) &&
      ts.isClassLike(type.parent.parent) &&
      oldNameOfType(plan, type) === 'OutputCollector'
    )
      renameCollectOf(plan, plan.api.typeAt(type.parent.parent), type);
  }

  for (const call of plan.members.calls('Reporter.incrCounter')) {
    const callee = calleeOf(call) as ts.PropertyAccessExpression;
    const given = argumentsOf(call);
    plan.edit.replace(callee.name, 'getCounter');
    if (given.length < 2 || given.some(ts.isSpreadElement))
      plan.keep(call, 'The counter and the amount cannot be told apart.');
    else plan.edit.range(call, given[given.length - 2].end, given[given.length - 1].getStart(), ').increment(');
  }
}

/** The new API has no Reporter that nobody hears, so `Reporter.NULL` becomes `undefined`, and its calls optional. */
function dropNullReporters(plan: Plan): Set<Slot> {
  const { flow, edit } = plan;
  const optional = new Set<Slot>();
  for (const { node, name } of plan.references) {
    const access = node.parent;
    if (name !== 'Reporter' || !ts.isPropertyAccessExpression(access)) continue;
    const values = [...flow.reachOf(access)];
    const isIgnorable = (value: ts.Expression): boolean => {
      const call = methodCallOn(value);
      const use = flow.useOf(value);
      if (call) return statementOf(methodCallOn(call) ?? call) !== undefined;
      if (use.is !== 'argument') return use.is === 'stored';
      return calleeOf(use.call)?.name.text === 'getCollector' || plan.claimed.has(value);
    };
    if (!values.every(isIgnorable)) {
      edit.replace(
        access,
        plan.obstacle(access, 'The new API has no Reporter apart from the task’s context.', 'interfaces-and-context'),
      );
      continue;
    }
    edit.replace(access, 'undefined');
    for (const value of values) {
      const [use, slot] = [flow.useOf(value), flow.storedIn(value)];
      if (slot) optional.add(slot);
      if (use.is === 'member' && !use.access.questionDotToken)
        edit.wrap(use.access.expression, code`${use.access.expression}?`);
    }
  }
  return optional;
}

function isNearAny(slots: Set<Slot>, node: ts.Node): boolean {
  return [...slots].some(({ declarations }) =>
    declarations.some((each) => each.getSourceFile() === node.getSourceFile()),
  );
}

function needsFullContext({ flow }: Plan, reporter: Slot): boolean {
  return reporter.reads.some((read) =>
    [...flow.reachOf(read)].some((value) => {
      const use = flow.useOf(value);
      return use.is === 'member' && use.access.name.text === 'getInputSplit';
    }),
  );
}

/** The user's own collectors get a `write`, so that one helper can serve them and a context alike. */
export function renameCollectMethods(plan: Plan, origins: ts.Expression[]): void {
  for (const origin of origins) {
    const object = ts.isObjectLiteralExpression(origin) && origin.properties.find((each) => nameOf(each) === 'collect');
    if (object) renameMember(plan, object, 'write');
    else renameCollectOf(plan, plan.api.typeAt(origin), origin);
  }
}

function renameCollectOf(plan: Plan, type: ts.Type, user: ts.Node): void {
  const declaration = type.getProperty('collect')?.valueDeclaration;
  if (!declaration || declaration.getSourceFile().isDeclarationFile) return;
  plan.units.tie(user, declaration);
  for (const each of plan.flow.slotOf(declaration).declarations) renameMember(plan, each, 'write');
}

/** Where a helper takes the task's collector and Reporter, one context does for both. */
function mergeParameters(plan: Plan, narrow: Set<Slot>, optional: Set<Slot>): void {
  const { flow, names, components } = plan;
  const isHelpers = (slot: Slot): boolean =>
    slot.targets.length === 0 &&
    slot.declarations.every((each) => ts.isParameter(each) && isLocal(each) && !components.callbacks.has(each.parent));
  const contexts = flow.slotsOfKind('OutputCollector').filter((slot) => isHelpers(slot) && !narrow.has(slot));
  const reporters = flow.slotsOfKind('Reporter').filter(isHelpers);
  const siblings = (slot: Slot): Slot[][] =>
    slot.declarations.map(({ parent }) =>
      (parent as ts.SignatureDeclaration).parameters.map((each) => flow.slotOf(each)),
    );

  const merged = new Map<Slot, Slot>();
  for (const reporter of reporters) {
    const context = siblings(reporter)[0].find((each) => contexts.includes(each));
    const isAlwaysThere = (slot: Slot): boolean =>
      slot.declarations.every(
        (each) =>
          ts.isParameter(each) &&
          !each.questionToken &&
          !each.initializer &&
          !(each.type && ts.isUnionTypeNode(each.type)),
      );
    const isPaired =
      context &&
      siblings(reporter).every((all) => all.includes(context)) &&
      context.writes.length === reporter.writes.length;
    const isOwn = reporter.writes.every((write) => flow.slotRead(write) && isCall(wrapped(write).parent));
    if (isPaired && !optional.has(reporter) && isOwn && isAlwaysThere(context) && isAlwaysThere(reporter))
      merged.set(reporter, context);
  }

  for (const slot of [...contexts, ...reporters]) names.release(slot);
  const removed = new Map<ts.SignatureDeclaration, ts.Node[]>();
  for (const [reporter, context] of merged) {
    for (const parameter of reporter.declarations as ts.ParameterDeclaration[]) {
      ensure(removed, parameter.parent, () => []).push(parameter);
      removeParameterDoc(plan, parameter);
      for (const use of names.usesOf(parameter)) plan.edit.rename(use, nameFor(plan, parameter.parent, context));
    }
    for (const write of reporter.writes)
      plan.edit.removeItem(wrapped(write), argumentsOf(wrapped(write).parent as ts.CallExpression));
  }
  for (const [fn, gone] of removed)
    replaceParameters(plan, fn, () => fn.parameters.filter((each) => !gone.includes(each)));
  for (const slot of [...contexts, ...reporters].filter((each) => !merged.has(each))) {
    for (const parameter of slot.declarations) {
      const isUnused = [slot, ...[...merged].filter(([, into]) => into === slot).map(([from]) => from)].every(
        (each) => !each.reads.some((read) => scopeOf(parameter).pos <= read.pos && read.end <= scopeOf(parameter).end),
      );
      const prefix = isUnused && nameOf(parameter)?.startsWith('_') ? '_' : '';
      names.rename(parameter, prefix + nameFor(plan, parameter.parent, slot));
    }
  }
}

function nameFor({ names }: Plan, fn: ts.Node, slot: Slot): string {
  return names.fresh(fn, ['context', 'taskContext', nameOf(slot.declarations[0]) ?? 'ctx'], slot);
}
