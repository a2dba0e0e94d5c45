import { ts } from 'ts-morph';
import type { Component } from '../analysis/components.js';
import { type Code, code, typeArguments } from '../editing/code.js';
import { changesFields } from '../facts/state.js';
import type { Plan } from '../plan.js';
import {
  argumentsOf,
  type Call,
  calleeOf,
  contains,
  hasModifier,
  receiverOf,
  statementOf,
  storageOf,
  wrapped,
} from '../syntax.js';
import { contextOf } from './callbacks.js';
import { oldNameOfType, typesOf } from './class-types.js';

const TOPIC = 'mappers-and-reducers';

/** Where a job names the mapper that its runner drives, now that the runner is the job's mapper. */
const DRIVEN = "'maprunner.mapper.class'";

/** A MapRunnable becomes a Mapper that overrides `run`, and creates the mapper that it drives. */
export function rewriteRunners(plan: Plan): void {
  const runners = plan.components.all.filter(({ role }) => role === 'runner');
  for (const runner of runners) rewriteRunner(plan, runner);
  for (const call of plan.members.calls('JobConf.getMapperClass')) {
    if (plan.components.around(call)?.role !== 'runner') continue;
    const conf = plan.holders.need(receiverOf(call), 'Configuration');
    const types = (call as ts.CallExpression).typeArguments ?? [
      mapperType(plan, plan.components.around(call) as Component),
    ];
    plan.claimed.add(call.expression);
    plan.edit.replace(call, code`${conf}.getClass${typeArguments(types)}(${DRIVEN}, @Mapper)`);
  }
  for (const call of plan.members.calls('JobConf.setMapRunnerClass')) rewriteChoice(plan, call);
  for (const call of plan.nodes.filter(ts.isCallExpression))
    if (calleeOf(call)?.name.text === 'newInstance' && plan.api.classAt(receiverOf(call))?.name === 'ReflectionUtils')
      setUpInstance(plan, call);
}

function mapperType(plan: Plan, runner: Component): Code {
  const types = typesOf(plan, runner, 'runner');
  const stated = runner.chain.at(-1)?.extended?.typeArguments ?? types;
  return code`@Mapper${typeArguments(stated ?? Array(4).fill('unknown'))}`;
}

/** The mappers that a runner may drive. */
function drivenBy(plan: Plan, runner: Component): Component[] {
  return plan.jobs
    .using(runner.symbol)
    .flatMap((job) => job.classes('setMapperClass').flatMap((cls) => plan.components.of(cls) ?? []));
}

function rewriteRunner(plan: Plan, runner: Component): void {
  const { edit, members } = plan;
  const run = plan.components.callbacks.get(runner.method('run') as ts.Node);
  const isStock = runner.extended !== undefined && oldNameOfType(plan, runner.extended) === 'MapRunner';
  if (runner.base || runner.derived.length > 0 || !run || plan.jobs.using(runner.symbol).length === 0) {
    plan.keep(
      runner.node,
      'A MapRunnable migrates only if it is one class with its own run, and the job that uses it migrates too.',
      TOPIC,
    );
    return;
  }
  const context = contextOf(plan, run);
  const setsUp = [runner, ...drivenBy(plan, runner)].flatMap((each) => each.definitions('configure'));
  const waits = setsUp.some((fn) => hasModifier(fn, ts.ModifierFlags.Async));
  if (waits && !hasModifier(run.fn, ts.ModifierFlags.Async))
    plan.keep(run.member, 'run must now call setup, which is async. Make run async, and migrate again.', TOPIC);
  const inside = (call: Call): boolean => contains(runner.node, call);
  const stockRuns = members.calls('MapRunner.run').filter(inside);
  const uses = members.calls('MapRunner.getMapper').filter(inside);
  if (stockRuns.length > 0 && uses.length > 0)
    plan.keep(uses[0], 'It both runs the stock loop and calls the mapper itself.', TOPIC);

  const awaited = waits ? 'await ' : '';
  const setUp = [runner.method('configure') && `${awaited}this.setup(${context});`];
  if (isStock) {
    const field = ['mapper', 'drivenMapper'].find((name) => !runner.member(name));
    edit.addFields(runner.node as ts.ClassLikeDeclaration, [code`«private »${field}«!: ${mapperType(plan, runner)}»;`]);
    edit.addMember(
      runner.node,
      code`«private »createMapper(context«: @Context<unknown, unknown>»)«: void | Promise<void>» {
  const conf = context.getConfiguration();
  const mapperClass = conf.getClass«<${mapperType(plan, runner)}>»(${DRIVEN}, @Mapper);
  this.${field} = @ReflectionUtils.newInstance(mapperClass, conf);${uses.length > 0 && `\n  return this.${field}.setup(context);`}
}`,
    );
    for (const call of uses) edit.replace(call, `this.${field}`);
    for (const call of stockRuns) edit.replace(call, `this.${field}.run(${context})`);
    for (const call of members.calls('MapRunner.configure').filter(inside))
      edit.replace(call, code`this.createMapper(${plan.holders.need(argumentsOf(call)[0], 'Context')})`);
    if (!runner.method('configure')) setUp.push(`${awaited}this.createMapper(${context});`);
  }
  for (const statement of setUp) if (statement) edit.prepend(run.fn, statement);
}

function rewriteChoice(plan: Plan, call: Call): void {
  const { edit, units, holders } = plan;
  const [given] = argumentsOf(call);
  const cls = plan.api.classAt(given);
  const runner = plan.components.of(cls);
  const statement = statementOf(call);
  const jobs = plan.jobs.of(call);
  const mappers = jobs.flatMap((job) => job.calls('setMapperClass', 'addInputPath', 'addMapper'));
  for (const node of [
    runner,
    ...jobs
      .flatMap((job) => mappers.flatMap((each) => job.classesGivenTo(each)))
      .map((each) => plan.components.of(each)),
  ])
    if (node) units.tie(call, node.node);
  plan.claimed.add(call.expression);
  const setters = mappers.filter((each) => calleeOf(each)?.name.text === 'setMapperClass');
  if (statement && /^(Multithreaded)?MapRunner$/.test(plan.api.oldName(cls) ?? '')) {
    edit.removeStatement(statement);
    if (cls?.name === 'MultithreadedMapRunner') overlapCalls(plan, call, setters);
    return;
  }
  const isShared = setters.some((each) => plan.jobs.of(each).some((job) => !jobs.includes(job)));
  const isComposite = mappers.some((each) => !setters.includes(each) && argumentsOf(each).length > 2);
  if (!runner || isShared || isComposite || !statement || !ts.isFunctionLike(statement.parent.parent ?? statement)) {
    plan.keep(call, 'On the new API the runner is the mapper, and it is not certain which jobs get this one.', TOPIC);
    return;
  }
  holders.need(receiverOf(call), 'Job');
  edit.replace((calleeOf(call) as ts.PropertyAccessExpression).name, 'setMapperClass');
  for (const setter of setters) {
    plan.claimed.add(setter.expression);
    edit.replace(
      setter,
      code`${holders.need(receiverOf(setter), 'Configuration')}.setClass(${DRIVEN}, ${argumentsOf(setter)[0]})`,
    );
  }
  plan.change(
    call,
    `${runner.name} is now the job’s mapper, and finds the one that it drives in the property ${DRIVEN}.`,
    TOPIC,
  );
}

/** MultithreadedMapper has an instance for each lane, where the runner shared one. That suits a mapper without state. */
function overlapCalls(plan: Plan, call: Call, setters: Call[]): void {
  const [setter] = setters;
  const statement = setters.length === 1 && statementOf(setter);
  const mapper = statement && plan.components.of(plan.api.classAt(argumentsOf(setter)[0]));
  const hasState = (link: Component): boolean =>
    link.members.some(
      (member) =>
        member === link.member('close') || (member !== link.member('configure') && changesFields(plan, member)),
    );
  if (!mapper || mapper.chain.some(hasState) || plan.jobs.of(setter).length > 1) {
    plan.change(
      call,
      'The calls of map no longer overlap, since MultithreadedMapper would split the mapper’s state among several instances.',
      TOPIC,
    );
    return;
  }
  const job = plan.holders.need(receiverOf(setter), 'Job');
  plan.edit.replaceStatement(
    statement,
    code`${job}.setMapperClass(@MultithreadedMapper);\n@MultithreadedMapper.setMapperClass(${job}, ${argumentsOf(setter)[0]});`,
  );
}

/** `ReflectionUtils.newInstance` calls `configure`, but nothing calls the `setup` of a mapper or reducer made that way. */
function setUpInstance(plan: Plan, call: ts.CallExpression): void {
  const { api, components, edit } = plan;
  const [cls, conf] = call.arguments;
  const lineage = api.lineage(api.typeAt(wrapped(call)).getSymbol());
  const isTaskType = lineage.some((link) =>
    ['Mapper', 'Reducer', 'MapReduceBase'].includes(api.oldOnlyName(link) ?? ''),
  );
  const owner = components.around(call);
  const isJobs = (origin: ts.Node): boolean =>
    ['getMapperClass', 'getReducerClass'].includes(calleeOf(origin)?.name.text ?? '');
  if (!conf || (!isTaskType && !plan.flow.originsOf(cls).some(isJobs))) return;
  const named = plan.flow.originsOf(cls).flatMap((origin) => components.of(api.classAt(origin)) ?? []);
  const chosen = owner ? plan.jobs.using(owner.symbol).flatMap((job) => job.classes('setClass')) : [];
  for (const each of [...named, ...chosen.flatMap((symbol) => components.of(symbol) ?? [])])
    plan.units.tie(call, each.node);

  const stored = storageOf(call);
  const method = components.callbackAround(call);
  if (
    !stored ||
    method?.callback.context !== 'Context' ||
    (named.length === 0 && chosen.length === 0 && owner?.role !== 'runner')
  ) {
    plan.keep(
      call,
      'This configures a mapper or reducer, which on the new API takes a call of setup with the task’s context.',
      TOPIC,
    );
    return;
  }
  const awaited = hasModifier(method.fn, ts.ModifierFlags.Async) ? 'await ' : '';
  edit.after(stored.statement, code`${awaited}${stored.target}.setup(${contextOf(plan, method)});`);
}
