import type { Method, Type } from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import { selfType, viewAsNamed } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { ROLES } from '../analysis/components.js';
import { HADOOP } from '../api/counterparts.js';
import { isA, isExactly } from '../api/old-types.js';
import { CAUSES } from '../causes.js';
import { type Code, code, typeArguments, typeCode } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { callableAround, parentOf, wrapped } from '../syntax.js';
import type { Form } from './forms.js';
import { type Shape, shapeOf, TASK_EXCEPTIONS } from './shapes.js';

/** A call of a method that now takes a context. */
interface Site {
  readonly plan: Plan;
  readonly call: SyntaxNode;
  readonly args: SyntaxNode[];
  readonly shape: Shape;
  /** The receiver with its dot. */
  readonly on: Code;
  /** The method around the call, if that has the same shape. */
  readonly caller: Method | undefined;
}

/** Rewrites a call that the user's code makes of a callback: its superclass's, a wrapped format's, or a test's. */
export function rewriteCallbackCall(plan: Plan, call: SyntaxNode, shape: Shape): void {
  const { program } = plan;
  const [object, callable] = [call.find('object'), callableAround(call)];
  const around = callable && program.typer.methodAt(callable);
  const caller = shapeOf(plan.analysis, around)?.old === shape.old ? around : undefined;
  const site = { plan, call, args: argumentsOf(call), shape, on: object && [object, '.'], caller };
  if (shape.context === 'TaskInputOutputContext') callTask(site);
  else if (shape.old === 'getRecordReader') callReader(site);
  else if (shape.old === 'getSplits' || shape.old === 'listStatus') callListing(site);
  else callOther(site);
}

/** Whether an argument is the caller's own parameter, unchanged. */
function isPassedOn({ plan, args, caller }: Site, index: number): boolean {
  const parameter = caller?.parameters[index];
  return (
    !!parameter &&
    plan.program.typer.variableOf(args[index].bare) === parameter &&
    !plan.program.isReassigned(parameter)
  );
}

function isReturned({ call, caller }: Site): boolean {
  return caller !== undefined && parentOf(wrapped(call)).type === 'return_statement';
}

/** A call of Hadoop's own method throws what the new one declares. The user's methods tell for themselves. */
function raiseOwn({ plan, call, shape }: Site): void {
  const method = plan.program.methodOf(call) as Method;
  const home = method.node ? undefined : plan.program.counterpartOf(method.owner);
  const current = home?.members().find((each): each is Method => each.name === shape.name && each.kind === 'method');
  const names = current
    ? (current.thrown ?? []).map((type) => (type.kind === 'class' ? type.symbol.name : ''))
    : shape.throws;
  if (home) plan.raise(call, ...names.filter((name) => TASK_EXCEPTIONS.includes(name)));
}

/** The context for a call, from its JobConf and its Reporter. */
function contextFrom({ plan, args }: Site, conf: number, form: Form, reporter?: number): Code {
  const status = reporter === undefined ? undefined : args[reporter];
  const counts =
    status && isExactly(plan.program.typer.typeOf(status), 'mapred.Reporter') && status.type !== 'field_access';
  if (counts && !plan.handles.aliasOf(args[conf]))
    return code`#Attempts.contextOf(${plan.handles.want(args[conf], 'Configuration')}, ${status})`;
  plan.drop(status);
  return plan.handles.want(args[conf], form);
}

function callTask(site: Site): void {
  const { plan, call, args, shape, on } = site;
  const { program, handles, edit } = plan;
  const object = call.find('object');
  const isOwn = !object || object.type === 'this' || object.type === 'super';
  const method = program.methodOf(call) as Method;
  if (shape.old === 'run') {
    plan.leave(call, CAUSES.drivesComponent());
    return;
  }
  const [key, second, collector, reporter] = args;
  const alias = handles.aliasOf(collector);
  const role = shape.old === 'map' ? 'mapper' : 'reducer';
  const owner: Type = object ? program.typer.typeOf(object) : selfType(program.typer.classesAround(call)[0]);
  const types = viewAsNamed(owner, HADOOP + ROLES[role].face)?.args ?? [];
  const written = types.map((type) => (type.kind === 'variable' ? type.name : typeCode(type)));
  const explicit = types.every(({ kind }) => kind !== 'open') && typeArguments(written);
  const isSame = isOwn && alias && handles.aliasOf(reporter)?.name === alias.name;
  if (isSame) plan.drop(collector, reporter);
  const hasStatus = program.typer.variableOf(reporter)?.name !== 'NULL';
  const context = isSame
    ? alias.name
    : code`#Contexts.${explicit}for${role === 'mapper' ? 'Mapper' : 'Reducer'}(${handles.want(collector, 'RecordSink')}, ${hasStatus ? reporter : 'null'})`;
  const given = code`${key}, ${role === 'mapper' ? second : iterableOf(site)}, ${context}`;
  edit.replace(
    call,
    method.node || isOwn ? code`${on}${shape.name}(${given})` : code`#Callbacks.${shape.name}(${object}, ${given})`,
  );
  if (!method.node) plan.raise(call, ...TASK_EXCEPTIONS);
}

function iterableOf(site: Site): Code {
  const {
    plan,
    args: [, values],
  } = site;
  const parameter = site.caller?.parameters[1];
  if (parameter && isPassedOn(site, 1) && plan.program.usesOf(parameter).length === 1) {
    plan.drop(values);
    return parameter.name;
  }
  const source = values.name === 'iterator' ? values.find('object') : undefined;
  return source && plan.program.homeOf(values).startsWith('java.') ? source : code`#Contexts.once(${values})`;
}

function callReader(site: Site): void {
  const { plan, call, args, on } = site;
  const object = call.find('object');
  const context = contextFrom(site, 1, 'TaskAttemptContext', 2);
  const created = code`${on}createRecordReader(${args[0]}, ${context})`;
  if (isReturned(site) && isPassedOn(site, 0) && isPassedOn(site, 1)) {
    plan.edit.replace(call, created);
    raiseOwn(site);
  } else if (
    plan.program.typer.typeOf(call).kind === 'class' &&
    !isExactly(plan.program.typer.typeOf(call), 'mapred.RecordReader')
  ) {
    plan.edit.replace(call, created);
  } else if (object?.type === 'super') {
    plan.edit.replace(call, code`#CopyingReader.open(${created}, ${args[0]}, ${context})`);
    plan.raise(call, 'IOException');
    raiseOwn(site);
  } else {
    plan.edit.replace(call, code`#CopyingReader.open(${object ?? 'this'}, ${args[0]}, ${context})`);
    plan.throwsNothing.add(call);
  }
}

function callListing(site: Site): void {
  const { plan, call, args, shape, on } = site;
  const object = call.find('object');
  const context = contextFrom(site, 0, 'JobContext');
  let list = code`${on}${shape.name}(${context})`;
  if (shape.old === 'listStatus' || (object?.type === 'super' && isPassedOn(site, 1))) plan.drop(args[1]);
  else if (object?.type === 'super') list = code`super.getSplits(#SplitCount.aiming(this, ${context}, ${args[1]}))`;
  else {
    list = code`#SplitCount.splits(${object ?? 'this'}, ${context}, ${args[1]})`;
    plan.raise(call, ...TASK_EXCEPTIONS);
  }
  raiseOwn(site);
  const user = parentOf(wrapped(call));
  const item = user.type === 'cast_expression' ? user.get('type').find('element') : undefined;
  const array = code`.toArray(new ${item ?? (shape.old === 'getSplits' ? '#InputSplit' : '#FileStatus')}[0])`;
  plan.edit.replace(call, [list, !isReturned(site) && user.type !== 'enhanced_for_statement' && array]);
}

function callOther(site: Site): void {
  const { plan, call, args, shape, on } = site;
  const { edit, program } = plan;
  plan.drop(args[0]);
  raiseOwn(site);
  if (shape.old === 'isSplitable') {
    const context = plan.contexts.get(callableAround(call) as SyntaxNode);
    if (context) edit.replace(args[0], context);
    else plan.leave(call, CAUSES.needsContext());
    return;
  }
  if (shape.old === 'checkOutputSpecs') {
    edit.replace(call, code`${on}checkOutputSpecs(${contextFrom(site, 1, 'JobContext')})`);
    return;
  }
  const [context, name, object] = [contextFrom(site, 1, 'TaskAttemptContext', 3), args[2], call.find('object')];
  const method = program.methodOf(call) as Method;
  const usesName = method.node !== undefined || isA(method.owner, 'mapred.lib.MultipleOutputFormat');
  if (shape.old === 'getBaseRecordWriter') edit.replace(call, code`${on}getBaseRecordWriter(${context}, ${name})`);
  else if (
    isPassedOn(site, 2) &&
    (usesName || isReturned(site) || program.usesOf(site.caller?.parameters[2] as never).length === 1)
  ) {
    plan.drop(name);
    edit.replace(call, code`${on}getRecordWriter(${context})`);
  } else if (object?.type !== 'super') {
    edit.replace(call, code`#TaskFiles.open(${object ?? 'this'}, ${context}, ${name})`);
    plan.raise(call, ...TASK_EXCEPTIONS);
  } else if (
    name.descendants().some(({ type }) => /^(update|assignment|object_creation)_expression$/.test(type)) ||
    name
      .descendants()
      .some(
        (each) =>
          each.type === 'method_invocation' &&
          !program.homeOf(each).startsWith('java.lang.String') &&
          program.hadoopMember(each) !== 'Configuration.get',
      )
  ) {
    plan.leave(call, CAUSES.noCounterpart('A file name that is computed within super.getRecordWriter'));
  } else
    edit.replace(
      call,
      code`#TaskFiles.named(super.getRecordWriter(#TaskFiles.naming(${context}, ${name})), ${context}, ${name})`,
    );
}
