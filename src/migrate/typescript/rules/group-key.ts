import { ts } from 'ts-morph';
import type { CallbackMethod, Component } from '../analysis/components.js';
import type { JobFacts } from '../analysis/jobs.js';
import { mayChange } from '../analysis/mutation.js';
import { code, Helper } from '../editing/code.js';
import type { Plan } from '../plan.js';
import {
  argumentsOf,
  type Call,
  calleeOf,
  descendants,
  functionOf,
  isOperation,
  mayRepeat,
  wrapped,
} from '../syntax.js';
import { addSetting } from './job-confs.js';

const TOPIC = 'mappers-and-reducers#the-group-key';
const SORTING = ['setOutputKeyComparatorClass', 'setKeyFieldComparatorOptions'];

type Stage = 'setReducerClass' | 'setCombinerClass';

const GROUPING: Record<Stage, [setter: string, property: string]> = {
  setReducerClass: ['setOutputValueGroupingComparator', 'mapreduce.job.output.group.comparator.class'],
  setCombinerClass: ['setCombinerKeyGroupingComparator', 'mapreduce.job.combiner.group.comparator.class'],
};

/** The old API gave a reducer its group's first key for good. The new one refills the key with each value's own. */
export function keepFirstKeys(plan: Plan): void {
  for (const method of plan.components.callbacks.values()) if (method.name === 'reduce') guardReducer(plan, method);
  for (const component of plan.components.all) {
    const inherits =
      component.role === 'reducer' && component.definitions('reduce').length === 0 && component.derived.length === 0;
    if (!inherits || !servesMixedGroups(plan, component)) continue;
    plan.edit.addMember(
      component.node as ts.ClassLikeDeclaration,
      reduceWithFirstKey('never', 'never', 'never, never'),
    );
    plan.guard(component.node, 'reduce copies the key, so that it stays the group’s first.', TOPIC);
  }
  for (const job of plan.jobs.all) guardLibraryReducers(plan, job);
}

/** The calls that decide what a group is. */
export function groupingCalls(job: JobFacts, stage: Stage): Call[] {
  const [setter, property] = GROUPING[stage];
  const own = [...job.calls(setter), ...job.settings(property)];
  return own.length > 0
    ? own
    : [...job.calls(...SORTING), ...job.settings('mapreduce.job.output.key.comparator.class')];
}

/** Whether keys that differ may share a group. */
function hasMixedGroups(plan: Plan, job: JobFacts, stage: Stage): boolean {
  const calls = groupingCalls(job, stage);
  const mapKeys = job.classes('setMapOutputKeyClass', 'addMapper').filter((cls) => !plan.components.of(cls));
  const keys = mapKeys.length > 0 ? mapKeys : job.classes('setOutputKeyClass');
  const isOwn = (cls: ts.Symbol): boolean => !cls.valueDeclaration?.getSourceFile().isDeclarationFile;
  const isExact = (call: Call): boolean => {
    const classes = job.classesGivenTo(call);
    const isKeyFields = calleeOf(call)?.name.text === 'setKeyFieldComparatorOptions';
    return isKeyFields || (classes.length > 0 && classes.every((cls) => !isOwn(cls) || comparesWholeKeys(cls)));
  };
  return !calls.every(isExact) || keys.some((key) => isOwn(key) && !comparesEveryField(plan, key));
}

function methodOf(cls: ts.Symbol, name: string): ts.Node | undefined {
  const declaration = cls.members?.get(ts.escapeLeadingUnderscores(name))?.valueDeclaration;
  return declaration && functionOf(declaration)?.body;
}

/** Whether a comparator only passes whole keys on, as one that reverses the natural order does. */
function comparesWholeKeys(comparator: ts.Symbol): boolean {
  const bodies = ['compare', 'compareRaw'].flatMap((name) => methodOf(comparator, name) ?? []);
  const passesOn =
    /^\{\s*return\s+-?\(?(?:-?1 \* )?(?:super\.compare(?:Raw)?\([\w\s,]+\)|\w+\.compareTo\(\w+\))\)?;?\s*\}$/;
  return bodies.length > 0 && bodies.every((body) => passesOn.test(body.getText()));
}

/** Whether a key class orders by all that it writes, and by nothing coarser. */
function comparesEveryField(plan: Plan, key: ts.Symbol): boolean {
  const [write, compare] = [methodOf(key, 'write'), methodOf(key, 'compareTo')];
  if (!write || !compare || plan.api.lineage(key).some((link) => link !== key && link.flags & ts.SymbolFlags.Class))
    return false;
  // A bare `this`, as in `const { a, b } = this`, may stand for any field.
  const fields = (body: ts.Node): (string | undefined)[] =>
    descendants(body)
      .filter(({ kind }) => kind === ts.SyntaxKind.ThisKeyword)
      .map(({ parent }) => (ts.isPropertyAccessExpression(parent) ? parent.name.text : undefined));
  const { SlashToken, PercentToken, AmpersandToken, GreaterThanGreaterThanToken } = ts.SyntaxKind;
  const isCoarse = (node: ts.Node): boolean =>
    isOperation(node, SlashToken, PercentToken, AmpersandToken, GreaterThanGreaterThanToken) ||
    ts.isElementAccessExpression(node) ||
    (ts.isPropertyAccessExpression(node) && node.name.text === 'length') ||
    (ts.isCallExpression(node) &&
      !/^(compare\w*|sign|get|toString|equals)$/.test(calleeOf(node)?.name.text ?? node.expression.getText())) ||
    (ts.isCallExpression(node) && /IgnoreCase/.test(node.expression.getText()));
  const hasOwnComparator = /\.define\(/.test(key.valueDeclaration?.getSourceFile().text ?? '');
  return (
    !hasOwnComparator &&
    fields(write).every((field) => field && fields(compare).includes(field)) &&
    !descendants(compare).some(isCoarse)
  );
}

/** The stages in which a reducer serves, in each job that is known to use it. */
function stagesOf(plan: Plan, component: Component): { job: JobFacts; stage: Stage }[] {
  const known = plan.jobs.using(component.symbol);
  if (known.length === 0) return stagesByElimination(plan, component);
  return known.flatMap((job) =>
    (Object.keys(GROUPING) as Stage[])
      .filter((stage) =>
        job
          .classes(stage, ...(stage === 'setReducerClass' ? ['setReducer', 'setClass'] : []))
          .some((cls) => plan.api.lineage(cls).includes(component.symbol)),
      )
      .map((stage) => ({ job, stage })),
  );
}

/** A class that reaches its setter through a list or a table may be any that the setter's file names. */
function stagesByElimination(plan: Plan, { name }: Component): { job: JobFacts; stage: Stage }[] {
  const mayBeIt = (job: JobFacts, call: Call): boolean =>
    call.getSourceFile().text.includes(name) &&
    job.originsOf(argumentsOf(call)[0]).some((origin) => !ts.isIdentifier(origin) || plan.flow.slotRead(origin));
  return plan.jobs.all.flatMap((job) =>
    (Object.keys(GROUPING) as Stage[])
      .filter((stage) => job.calls(stage).some((call) => mayBeIt(job, call)))
      .map((stage) => ({ job, stage })),
  );
}

function servesMixedGroups(plan: Plan, component: Component): boolean {
  const leaves = component.subtree.filter(({ derived, role }) => derived.length === 0 && role !== 'mapper');
  const isUnseen = (each: Component): boolean => stagesOf(plan, each).length === 0;
  return leaves.some(isUnseen) || stagesOf(plan, component).some(({ job, stage }) => hasMixedGroups(plan, job, stage));
}

function guardReducer(plan: Plan, { component, fn, member }: CallbackMethod): void {
  const [key, values] = fn.parameters;
  if (!fn.body || !key || !values || !ts.isIdentifier(key.name)) return;
  const { reads, targets } = plan.flow.slotOf(key);
  const [firstTaken] = plan.flow.slotOf(values).reads;
  const isDoneWith = (read: ts.Expression): boolean =>
    read.end <= firstTaken.pos && !mayRepeat(read, fn) && leavesNoAlias(plan, read, firstTaken);
  if (!firstTaken || reads.every(isDoneWith)) return;
  if (!servesMixedGroups(plan, component) && !mayChange(plan.flow, key)) return;
  const name = plan.names.fresh(fn, [`current${key.name.text[0].toUpperCase()}${key.name.text.slice(1)}`]);
  plan.edit.replace(key.name, name);
  for (const tag of ts.getJSDocParameterTags(key)) plan.edit.replace(tag.name, name);
  plan.edit.prepend(
    fn,
    `// The new API refills the key as the values are read, so keep the first.\n${targets.length > 0 ? 'let' : 'const'} ${key.name.text} = @WritableUtils.clone(${name});`,
  );
  plan.guard(member, 'reduce copies the key, so that it stays the group’s first.', TOPIC);
}

/** Whether a use of the key yields only a number or a string, or is over before the values are first taken. */
function leavesNoAlias(plan: Plan, read: ts.Expression, firstTaken: ts.Node): boolean {
  let node = wrapped(read);
  while (
    ts.isPropertyAccessExpression(node.parent) ||
    (ts.isCallExpression(node.parent) && node.parent.expression === node)
  )
    node = wrapped(node.parent);
  const { StringLike, NumberLike, BooleanLike, BigIntLike } = ts.TypeFlags;
  const isPrimitive = plan.api.typeAt(node).flags & (StringLike | NumberLike | BooleanLike | BigIntLike);
  // In `collect(key, sum(values))`, the key is written only after the values have been read.
  const isWritten = calleeOf(node.parent)?.name.text === 'collect' && node.parent.end <= firstTaken.pos;
  const isCopied = ts.isTemplateSpan(node.parent) || isWritten;
  return Boolean(isPrimitive) || isCopied || /\.toString\(\)$/.test(node.getText());
}

function reduceWithFirstKey(key: string, value: string, output: string): string {
  return `«override »reduce(key«: ${key}», values«: Iterable<${value}>», context«: @Context<${output}>»)«: void | Promise<void>» {
  return super.reduce(@WritableUtils.clone(key), values, context);
}`;
}

function firstKeyReducer(name: string): Helper {
  const isIdentity = name === 'IdentityReducer';
  const value = isIdentity ? 'V' : `@${name.replace('SumReducer', 'Writable')}`;
  const parent = isIdentity ? '@Reducer«<K, V, K, V>»' : `@${name}«<K>»`;
  return new Helper(
    isIdentity ? 'FirstKeyReducer' : `FirstKey${name}`,
    'class',
    `Writes under the first key of each group, as the old ${name} did.`,
    `«<K extends @Writable${isIdentity ? ', V' : ''}>» extends ${parent} {
  ${reduceWithFirstKey('K', value, `K, ${value}`).replaceAll('\n', '\n  ')}
}`,
  );
}

function guardLibraryReducers(plan: Plan, job: JobFacts): void {
  const message = 'The library’s reducer is replaced by one that still writes each group’s first key.';
  for (const stage of Object.keys(GROUPING) as Stage[]) {
    if (job.partLetter === 'm' || !hasMixedGroups(plan, job, stage)) continue;
    const setters = job.calls(stage, ...(stage === 'setReducerClass' ? ['setReducer'] : []));
    for (const origin of setters.flatMap((call) => argumentsOf(call)).flatMap((given) => job.originsOf(given))) {
      const name = plan.api.oldName(plan.api.classAt(origin));
      if (!name || !/^(Identity|LongSum|IntSum)Reducer$/.test(name)) continue;
      plan.edit.replace(origin, firstKeyReducer(name));
      plan.units.tie(origin, job.origin);
      plan.guard(origin, message, TOPIC);
    }
    if (
      stage === 'setCombinerClass' ||
      setters.length > 0 ||
      !job.isSubmitted ||
      job.settings('mapred.reducer.class').length > 0
    )
      continue;
    addSetting(plan, job, code`setReducerClass(${firstKeyReducer('IdentityReducer')})`);
    plan.guard(job.origin, 'The default reducer is replaced by one that still writes each group’s first key.', TOPIC);
  }
}
