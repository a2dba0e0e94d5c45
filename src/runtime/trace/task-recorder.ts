import { previewUtf8 } from '../../io/bytes/utf8.js';
import { deserializeInto, serialize, type Writable } from '../../io/writable.js';
import { NullWritable } from '../../io/writables/null-writable.js';
import { Text } from '../../io/writables/text.js';
import type { Class } from '../../java-base/classes.js';
import { TaskCounter } from '../model/counters/built-in.js';
import { describeKey } from '../model/failure.js';
import type { KeyBytes, RecordAtHand, SpilledRun, Stage, TaskObserver } from '../model/observer.js';
import { ReflectionUtils } from '../model/reflection-utils.js';
import type { Task } from '../model/task.js';
import { BlockCursor, type BlockSource, fieldEnd, fieldStart } from '../shuffle/blocks.js';
import { spyOn } from './callbacks.js';
import { GroupSizes } from './group-sizes.js';
import { NO_SAMPLE, type TraceLimits, traceLimits } from './limits.js';
import { keyIdOf, leaveSampledKeys, SampledKeys } from './sampled-keys.js';
import { StepLog } from './step-log.js';
import {
  type EmittedRecord,
  emptySample,
  emptySteps,
  type SortedRun,
  type Step,
  type TaskTrace,
  TRACED_TASKS,
  type TracedRecord,
} from './trace.js';

const MAX_TEXT_BYTES = 200;

/**
 * Keeps a bounded sample of what one attempt does, the sizes of all its groups, and the input at which it fails.
 *
 * Almost every record of a large job is outside the sample. For those, the methods of TaskObserver only count and
 * remember. Whatever needs a closure is in a method of its own, since V8 would make room for it on every call.
 */
export class TaskRecorder implements TaskObserver {
  /** The sampled record that was emitted last, until it has its partition. */
  unplaced: EmittedRecord | undefined;
  private readonly limits: TraceLimits;
  private readonly isMap: boolean;
  private readonly keyClass: Class<Writable>;
  private readonly sampledKeys: SampledKeys | undefined;
  private readonly main: StepLog;
  /** One log serves all passes of the combiner, so that its bound does too. */
  private readonly combining: StepLog;
  /** Whichever of the two gets groups. */
  private readonly reducing: StepLog;
  private readonly sizes: GroupSizes | undefined;
  private readonly runs = emptySample<SortedRun>();
  private sortedLeft: number;
  private longTextLeft: number;
  private reader: RecordAtHand | undefined;
  private failedValue: TaskTrace['failedValue'];
  /** The key of the group at hand, or undefined outside one. */
  private groupKey: unknown;
  private lastValue: unknown;
  private taken = 0;
  private unread = 0;

  constructor(
    private readonly task: Task,
    private readonly isSampled: boolean,
  ) {
    this.limits = isSampled ? traceLimits(task.conf) : NO_SAMPLE;
    this.isMap = task.conf.getBoolean('mapreduce.task.ismap', true);
    this.keyClass = task.conf.getMapOutputKeyClass();
    this.sampledKeys = isSampled && !this.isMap && !this.limits.isWhole ? SampledKeys.find(task) : undefined;
    this.sortedLeft = this.limits.details;
    this.longTextLeft = this.limits.longText;
    this.main = new StepLog(this.limits.inputs, this.limits);
    this.combining = new StepLog(4 * this.limits.inputs, this.limits);
    this.reducing = this.isMap ? this.combining : this.main;
    this.sizes = this.isMap ? undefined : new GroupSizes();
  }

  created(component: object): void {
    // One class may be both mapper and combiner, but only a combiner is created once spills have begun.
    if (this.isSampled) spyOn(component, 'reduce' in component && this.runs.total > 0 ? this.combining : this.main);
  }

  read(reader: RecordAtHand): void {
    this.reader ??= reader;
    if (this.main.hasRoom) this.main.keepInput(this.describeRecord());
    else this.main.skipInput();
  }

  sampleOf(stage: Stage): StepLog {
    return stage === 'combine' ? this.combining : this.main;
  }

  emitted(stage: Stage, key: unknown, value: unknown): void {
    const record = this.sampleOf(stage).emit(() => ({
      ...this.describe(key, value),
      keyId: this.isMap ? this.keyId(key) : undefined,
    }));
    if (stage === 'map') this.unplaced = record;
  }

  partitioned(partition: number): void {
    if (this.unplaced) this.unplaced.partition = partition;
    this.unplaced = undefined;
  }

  spilling(spilled: SpilledRun, blocks: BlockSource): BlockSource {
    const run: SortedRun = { ...spilled, records: emptySample(), ...emptySteps() };
    const isKept = this.runs.total++ < this.limits.inputs;
    this.groupEnded();
    this.combining.continueIn(run, isKept);
    if (!isKept) return blocks;
    this.runs.items.push(run);
    return () => {
      const block = blocks();
      if (block) this.readSorted(block, run);
      return block;
    };
  }

  group(key: unknown, serialized: KeyBytes): void {
    this.groupEnded();
    this.groupKey = key;
    this.sizes?.begin(serialized);
    const log = this.reducing;
    // The first groups may take a quarter of the room; the rest is for those that the sampled lines fed.
    if (log.hasRoom && (log.list.inputs < this.limits.inputs / 4 || (this.sampledKeys?.has(serialized) ?? true)))
      log.keepInput(this.describeGroup());
    else log.skipInput();
  }

  joined(key: KeyBytes): void {
    if (this.reducing.input) this.keepJoined(key);
  }

  value(key: unknown, value: unknown): void {
    this.lastValue = value;
    if (this.taken++ < this.limits.valuesPerGroup && this.reducing.input) this.keepValue(key, value);
  }

  skipped(values: number): void {
    this.unread += values;
  }

  groupEnded(): void {
    if (this.groupKey === undefined) return;
    const kept = this.reducing.input?.group;
    if (kept) kept.values.total = this.taken;
    this.sizes?.finish(this.taken + this.unread);
    this.groupKey = this.lastValue = undefined;
    this.taken = this.unread = 0;
  }

  failed(isAtRecord: boolean): void {
    if (isAtRecord) this.main.failAtInput(() => this.describeRecord());
    if (isAtRecord || this.groupKey === undefined) return;
    const { group } = this.reducing.failAtInput(() => this.describeGroup());
    if (group) group.values.total = this.taken;
    const run = this.combining.list as SortedRun;
    if (this.isMap && this.runs.items.at(-1) !== run) this.runs.items.push(run);
    if (this.lastValue !== undefined) this.failedValue = { number: this.taken, text: this.show(this.lastValue) };
  }

  result(): TaskTrace {
    const { task, main, sizes } = this;
    this.groupEnded();
    if (this.isSampled && this.runs.total > 0 && !task.failure && !this.limits.isWhole) {
      const emitted = main.list.steps.flatMap((step) => step.emitted.items);
      leaveSampledKeys(
        task,
        emitted.flatMap(({ keyId }) => keyId ?? []),
      );
    }
    const countOf = (counter: typeof TaskCounter.MAP_OUTPUT_RECORDS): number =>
      Number(task.counters.findCounter(counter).getValue());
    return {
      ...main.list,
      isSampled: this.isSampled,
      outputs: countOf(this.isMap ? TaskCounter.MAP_OUTPUT_RECORDS : TaskCounter.REDUCE_OUTPUT_RECORDS),
      runs: this.runs,
      failedValue: this.failedValue,
      load: sizes && {
        values: sizes.total,
        bytes: countOf(TaskCounter.REDUCE_SHUFFLE_BYTES),
        largest: sizes.largest.map(({ key, values }) => ({ key: this.showSerialized(this.keyClass, key), values })),
      },
    };
  }

  private keepJoined({ bytes, start, end }: KeyBytes): void {
    this.reducing.join(() => keyIdOf(bytes.subarray(start, end)));
  }

  private keepValue(key: unknown, value: unknown): void {
    this.reducing.take(() => this.describe(key, value));
  }

  private readSorted(block: Uint8Array, { records }: SortedRun): void {
    const blocks = [block];
    const cursor = new BlockCursor(() => blocks.pop());
    const valueClass = this.task.conf.getMapOutputValueClass();
    for (let entry = cursor.next(); entry; entry = cursor.next()) {
      for (let at = entry.valuesStart; at < entry.valuesEnd; at = fieldEnd(block, at)) {
        const shown = Math.min(1 + entry.repeats, this.limits.inputs - records.total, this.sortedLeft);
        records.total += 1 + entry.repeats;
        for (let count = 0; count < shown; count++, this.sortedLeft--) {
          // The block is reused, and a Writable may keep a view of what it reads.
          records.items.push({
            key: this.showSerialized(this.keyClass, block.slice(entry.start, entry.end)),
            value: this.showSerialized(valueClass, block.slice(fieldStart(block, at), fieldEnd(block, at))),
          });
        }
      }
    }
  }

  private keyId(key: unknown): string | undefined {
    return key instanceof this.keyClass && 'write' in key ? keyIdOf(serialize(key)) : undefined;
  }

  private describeRecord(): Pick<Step, 'record'> {
    return { record: this.describe(this.reader?.key, this.reader?.value) };
  }

  private describeGroup(): Pick<Step, 'group'> {
    const key = this.groupKey;
    return { group: { key: this.show(key), keyIds: [this.keyId(key) ?? ''], values: emptySample() } };
  }

  private describe(key: unknown, value: unknown): TracedRecord {
    return { key: this.show(key), value: this.show(value) };
  }

  private showSerialized(cls: Class<Writable>, bytes: Uint8Array): string {
    try {
      return this.show(deserializeInto(ReflectionUtils.newInstance(cls, this.task.conf), bytes));
    } catch {
      // If the job ever reads it, that fails with the cause.
      return '(unreadable)';
    }
  }

  private show(data: unknown): string {
    if (data === null || data === undefined || data instanceof NullWritable) return '∅';
    if (data instanceof Text) {
      const bytes = data.getBytes();
      if (bytes.length > MAX_TEXT_BYTES) this.longTextLeft -= bytes.length;
      const fits = bytes.length <= MAX_TEXT_BYTES || this.longTextLeft >= 0;
      return fits ? previewUtf8(bytes) : `${previewUtf8(bytes.subarray(0, MAX_TEXT_BYTES))}…`;
    }
    // A `toString` that decodes bad UTF-8 fails the task, which must not happen only because it is watched.
    const { failure, observer } = this.task;
    this.task.observer = undefined;
    const text = describeKey(data);
    Object.assign(this.task, { failure, observer });
    return text;
  }
}

/** The observer that the job's settings ask for. Every task of a traced job has one, and the first keep a sample. */
export function observerFor(task: Task): TaskObserver | undefined {
  const sampled = task.conf.getInt(TRACED_TASKS, 0);
  return sampled > 0 ? new TaskRecorder(task, task.conf.getInt('mapreduce.task.partition', 0) < sampled) : undefined;
}
