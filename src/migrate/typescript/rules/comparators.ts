import { ts } from 'ts-morph';
import type { JobFacts } from '../analysis/jobs.js';
import { type Code, code, Helper } from '../editing/code.js';
import type { Plan } from '../plan.js';
import {
  argumentsOf,
  type Call,
  calleeOf,
  descendants,
  functionOf,
  isLoop,
  isOperation,
  receiverOf,
  statementOf,
  unwrap,
} from '../syntax.js';
import { groupingCalls } from './group-key.js';

const WHOLE_KEY = new Helper(
  'WholeKeyComparator',
  'class',
  'Groups by the whole key, as the old API did.',
  ' extends @Text.Comparator {}',
);

/** The APIs ask a grouping comparator through different methods, and about different pairs of keys. */
export function keepGrouping(plan: Plan): void {
  const done = new Set<ts.Node>();
  for (const job of plan.jobs.all) {
    if (job.partLetter === 'm') continue;
    for (const stage of ['setReducerClass', 'setCombinerClass'] as const) {
      if (stage === 'setCombinerClass' && job.calls(stage).length === 0) continue;
      for (const call of groupingCalls(job, stage)) {
        const byFields = job.classesGivenTo(call).some((cls) => plan.api.oldName(cls) === 'KeyFieldBasedComparator');
        if (byFields || calleeOf(call)?.name.text === 'setKeyFieldComparatorOptions') {
          if (!done.has(call))
            groupWith(
              plan,
              job,
              call,
              WHOLE_KEY,
              'KeyFieldBasedComparator would now group by its fields, so the job is told to group by the whole key, as before.',
            );
          done.add(call);
          continue;
        }
        for (const cls of job.classesGivenTo(call)) {
          const [objects, bytes] = ['compare', 'compareRaw'].map((name) => ownMethod(plan, cls, name));
          const tolerance = toleranceIn(objects ?? bytes);
          if (tolerance) keepReducers(plan, job, stage, tolerance);
          else if (
            objects &&
            bytes &&
            objects.parent === bytes.parent &&
            !delegates(objects, bytes) &&
            !done.has(call)
          ) {
            done.add(call);
            groupByObjects(plan, job, call, cls);
          }
        }
      }
    }
  }
}

function ownMethod({ api }: Plan, cls: ts.Symbol, name: string): ts.Node | undefined {
  const declaration = api.checker.getDeclaredTypeOfSymbol(cls).getProperty(name)?.valueDeclaration;
  return declaration && functionOf(declaration)?.body ? declaration : undefined;
}

/** Whether one of the two methods is written in terms of the other, or both in terms of the inherited ones. */
function delegates(objects: ts.Node, bytes: ts.Node): boolean {
  return /\b(?:this|super)\.compare(?:Raw)?\(/.test(bytes.getText()) && !/compareBytes/.test(bytes.getText())
    ? /this\.compare\(/.test(bytes.getText()) || /super\.compare\(/.test(objects.getText())
    : /this\.compareRaw\(/.test(objects.getText());
}

/** A test that two keys are close, rather than equal. Under it, a group depends on which key the next is compared with. */
function toleranceIn(method: ts.Node | undefined): ts.Node | undefined {
  const { LessThanToken, LessThanEqualsToken, GreaterThanToken, GreaterThanEqualsToken, MinusToken, PlusToken } =
    ts.SyntaxKind;
  const nodes = method ? descendants(method) : [];
  const isDistance = (operand: ts.Expression): boolean => {
    const inner = unwrap(operand);
    const variable = nodes.filter(ts.isVariableDeclaration).find(({ name }) => name.getText() === inner.getText());
    if (variable?.initializer && variable.end <= inner.pos) return isDistance(variable.initializer);
    return (
      isOperation(inner, MinusToken, PlusToken) ||
      calleeOf(inner)?.name.text === 'abs' ||
      (isOperation(inner, ts.SyntaxKind.BarToken) && isDistance(inner.left))
    );
  };
  return nodes.find((node) => {
    if (!isOperation(node, LessThanToken, LessThanEqualsToken, GreaterThanToken, GreaterThanEqualsToken)) return false;
    return (
      !isLoop(node.parent) &&
      [node.left, node.right].some(isDistance) &&
      ![node.left, node.right].some((side) => /^0n?$/.test(side.getText()))
    );
  });
}

function keepReducers(plan: Plan, job: JobFacts, stage: string, tolerance: ts.Node): void {
  const message = `Its groups are cut by a comparator with a tolerance (${tolerance.getText()}). The old API measures from the group’s first key, the new one from the previous key.`;
  const reducers = job.classes(stage).flatMap((cls) => plan.components.of(cls)?.node ?? []);
  for (const node of reducers.length > 0 ? reducers : [job.origin])
    plan.keep(node, message, 'mappers-and-reducers#the-group-key');
}

/** Of a comparator's two methods, the one that a subclass overrides last decides. */
function groupByObjects(plan: Plan, job: JobFacts, call: Call, cls: ts.Symbol): void {
  const [given] = argumentsOf(call);
  if (plan.api.classAt(given) !== cls || plan.flow.slotRead(given)) {
    const message = `Its grouping comparator ${cls.name} has both compare and compareRaw, and the APIs group by different ones.`;
    for (const reducer of job.classes('setReducerClass'))
      plan.keep(plan.components.of(reducer)?.node ?? call, message, 'partitioning');
    return;
  }
  const parent = given.getText();
  const subclass = new Helper(
    `${parent.split('.').at(-1)}ByObjects`,
    'class',
    'Groups by `compare`, as the old API did. The new one would call `compareRaw`.',
    ` extends ${parent} {
  «override »compare(a«: never», b«: never»)«: number» {
    return super.compare(a, b);
  }
}`,
  );
  groupWith(
    plan,
    job,
    call,
    subclass,
    `Groups are still cut by ${parent}.compare. If its compareRaw agrees, ${subclass.name} can go.`,
  );
}

/** Has the job group by another comparator than the one that a call sets, which may also be the one that sorts. */
function groupWith(plan: Plan, job: JobFacts, call: Call, comparator: Code, message: string): void {
  const statement = statementOf(call);
  if (/Grouping/.test(calleeOf(call)?.name.text ?? '')) plan.edit.replace(argumentsOf(call)[0], comparator);
  else if (statement) {
    const original = plan.holders.need(receiverOf(call), 'Job');
    const setters = [
      'setGroupingComparatorClass',
      ...(job.calls('setCombinerClass').length > 0 ? ['setCombinerKeyGroupingComparatorClass'] : []),
    ];
    const isSet = job.calls('setOutputValueGroupingComparator').length > 0;
    for (const each of setters.slice(isSet ? 1 : 0))
      plan.edit.after(statement, code`${original}.${each}(${comparator});`);
  } else
    plan.keep(
      call,
      'The job needs a grouping comparator beside this. Make the call a statement of its own.',
      'partitioning',
    );
  for (const reducer of job.classes('setReducerClass', 'setCombinerClass'))
    plan.units.need(plan.components.of(reducer)?.node ?? call, call);
  plan.guard(call, message, 'partitioning');
}
