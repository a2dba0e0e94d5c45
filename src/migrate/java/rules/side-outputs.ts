import { isSource } from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import { isString } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { choicesIn, settersOf } from '../analysis/jobs.js';
import { isExactly } from '../api/old-types.js';
import { CAUSES } from '../causes.js';
import { code } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { callableAround, callOn } from '../syntax.js';
import { TASK_EXCEPTIONS } from './shapes.js';

const LIKE_HADOOPS = /^MultipleOutputs\.(new|getCollector|addNamedOutput|addMultiNamedOutput|close)$/;

/**
 * Whether Hadoop's new MultipleOutputs would write the same files and counters. It would not if a collector is kept,
 * since the old one created its file at once, nor if the counters are on, since their group has the class's name.
 * Drivers and tasks must agree, so the whole program gets one answer.
 */
export function fitsMultipleOutputs({ program, analysis }: Plan): boolean {
  const { values, components } = analysis;
  const calls = program
    .nodes('method_invocation', 'object_creation_expression')
    .filter((call) => analysis.pieces.find(call) && program.hadoopMember(call).startsWith('MultipleOutputs.'));
  const isTasksConf = (origin: SyntaxNode): boolean => {
    const method =
      program.typer.variableOf(origin)?.kind === 'parameter'
        ? program.declaredBy(callableAround(origin) as SyntaxNode)
        : undefined;
    return (
      method?.name === 'configure' &&
      isSource(method.owner) &&
      components.branchOf(method.owner).some((each) => components.rolesOf(each).some((role) => role !== 'partitioner'))
    );
  };
  const formats = settersOf(program, 'sideFormat').flatMap((call) => choicesIn(program, values, call, 'sideFormat'));
  return (
    formats.every(
      ({ type }) => isExactly(type, 'mapred.TextOutputFormat') || isExactly(type, 'mapred.SequenceFileOutputFormat'),
    ) &&
    calls.every((call) => {
      if (call.name === 'getCollector')
        return (
          callOn(call)?.name === 'collect' &&
          argumentsOf(call)
            .slice(0, -2)
            .every(({ children }) => children.length < 2)
        );
      return call.name
        ? LIKE_HADOOPS.test(program.hadoopMember(call))
        : values.originsOf(argumentsOf(call)[0]).every(isTasksConf);
    })
  );
}

/** Rewrites a call of the old MultipleOutputs, for Hadoop's new one or for the support class NamedOutputs. */
export function rewriteSideOutput(plan: Plan, call: SyntaxNode, fitsHadoop: boolean): void {
  const { edit, handles, program } = plan;
  const args = argumentsOf(call);
  if (call.name === 'close') plan.raise(call, 'InterruptedException');
  else if (call.name !== 'getCollector') {
    if (args.length > 0)
      handles.want(args[0], !fitsHadoop ? 'Configuration' : call.name ? 'Job' : 'TaskInputOutputContext');
    if (fitsHadoop && call.name === 'addMultiNamedOutput') edit.replace(call.get('name'), 'addNamedOutput');
    if (call.name?.startsWith('getNamedOutput') && !/^getNamedOutputs/.test(call.name))
      plan.leave(call, CAUSES.noCounterpart(program.hadoopMember(call)));
  } else if (fitsHadoop) {
    const collect = callOn(call) as SyntaxNode;
    const [key, value] = argumentsOf(collect);
    const base =
      args.length === 3 &&
      args[1].type !== 'null_literal' &&
      code`, ${args[0]} + "_" + ${args[1].type === 'binary_expression' || args[1].type === 'ternary_expression' ? code`(${args[1]})` : args[1]}`;
    // Without the cast, null or a string could also be the base path of another overload.
    const isAmbiguous = !base && (value.type === 'null_literal' || isString(program.typer.typeOf(value)));
    plan.drop(args.at(-1));
    edit.replace(
      collect,
      code`${call.get('object')}.write(${args[0]}, ${key}, ${isAmbiguous && '(Object) '}${value}${base})`,
    );
  } else {
    edit.replace(call.get('name'), 'getSink');
    plan.raise(call, ...TASK_EXCEPTIONS);
  }
}
