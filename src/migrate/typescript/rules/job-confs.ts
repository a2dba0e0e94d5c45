import { ts } from 'ts-morph';
import type { Holder } from '../../../api-map/callbacks.js';
import { renamedMember } from '../../../api-map/index.js';
import type { Slot } from '../analysis/flow.js';
import { PROMISE_METHODS } from '../analysis/members.js';
import { type Code, code } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { type Call, calleeOf, receiverOf, statementOf, storageOf, unwrap, variableOf, wrapped } from '../syntax.js';
import { contextOf } from './callbacks.js';
import { holderType } from './class-types.js';
import { beginningOf, configurationOf } from './conf-classes.js';
import { isLocal, scopeOf } from './names.js';

/** JobConf's methods that Job lacks, as the Configuration calls that they stand for. */
const AS_PROPERTY: Record<string, (value: Code) => Code> = {
  setNumMapTasks: (count) => code`setInt('mapreduce.job.maps', ${count})`,
  getNumMapTasks: () => "getInt('mapreduce.job.maps', 1)",
  setCompressMapOutput: (on) => code`setBoolean('mapreduce.map.output.compress', ${on})`,
  getCompressMapOutput: () => "getBoolean('mapreduce.map.output.compress', false)",
  setMapOutputCompressorClass: (cls) => code`setClass('mapreduce.map.output.compress.codec', ${cls})`,
  setQueueName: (name) => code`set('mapreduce.job.queuename', ${name})`,
  getQueueName: () => "get('mapreduce.job.queuename', 'default')",
};

/** Those that also choose a class. */
const KEY_FIELD_OPTIONS: Record<string, [setter: string, property: string]> = {
  setKeyFieldComparatorOptions: [
    'setSortComparatorClass(@KeyFieldBasedComparator)',
    'mapreduce.partition.keycomparator.options',
  ],
  setKeyFieldPartitionerOptions: [
    'setPartitionerClass(@KeyFieldBasedPartitioner)',
    'mapreduce.partition.keypartitioner.options',
  ],
};

/** Turns each JobConf into a Job, a context or a Configuration. It runs after all rules that make demands of one. */
export function rewriteJobConfs(plan: Plan): void {
  const { flow, holders } = plan;
  for (const call of plan.members.calls('JobConf.new')) rewriteCreation(plan, call);
  for (const call of plan.members.calls(
    'JobContext.getJobConf',
    'JobContext.getConfiguration',
    'RunningJob.getConfiguration',
  )) {
    const owner = flow.kindOf(receiverOf(call));
    holders.fix(call, owner === 'RunningJob' ? 'Job' : (owner as Holder));
    plan.edit.replace(call, receiverOf(call));
  }
  for (const value of flow.valuesOfKind('JobConf')) adaptUse(plan, value);

  for (const { node, name } of plan.references) {
    const type = node.parent;
    if (name !== 'JobConf' || !ts.isTypeNode(type) || ts.isTypeQueryNode(type)) continue;
    if (ts.isHeritageClause(type.parent)) plan.replacements.set(node, 'Job');
    else if (ts.isAssertionExpression(type.parent)) dropAssertion(plan, type.parent);
    else {
      const slot = flow.slotTypedBy(type);
      const holder = slot ? holders.of(slot) : 'Job';
      if (type.flags & ts.NodeFlags.JSDoc || ts.isImportTypeNode(type)) plan.replacements.set(node, holder);
      else plan.edit.replace(type, code`«${holderType(holder)}»`);
    }
  }
  for (const slot of flow.slotsOfKind('JobConf')) {
    for (const write of slot.writes) {
      if (flow.kinds.get(write) !== 'JobConf' && holders.of(slot) !== 'Configuration')
        plan.keep(write, 'This is used as a JobConf, but where it comes from is not known.', 'configuration');
      // A helper that takes a Configuration still serves callers that stay on the old API.
      plan.units.need(write, slot.declarations[0]);
      if (holders.of(slot) !== 'Configuration') plan.units.need(slot.declarations[0], write);
    }
    for (const declaration of slot.declarations) chooseName(plan, slot, declaration);
  }
}

function dropAssertion(plan: Plan, assertion: ts.AssertionExpression): void {
  const outer =
    ts.isParenthesizedExpression(assertion.parent) && ts.isLeftHandSideExpression(assertion.expression)
      ? assertion.parent
      : assertion;
  const type = plan.api.checker.getTypeAtLocation(assertion.expression);
  plan.edit.replace(outer, type.isUnion() ? code`${assertion.expression}!` : assertion.expression);
}

function rewriteCreation(plan: Plan, call: Call): void {
  const { api, holders, edit } = plan;
  const beginning = beginningOf(plan, call);
  const { from, resource, jarClass } = beginning;
  const creation = storageOf(call);
  edit.replace(call, () =>
    holders.of(call) === 'Job'
      ? code`@Job.getInstance(${configurationOf(beginning)})`
      : code`new @Configuration(${from})`,
  );
  if (!creation) {
    if (resource)
      plan.keep(call, 'A Job cannot be created from a file. Store it in a variable first.', 'configuration');
    return;
  }
  const holder = (): Holder => holders.of(plan.flow.storedIn(call) ?? call);
  const { statement, target } = creation;
  if (jarClass && api.classAt(jarClass))
    edit.after(statement, () => holder() === 'Job' && code`${target}.setJarByClass(${jarClass});`);
  if (resource)
    edit.after(
      statement,
      () => code`${target}${holder() === 'Configuration' ? '' : '.getConfiguration()'}.addResource(${resource});`,
    );
}

function adaptUse(plan: Plan, value: ts.Expression): void {
  const { flow, holders, api } = plan;
  const use = flow.useOf(value);
  if (use.is === 'member') adaptMember(plan, value, use.access);
  else if (use.is === 'stored' && use.slot.kind === 'JobConf') holders.need(value, use.slot);
  else if (use.is === 'iterated') holders.need(value, 'Configuration');
  else if (use.is !== 'tested' && use.is !== 'dropped') {
    const expected = api.checker.getContextualType(wrapped(value));
    const plain = expected && api.plain(expected);
    const isConfiguration = ['Configuration', 'Iterable'].includes(plain?.getSymbol()?.name ?? '');
    const takesEither = plain?.isUnion() && plain.types.some((each) => each.getSymbol()?.name === 'Configuration');
    const method = use.is === 'argument' && calleeOf(use.call)?.name.text;
    const isStaticOfOldApi =
      use.is === 'argument' && api.lineage(api.classAt(receiverOf(use.call))).some((link) => api.oldOnlyName(link));
    if (isStaticOfOldApi && method && !isConfiguration)
      holders.need(value, /^(set|add|write)/.test(method) ? 'Job' : takesEither ? 'either' : 'JobContext');
    else holders.need(value, isConfiguration || takesEither ? 'Configuration' : 'Job');
  }
}

function adaptMember(plan: Plan, value: ts.Expression, access: ts.PropertyAccessExpression): void {
  const { api, holders, edit } = plan;
  const name = access.name.text;
  const call = calleeOf(access.parent) === access ? (access.parent as ts.CallExpression) : undefined;
  const renamed = renamedMember('JobConf', name) ?? name;
  const statement = call && statementOf(call);
  const owner = (['Configuration', 'JobContext', 'Job'] as const).find((each) => api.newMember(each, renamed));
  if (plan.claimed.has(access)) holders.need(value, 'either');
  else if (PROMISE_METHODS.includes(name) || api.homeOf(api.symbolAt(access)?.declarations?.[0]) === 'user')
    holders.need(value, 'Job');
  else if (owner) {
    holders.need(value, owner);
    edit.replace(access.name, renamed);
  } else if (call && Object.hasOwn(AS_PROPERTY, name)) {
    holders.need(value, 'Configuration');
    edit.range(call, access.name.getStart(), call.end, AS_PROPERTY[name](call.arguments[0]));
  } else if (statement && Object.hasOwn(KEY_FIELD_OPTIONS, name)) {
    const [setter, property] = KEY_FIELD_OPTIONS[name];
    const job = holders.need(access.expression, 'Job');
    edit.replaceStatement(
      statement,
      code`${job}.${setter};\n${job}.getConfiguration().set('${property}', ${call.arguments[0]});`,
    );
  } else plan.keep(access, `JobConf.${name} has no counterpart that means the same.`, 'configuration');
  plan.claimed.add(access);
}

/** A `conf` that is now a Job is called `job`, and the other way round. If it is used as both, it gets both names. */
function chooseName(plan: Plan, slot: Slot, declaration: ts.Node): void {
  const { holders, names, edit } = plan;
  if (!isLocal(declaration)) return;
  const [name, holder, scope] = [declaration.name.text, holders.of(slot), scopeOf(declaration)];
  const method = plan.components.callbacks.get(declaration.parent);
  const mayBeMissing = plan.flow.typeOf(slot).isUnion();
  const wantsBoth =
    holder !== 'Configuration' && !mayBeMissing && holders.configurationReads(slot) > 1 && plan.flow.isConstant(slot);
  const isConfLike = /conf/i.test(name) && !/^_?job/i.test(name);
  if (method) {
    if (!wantsBoth) return;
    const shortcut = names.fresh(scope, [isConfLike ? name : 'conf', 'settings']);
    holders.setShortcut(slot, shortcut);
    edit.prepend(method.fn, `const ${shortcut} = ${contextOf(plan, method)}.getConfiguration();`);
    return;
  }
  const asJob = name
    .replace(/^(_?)(?:job)?(?:conf|cfg)(?:ig(?:uration)?)?/i, '$1job')
    .replace(/(?:Job)?Conf(?:ig)?(\d*)$/, 'Job$1');
  const plain = holder === 'Configuration' ? 'conf' : 'context';
  const wanted =
    holder === 'Job'
      ? asJob
      : name.replace(holder === 'Configuration' ? /^(_?)job$/ : /^(_?)(?:job|conf|jobConf)$/, `$1${plain}`);
  if (wanted === name || names.fresh(scope, [wanted], name) !== wanted) return;
  names.rename(declaration, wanted);
  const variable =
    ts.isVariableDeclaration(declaration) && declaration.initializer && variableOf(unwrap(declaration.initializer));
  if (wantsBoth && variable && isConfLike) {
    holders.setShortcut(slot, name);
    edit.after(variable.parent.parent, `const ${name} = ${wanted}.getConfiguration();`);
  }
}
