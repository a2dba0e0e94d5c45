import { classId } from '../../../java-base/classes.js';
import type { CounterValues } from '../../model/counters/counters.js';
import type { Task } from '../../model/task.js';
import { OpaqueKey } from '../../shuffle/opaque-key.js';
import { type ParkedBuffer, unpark } from '../../shuffle/spill/parked-buffer.js';
import type { Spill } from '../../shuffle/spill/spill-file.js';
import { Spiller } from './spiller.js';

/**
 * A map task's full buffer, for another slot to spill. That slot runs none of the job's own code, which may go by
 * something that the mapper has set up.
 */
export interface Chore {
  parked: ParkedBuffer;
  /** The name of a built-in comparator of built-in keys. Without one the slot guesses, and the map task checks every key. */
  comparator: string | undefined;
}

export interface DoneChore {
  spill: Spill;
  counters: CounterValues;
}

export function doChore(task: Task, { parked, comparator }: Chore): Spill {
  if (!comparator) task.conf.setMapOutputKeyClass(OpaqueKey);
  // Always by name, since a job's module can define another default for a built-in key.
  task.conf.set('mapreduce.job.output.key.comparator.class', comparator ?? classId(OpaqueKey.Comparator));
  const spiller = new Spiller(task, () => true);
  unpark(task, parked, spiller.buffer);
  return spiller.spill();
}
