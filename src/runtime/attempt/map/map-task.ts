import { andThen, isPromise, type MaybePromise } from '../../../util/maybe-async.js';
import { checkInputLengths } from '../../formats/input/input-lengths.js';
import { portOf } from '../../model/components.js';
import { TaskCounter } from '../../model/counters/built-in.js';
import type { Counter } from '../../model/counters/counters.js';
import { describeKey } from '../../model/failure.js';
import type { AwaitedSource, Emit, RecordSink } from '../../model/ports.js';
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
  return andThen(portOf('inputFormat', task.conf).open(split), (source) => {
    task.closeAtEnd(source);
    task.fraction = () => source.progress();
    const records = new CountedSource(task, source, read);
    input = records;
    const mapAll = (emit: Emit): MaybePromise =>
      andThen(portOf('mapper', task.conf).run(records, emit), () => checkInputLengths(split, task.conf));
    return runPipeline(task, mapAll, into(task, 'map', written, output));
  });
}

class CountedSource implements AwaitedSource {
  /** Whether the last `next` found one. */
  hasRecord = false;

  constructor(
    private readonly task: Task,
    private readonly source: AwaitedSource,
    private readonly read: Counter,
  ) {}

  get key(): unknown {
    return this.source.key;
  }

  get value(): unknown {
    return this.source.value;
  }

  next(): MaybePromise<boolean> {
    this.task.throwIfFailed();
    let found: MaybePromise<boolean>;
    try {
      found = this.source.next();
    } catch (error) {
      return this.fail(error);
    }
    return found !== true && isPromise(found) ? this.countLater(found) : this.count(found);
  }

  private countLater(found: Promise<boolean>): Promise<boolean> {
    this.hasRecord = false;
    return found.then(
      (settled) => this.count(settled),
      (error) => this.fail(error),
    );
  }

  private count(found: boolean): boolean {
    this.hasRecord = found;
    if (!found) return false;
    this.read.tick();
    this.task.progress();
    this.task.observer?.read(this);
    return true;
  }

  /** A record loop that swallowed the error would lose the rest of the split. */
  private fail(error: unknown): never {
    this.hasRecord = false;
    this.task.fail(error);
    throw error;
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
