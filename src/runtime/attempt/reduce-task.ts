import type { MaybePromise } from '../../util/maybe-async.js';
import { portOf } from '../model/components.js';
import { TaskCounter } from '../model/counters/built-in.js';
import { describeKey } from '../model/failure.js';
import type { RecordSink } from '../model/ports.js';
import type { Task } from '../model/task.js';
import { groupOrderOf, sortOrderOf } from '../shuffle/job-orders.js';
import { mergeSegments } from '../shuffle/merge/reduce-input.js';
import { reverseValues } from '../shuffle/merge/reversed-values.js';
import type { Segment } from '../shuffle/spill/spill-file.js';
import { SortedGroups } from './groups.js';
import { into, runPipeline } from './pipeline.js';

/** Merges a partition's segments through the reducer into `output`, and closes that. */
export function runReduceTask(task: Task, segments: Segment[], output: RecordSink): MaybePromise {
  const { conf, counters } = task;
  const reducer = portOf('reducer', conf);
  const order = sortOrderOf(conf);
  const merged = mergeSegments(task, segments, order);
  const groups = new SortedGroups(
    task,
    conf.getBoolean('dualmr.values.reversed', false) ? reverseValues(merged, order) : merged,
    groupOrderOf(conf, reducer.grouping.method),
    reducer.grouping,
    counters.findCounter(TaskCounter.REDUCE_INPUT_RECORDS),
    counters.findCounter(TaskCounter.REDUCE_INPUT_GROUPS),
  );
  groups.pace = task;
  task.place = () => ({ location: groups.anchor && `reducing the key ${describeKey(groups.key)}` });
  const written = counters.findCounter(TaskCounter.REDUCE_OUTPUT_RECORDS);
  return runPipeline(task, (emit) => reducer.run(groups, emit), into(task, 'reduce', written, output));
}
