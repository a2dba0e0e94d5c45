import { ts } from 'ts-morph';
import { type Fact, NO, unknown } from '../../decide/facts.js';
import type { Analysis } from '../analysis/index.js';
import type { JobSetup } from '../analysis/jobs.js';
import { mayBe } from '../analysis/values.js';
import { argumentsOf, calleeOf, isCall, methodCallOn, wrapped } from '../syntax.js';
import { choiceOf, componentsOf, partLetterOf } from './choices.js';
import { exhaustion } from './value-use.js';

const COUNTER = 'REDUCE_INPUT_RECORDS';
const GROUPS = ['org.apache.hadoop.mapreduce.TaskCounter', 'org.apache.hadoop.mapred.Task$Counter'];

/** The new API also counts the values that a reducer leaves unread. */
export function readsChangedCounter(analysis: Analysis, job: JobSetup): Fact<ts.Node> {
  const reads = analysis
    .near(job.origin, analysis.callsNamed('getCounters'))
    .flatMap((call) => [...analysis.flow.reachOf(call)])
    .filter((counters) => mayRead(analysis, counters));
  if (reads.length === 0 || partLetterOf(analysis, job) === 'm') return NO;
  const takesAll = componentsOf(analysis, job, 'reducer').every((reducer) => exhaustion(analysis, reducer));
  return takesAll && !choiceOf(analysis, job, 'reducer').unknownAt ? NO : unknown(reads[0]);
}

/** Whether a use of a job's Counters may get at that counter, other than to show it to a person. */
function mayRead(analysis: Analysis, counters: ts.Expression): boolean {
  const { api, flow, values } = analysis;
  const call = methodCallOn(counters);
  const [first, second] = call ? argumentsOf(call) : [];
  if (!call || calleeOf(call)?.name.text === 'toString')
    return !['stored', 'tested', 'dropped'].includes(flow.useOf(call ?? counters).is)
      ? !isLogged(analysis, call ?? counters)
      : call !== undefined;
  if (!first) return true;
  if (api.typeAt(first).flags & ts.TypeFlags.StringLike) {
    const inGroup = values.textsOf(first).some((pattern) => GROUPS.some((group) => mayBe(pattern, group)));
    return inGroup && (!second || values.textsOf(second).some((pattern) => mayBe(pattern, COUNTER)));
  }
  return values.originsOf(first).some((key) => !ts.isPropertyAccessExpression(key) || key.name.text === COUNTER);
}

function isLogged({ api }: Analysis, value: ts.Expression): boolean {
  const { parent } = wrapped(value);
  const call = ts.isTemplateSpan(parent) ? parent.parent.parent : parent;
  return isCall(call) && ['console', 'out', 'err'].includes(api.targetOf(call).owner ?? '');
}
