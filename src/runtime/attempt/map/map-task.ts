import { andThen, type MaybePromise } from '../../../util/maybe-async.js';
import { checkInputLengths } from '../../formats/input/input-lengths.js';
import { portOf } from '../../model/components.js';
import { TaskCounter } from '../../model/counters/built-in.js';
import type { Counter } from '../../model/counters/counters.js';
import { describeKey } from '../../model/failure.js';
import type { Emit, RecordSink, RecordSource } from '../../model/ports.js';
import type { InputSplit } from '../../model/split.js';
import type { Task } from '../../model/task.js';
import { into, runPipeline } from '../pipeline.js';

/** Reads a split through the mapper into `output`, and closes that. */
export function runMapTask(task: Task, split: InputSplit, output: RecordSink): MaybePromise {
  const read = task.counters.findCounter(TaskCounter.MAP_INPUT_RECORDS);
  const written = task.counters.findCounter(TaskCounter.MAP_OUTPUT_RECORDS);
  task.split = split;
  let input: CountedSource | undefined;
  task.place = () => {
    const { location, record } = task.reading();
    const name = split.toString === Object.prototype.toString ? split.constructor.name : split;
    return {
      location: location ?? `reading ${name} at record ${read.getValue()}`,
      record: input?.hasRecord
        ? (record ?? `The record: ${describeKey(input.key)}, ${describeKey(input.value)}`)
        : undefined,
    };
  };
  // Before as well as after, since a file that is being rewritten grows again.
  checkInputLengths(split, task.conf);
  const source = task.closeAtEnd(portOf('inputFormat', task.conf).open(split));
  task.fraction = () => source.progress();
  const records = new CountedSource(task, source, read);
  input = records;
  const mapAll = (emit: Emit): MaybePromise =>
    andThen(portOf('mapper', task.conf).run(records, emit), () => checkInputLengths(split, task.conf));
  return runPipeline(task, mapAll, into(task, 'map', written, output));
}

class CountedSource implements RecordSource {
  /** Whether the last `next` found one. */
  hasRecord = false;

  constructor(
    private readonly task: Task,
    private readonly source: RecordSource,
    private readonly read: Counter,
  ) {}

  get key(): unknown {
    return this.source.key;
  }

  get value(): unknown {
    return this.source.value;
  }

  next(): boolean {
    const task = this.task;
    task.throwIfFailed();
    try {
      this.hasRecord = this.source.next();
      if (!this.hasRecord) return false;
    } catch (error) {
      this.hasRecord = false;
      // A record loop that swallowed this would lose the rest of the split.
      task.fail(error);
      throw error;
    }
    this.read.tick();
    task.progress();
    task.observer?.read(this.key, this.value);
    return true;
  }

  progress(): number {
    return this.source.progress();
  }

  position(): number {
    return this.source.position?.() ?? 0;
  }

  /** The task closes the reader. */
  close(): void {}
}
