import { Values } from '../runtime/library/index.js';
import {
  type AwaitedSource,
  attemptIdOf,
  type Counter,
  type CounterKey,
  currentTask,
  type Emit,
  type Groups,
  type InputSplit,
  type JobConf,
  splitOf,
  Task,
  type TaskAttemptID,
} from '../runtime/model/index.js';
import type { BooleanOrPromise, Pace } from '../util/maybe-async.js';
import { JobContext } from './job-context.js';

/** What formats and committers know about the running attempt. */
export class TaskAttemptContext extends JobContext {
  /** @internal */ readonly task: Task = currentTask() ?? new Task(this.conf);

  /** The attempt's id. */
  getTaskAttemptID(): TaskAttemptID {
    return attemptIdOf(this.conf);
  }

  /** The counter with this key. */
  getCounter(key: CounterKey): Counter;
  /** The counter with this group and name. */
  getCounter(group: string, name: string): Counter;
  getCounter(keyOrGroup: CounterKey | string, name?: string): Counter {
    this.task.progress();
    return this.task.counters.findCounter(keyOrGroup, name);
  }

  /** Keeps the task from being killed as silent. */
  progress(): void {
    this.task.progress();
  }

  /** How far the task is, from 0 to 1. */
  getProgress(): number {
    return this.task.fraction();
  }

  /** Sets the text that the job's events show for this attempt. */
  setStatus(status: string): void {
    this.task.setStatus(status);
  }

  /** The text last given to {@link setStatus}. */
  getStatus(): string {
    return this.task.status;
  }
}

/** What `setup`, `map`, `reduce` and `cleanup` get: the output, the counters and the job's settings in one object. */
export class Context<KOut, VOut> extends TaskAttemptContext {
  private readonly emit: Emit;

  /** @internal */
  constructor(conf: JobConf, emit: Emit) {
    super(conf);
    this.emit = emit;
  }

  /** Emits a record. It is serialized at once, so the objects may be reused. */
  write(key: KOut, value: VOut): void {
    this.emit(key, value);
  }

  /** The split that the map task is reading. */
  getInputSplit(): InputSplit {
    return splitOf(this.task);
  }
}

/** What `Mapper.run` gets: a {@link Context} that also reads the input. */
export class MapContext<KIn, VIn, KOut, VOut> extends Context<KOut, VOut> {
  private readonly input: Pick<AwaitedSource, 'next' | 'key' | 'value'>;

  /** @internal */
  constructor(conf: JobConf, input: Pick<AwaitedSource, 'next' | 'key' | 'value'>, emit: Emit) {
    super(conf, emit);
    this.input = input;
  }

  /** Moves to the next record, or returns false at the end. Await it if the job's reader is async. */
  nextKeyValue(): BooleanOrPromise {
    return this.input.next();
  }

  /** The key of the record at hand. */
  getCurrentKey(): KIn {
    return this.input.key as KIn;
  }

  /** The value of the record at hand. */
  getCurrentValue(): VIn {
    return this.input.value as VIn;
  }
}

/** What `Reducer.run` gets: a {@link Context} that also reads the groups. */
export class ReduceContext<KIn, VIn, KOut, VOut> extends Context<KOut, VOut> {
  private readonly groups: Groups;
  private values!: Values<VIn>;
  /** @internal */ readonly pace: Pace | undefined;

  /** @internal */
  constructor(conf: JobConf, groups: Groups, emit: Emit) {
    super(conf, emit);
    this.groups = groups;
    this.pace = groups.pace;
  }

  /** Moves to the next group, or returns false at the end. */
  nextKey(): boolean {
    const found = this.groups.nextGroup();
    this.values = new Values(this.groups);
    return found;
  }

  /** The key of the group at hand. It follows the values as they are read. */
  getCurrentKey(): KIn {
    return this.groups.key as KIn;
  }

  /** The values of the group at hand, which can be read once. */
  getValues(): Iterable<VIn> {
    return this.values;
  }
}
