import type { MaybePromise } from '../../util/maybe-async.js';
import { TaskCounter } from '../counters/built-in.js';
import type { Counter } from '../counters/counters.js';
import type { InputSplit } from '../formats/split.js';
import { portOf } from '../job/components.js';
import type { RecordSink, RecordSource } from '../ports.js';
import { into, runPipeline } from './pipeline.js';
import type { Task } from './task.js';

/** Reads a split through the mapper into `output`, and closes that. */
export function runMapTask(task: Task, split: InputSplit, output: RecordSink): MaybePromise {
  const read = task.counters.findCounter(TaskCounter.MAP_INPUT_RECORDS);
  const written = task.counters.findCounter(TaskCounter.MAP_OUTPUT_RECORDS);
  task.split = split;
  // A reader that knows better replaces this.
  task.location = () =>
    `reading ${split.toString === Object.prototype.toString ? split.constructor.name : split} at record ${read.getValue()}`;
  const source = task.closeAtEnd(portOf('inputFormat', task.conf).open(split));
  task.fraction = () => source.progress();
  const input = new CountedSource(task, source, read);
  return runPipeline(task, (emit) => portOf('mapper', task.conf).run(input, emit), into(task, 'map', written, output));
}

class CountedSource implements RecordSource {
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
      if (!this.source.next()) return false;
    } catch (error) {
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
