import { argumentsOf } from '../../../java-source/model/typer.js';
import { isString } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { type Fact, may, NO, unknown } from '../../decide/facts.js';
import type { Analysis } from '../analysis/analysis.js';
import type { Job } from '../analysis/jobs.js';
import { HADOOP } from '../api/counterparts.js';
import { parentOf } from '../syntax.js';
import { drainingLoop } from './keys.js';

const TASK_GROUPS = [`${HADOOP}mapred.Task$Counter`, `${HADOOP}mapreduce.TaskCounter`];
const FINDERS = ['Counters.findCounter', 'Group.getCounter', 'Group.getCounterForName', 'Group.findCounter'];

/** The old API counted only the values that a reducer fetched, and also answered for MAP_INPUT_BYTES. */
export function readsChangedCounter(analysis: Analysis, job: Job): Fact<SyntaxNode> {
  const { program, components } = analysis;
  const readsAllValues = job.classes('reducer').every((reducer) => {
    const reduce = components.callback(reducer, 'reduce');
    return !reduce?.node || drainingLoop(program, reduce.parameters[1], reduce.node);
  });
  const changed = ['MAP_INPUT_BYTES', ...(readsAllValues ? [] : ['REDUCE_INPUT_RECORDS'])];
  const mentions = changed.flatMap((name) => mentionsOf(analysis, name));
  return mentions.some((mention) => areRelated(analysis, mention, job.site)) ? unknown(job.site) : NO;
}

/** The places that may ask for a built-in counter, by its constant or by its name. */
function mentionsOf({ program, values }: Analysis, counter: string): SyntaxNode[] {
  const isOwn = (name: SyntaxNode): boolean =>
    name.role === 'name' || !!program.typer.variableOf(name.role === 'field' ? parentOf(name) : name)?.node;
  const groupsOf = (call: SyntaxNode): (SyntaxNode | undefined)[] =>
    argumentsOf(call).length > 1
      ? argumentsOf(call).slice(0, 1)
      : values
          .originsOf(call.get('object'))
          .map((group) => (group.name === 'getGroup' ? argumentsOf(group)[0] : undefined));
  const mayAsk = (call: SyntaxNode): boolean => {
    const name = argumentsOf(call).at(-1) as SyntaxNode;
    const mayBeBuiltIn = (): boolean =>
      groupsOf(call).some((group) => !group || may(values.namesProperty(group, TASK_GROUPS)));
    return isString(program.typer.typeOf(name)) && may(values.namesProperty(name, [counter])) && mayBeBuiltIn();
  };
  return [...program.named(counter).filter((name) => !isOwn(name)), ...program.hadoopCalls(...FINDERS).filter(mayAsk)];
}

/** Whether two places are in one file, or one's file names the other's class. */
function areRelated({ program }: Analysis, one: SyntaxNode, other: SyntaxNode): boolean {
  const names = (user: SyntaxNode, used: SyntaxNode): boolean =>
    program.named(program.typer.classesAround(used).at(-1)?.name ?? '').some(({ file }) => file === user.file);
  return names(one, other) || names(other, one);
}
