import { type Method, once } from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import { erasure } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { isA, isExactly, isOldLibraryClass, memberName } from '../api/old-types.js';
import { CAUSES } from '../causes.js';
import type { Plan } from '../plan.js';
import { CALLS } from '../syntax.js';
import { CALL_RULES } from './call-rules.js';
import { rewriteInstantiation } from './delegates.js';
import { rewriteCallbackCall } from './format-calls.js';
import { rewriteAccessor, rewriteCreation } from './job-confs.js';
import { rewriteByCounterpart } from './members.js';
import { shapeOf } from './shapes.js';
import { fitsMultipleOutputs, rewriteSideOutput } from './side-outputs.js';

const ONLY_OLD =
  /^(incrCounter|set(In|Out)putFormat|setNumMapTasks|setOutputKeyComparatorClass|setOutputValueGroupingComparator)$/;

/** Rewrites every call into the old API that the rules for submissions and lifecycles have not. */
export function rewriteCalls(plan: Plan, trustsCompiler: boolean): void {
  const fitsHadoop = once(() => fitsMultipleOutputs(plan));
  const sites = new Set(plan.analysis.jobs.filter(({ isSubmitted }) => isSubmitted).map(({ site }) => site));
  for (const call of plan.nodes(...CALLS)) {
    plan.at(call, () => {
      const method = plan.program.methodOf(call);
      if (plan.isDropped(call) || (sites.has(call) && method && isOldLibraryClass(method.owner))) return;
      if (!method) checkUnseen(plan, call, trustsCompiler);
      else if (memberName(method).startsWith('MultipleOutputs.') && isOldLibraryClass(method.owner))
        rewriteSideOutput(plan, call, fitsHadoop());
      else rewriteCall(plan, call, method);
    });
  }
  for (const reference of plan.nodes('method_reference')) plan.at(reference, () => rewriteReference(plan, reference));
}

function rewriteCall(plan: Plan, call: SyntaxNode, method: Method): void {
  const { program, analysis, edit } = plan;
  const shape = shapeOf(analysis, method);
  const old = method.node ? analysis.components.oldMethodOf(method) : method;
  const object = call.find('object');
  if (shape) rewriteCallbackCall(plan, call, shape);
  else if (old?.name === 'collect' && isA(old.owner, 'mapred.OutputCollector')) {
    edit.replace(call.get('name'), 'write');
    if (!method.node) plan.raise(call, 'InterruptedException');
  } else if (memberName(method) === 'ReflectionUtils.newInstance') rewriteInstantiation(plan, call);
  else if (
    !isOldLibraryClass(method.owner) ||
    method.name === 'configure' ||
    (/^(close|new)$/.test(method.name) && isA(method.owner, 'mapred.MapReduceBase'))
  )
    return;
  else if (memberName(method) === 'JobConf.new') {
    if (call.type === 'object_creation_expression') rewriteCreation(plan, call);
  } else if (memberName(method) === 'FileOutputCommitter.new')
    plan.leave(call, CAUSES.noCounterpart('This constructor of FileOutputCommitter'));
  else if (!(method.owner.name === 'JobConf' && rewriteAccessor(plan, call))) {
    const rewritten = CALL_RULES[program.hadoopMember(call)]?.({
      plan,
      call,
      args: argumentsOf(call),
      on: object && [object, '.'],
    });
    if (!rewritten) rewriteByCounterpart(plan, call, method);
    else if (rewritten !== call) edit.replace(call, rewritten);
  }
}

/** What goes to a library that cannot be seen may have to keep its old type. */
function checkUnseen(plan: Plan, call: SyntaxNode, trustsCompiler: boolean): void {
  const { program } = plan;
  const home = program.homeOf(call);
  const isUntyped = home === '' && call.find('object') !== undefined;
  if (isUntyped && ONLY_OLD.test(call.name ?? '') && argumentsOf(call).length > 0) plan.leave(call, CAUSES.untyped());
  if (
    trustsCompiler ||
    !program.isUnseen(call) ||
    /\.mrunit\.|^org\.(junit|slf4j|mockito)\.|\.(logging|log4j)\./.test(home) ||
    /^assert|^with|^set(Mapper|Reducer)/.test(call.name ?? '')
  )
    return;
  const callee = `${home.replace(/.*\./, '')}.${call.name ?? 'new'}`.replace(/^\./, '');
  for (const [i, argument] of argumentsOf(call).entries()) {
    const type = program.typer.typeOf(argument);
    const isOld = type.kind === 'class' && (isOldLibraryClass(type.symbol) || isA(type, 'mapred.JobConf'));
    if (isOld && !(isA(type, 'mapred.JobConf') && takesConfiguration(plan, call, i)))
      plan.leave(call, CAUSES.unseenCallee(erasure(type).replace(/.*\./, ''), callee));
  }
}

/** Whether the program elsewhere gives the same method a plain Configuration. */
function takesConfiguration({ program }: Plan, call: SyntaxNode, index: number): boolean {
  return program
    .nodes(call.type)
    .filter((other) => other.name === call.name && argumentsOf(other).length === argumentsOf(call).length)
    .some(
      (other) =>
        program.homeOf(other) === program.homeOf(call) &&
        isExactly(program.typer.typeOf(argumentsOf(other)[index]), 'conf.Configuration'),
    );
}

function rewriteReference(plan: Plan, reference: SyntaxNode): void {
  const [object, name] = reference.children;
  const type = plan.program.typer.qualifier(object);
  if (type.kind !== 'class' || !isOldLibraryClass(type.symbol)) return;
  const isSink = isA(plan.program.typer.expectedType(reference) ?? type, 'mapred.OutputCollector');
  const ofConfiguration = isA(type, 'mapred.JobConf') && /^(set|get|unset|setIfUnset)$/.test(name?.text ?? '');
  if (name?.text === 'collect' && isSink) plan.edit.replace(name, 'write');
  else if (ofConfiguration) plan.handles.want(object, 'Configuration');
  else if (name?.text !== 'progress' && name?.text !== 'setStatus')
    plan.leave(reference, CAUSES.methodReference(reference.text));
}
