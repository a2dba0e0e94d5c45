import type { Configuration } from '../../conf/index.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import type { MaybePromise } from '../../util/maybe-async.js';
import { JobConf } from '../model/job-conf.js';
import type { RecordSource } from '../model/ports.js';
import { currentTask, Task } from '../model/task.js';
import { copyOf } from './copy.js';

export const THREADS = 'mapreduce.mapper.multithreadedmapper.threads';

export function threadCount(conf: Configuration): number {
  const count = conf.getInt(THREADS, conf.getInt('mapred.map.multithreadedrunner.threads', 10));
  if (count < 1) throw new IllegalArgumentException(`${THREADS} must be at least 1, not ${count}.`);
  return count;
}

/** Runs several record loops over one input, so that one goes on while another awaits. The first error stops all. */
export async function overlap(
  conf: Configuration,
  input: RecordSource,
  runLane: (records: RecordSource) => MaybePromise,
): Promise<void> {
  const task = currentTask() ?? new Task(new JobConf(false));
  const shared = { input, task, exhausted: false };
  const lanes = Array.from({ length: threadCount(conf) }, async () => {
    try {
      await runLane(new Lane(shared));
    } catch (error) {
      task.fail(error);
    }
  });
  await Promise.all(lanes);
  task.throwIfFailed();
}

/** One loop's view of the input: its record stays while the others read on. */
class Lane implements RecordSource {
  key: unknown;
  value: unknown;

  constructor(private readonly shared: { input: RecordSource; task: Task; exhausted: boolean }) {
    this.key = shared.input.key;
    this.value = shared.input.value;
  }

  next(): boolean {
    const { input, task } = this.shared;
    this.shared.exhausted ||= task.failure !== undefined || !input.next();
    if (this.shared.exhausted) return false;
    this.key = copyOf(input.key);
    this.value = copyOf(input.value);
    return true;
  }

  progress(): number {
    return this.shared.input.progress();
  }

  close(): void {}
}
