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
  /** Whether the keys or their order are the user's. The slot then guesses, and the map task checks every key. */
  isGuess: boolean;
  /** The class to sort by. It is always named, since a job's module can define another default for a built-in key. */
  comparatorId: string;
}

export interface DoneChore {
  spill: Spill;
  counters: CounterValues;
}

export function doChore(task: Task, { parked, isGuess, comparatorId }: Chore): Spill {
  if (isGuess) task.conf.setMapOutputKeyClass(OpaqueKey);
  task.conf.set('mapreduce.job.output.key.comparator.class', comparatorId);
  const spiller = new Spiller(task, () => true);
  unpark(task, parked, spiller.buffer);
  return spiller.spill();
}
