import type { Configuration } from '../../conf/index.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import { isPromise, type MaybePromise } from '../../util/maybe-async.js';
import { JobConf } from '../model/job-conf.js';
import type { AwaitedSource } from '../model/ports.js';
import { currentTask, Task } from '../model/task.js';
import { copyOfData } from './copy.js';

export const THREADS = 'mapreduce.mapper.multithreadedmapper.threads';

export function threadCount(conf: Configuration): number {
  const count = conf.getInt(THREADS, conf.getInt('mapred.map.multithreadedrunner.threads', 10));
  if (count < 1) throw new IllegalArgumentException(`${THREADS} must be at least 1, not ${count}.`);
  return count;
}

/** Runs several record loops over one input, so that one goes on while another awaits. The first error stops all. */
export async function overlap(
  conf: Configuration,
  input: AwaitedSource,
  runLane: (records: AwaitedSource) => MaybePromise,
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

interface SharedInput {
  input: AwaitedSource;
  task: Task;
  exhausted: boolean;
  /** Is set while an async reader finds a record for one of the loops. */
  reading?: Promise<unknown>;
}

/** One loop's view of the input: its record stays while the others read on. */
class Lane implements AwaitedSource {
  key: unknown;
  value: unknown;

  constructor(private readonly shared: SharedInput) {
    this.key = shared.input.key;
    this.value = shared.input.value;
  }

  next(): MaybePromise<boolean> {
    const shared = this.shared;
    if (shared.reading) return shared.reading.then(() => this.next());
    const found = !shared.exhausted && shared.task.failure === undefined && shared.input.next();
    if (!isPromise(found)) return this.take(found);
    const taken = found
      .then((settled) => this.take(settled))
      .finally(() => {
        shared.reading = undefined;
      });
    shared.reading = taken;
    return taken;
  }

  private take(found: boolean): boolean {
    const { input } = this.shared;
    this.shared.exhausted = !found;
    if (!found) return false;
    this.key = copyOfData(input.key);
    this.value = copyOfData(input.value);
    return true;
  }

  progress(): number {
    return this.shared.input.progress();
  }

  close(): void {}
}
