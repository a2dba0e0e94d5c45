import { previewUtf8 } from '../../io/bytes/utf8.js';
import { deserializeInto, serialize, type Writable } from '../../io/writable.js';
import { NullWritable } from '../../io/writables/null-writable.js';
import { Text } from '../../io/writables/text.js';
import type { Class } from '../../java-base/classes.js';
import { describeKey } from '../model/failure.js';
import type { Stage, TaskObserver } from '../model/observer.js';
import type { Task } from '../model/task.js';
import { BlockCursor, type BlockSource, fieldEnd, fieldStart } from '../shuffle/blocks.js';
import type { SerializedKey } from '../shuffle/key-order.js';
import { spyOn } from './callbacks.js';
import { type TraceLimits, traceLimits } from './limits.js';
import { findSampledKeys, keyIdOf, leaveSampledKeys } from './sampled-keys.js';
import { StepLog } from './step-log.js';
import {
  type EmittedRecord,
  emptySample,
  type SortedRun,
  type TaskTrace,
  TRACED_TASKS,
  type TracedRecord,
} from './trace.js';

const MAX_TEXT_BYTES = 200;

/** Keeps a bounded sample of what one attempt does. */
export class TaskRecorder implements TaskObserver {
  private readonly limits: TraceLimits;
  private readonly isMap: boolean;
  private readonly keyClass: Class<Writable>;
  private readonly sampledKeys: Set<string>;
  private readonly main: StepLog;
  /** One log serves all passes of the combiner, so that its bound does too. */
  private readonly combining: StepLog;
  private readonly runs = emptySample<SortedRun>();
  private sortedLeft: number;
  private longTextLeft: number;
  private emittedCount = 0;
  private lastEmitted: EmittedRecord | undefined;

  constructor(private readonly task: Task) {
    this.limits = traceLimits(task.conf);
    this.isMap = task.conf.getBoolean('mapreduce.task.ismap', true);
    this.keyClass = task.conf.getMapOutputKeyClass();
    this.sampledKeys = this.isMap || this.limits.isWhole ? new Set() : findSampledKeys(task);
    this.sortedLeft = this.limits.details;
    this.longTextLeft = this.limits.longText;
    this.main = new StepLog(this.limits.inputs, this.limits);
    this.combining = new StepLog(4 * this.limits.inputs, this.limits);
  }

  created(component: object): void {
    // One class may be both mapper and combiner, but only a combiner is created once spills have begun.
    const log = 'reduce' in component && this.runs.total > 0 ? this.combining : this.main;
    spyOn(component, (method, describe) => log.called(method, describe));
  }

  read(key: unknown, value: unknown): void {
    const index = this.main.inputs;
    this.main.beginInput(true, () => ({ record: { ...this.describe(key, value), index } }));
  }

  emitted(stage: Stage, key: unknown, value: unknown): void {
    const record = (stage === 'combine' ? this.combining : this.main).emit(() => ({
      ...this.describe(key, value),
      keyId: this.isMap ? this.keyId(key) : undefined,
    }));
    if (stage !== 'map') return;
    this.emittedCount++;
    this.lastEmitted = record;
  }

  partitioned(partition: number): void {
    if (this.lastEmitted) this.lastEmitted.partition = partition;
  }

  spilling(spill: number, partition: number, blocks: BlockSource): BlockSource {
    const run: SortedRun = { spill, partition, after: this.emittedCount, records: emptySample(), steps: [] };
    const isKept = this.runs.total++ < this.limits.inputs;
    this.combining.continueIn(isKept ? run.steps : undefined);
    if (!isKept) return blocks;
    this.runs.items.push(run);
    return () => {
      const block = blocks();
      // The block is reused, and a Writable may keep a view of what it reads.
      if (block) this.readSorted(block.slice(), run);
      return block;
    };
  }

  group(key: unknown): void {
    const log = this.reducing;
    // The first groups may take a quarter of the room; the rest is for those that the sampled lines fed.
    const isWanted =
      log.hasRoom &&
      (this.sampledKeys.size === 0 ||
        log.inputs < this.limits.inputs / 4 ||
        this.sampledKeys.has(this.keyId(key) ?? ''));
    log.beginInput(isWanted, () => ({
      group: { key: this.show(key), keyIds: [this.keyId(key) ?? ''], values: emptySample() },
    }));
  }

  joined({ bytes, start, end }: SerializedKey): void {
    this.reducing.join(() => keyIdOf(bytes.subarray(start, end)));
  }

  value(key: unknown, value: unknown): void {
    this.reducing.take(() => this.describe(key, value));
  }

  result(): TaskTrace {
    const { steps, inputs } = this.main;
    if (this.runs.total > 0 && !this.task.failure && !this.limits.isWhole) {
      leaveSampledKeys(
        this.task,
        steps.flatMap((step) => step.emitted.items.flatMap(({ keyId }) => keyId ?? [])),
      );
    }
    return { steps, inputs, runs: this.runs };
  }

  private get reducing(): StepLog {
    return this.isMap ? this.combining : this.main;
  }

  private readSorted(block: Uint8Array, { records }: SortedRun): void {
    const blocks = [block];
    const cursor = new BlockCursor(() => blocks.pop());
    const valueClass = this.task.conf.getMapOutputValueClass();
    for (let entry = cursor.next(); entry; entry = cursor.next()) {
      for (let at = entry.valuesStart; at < entry.valuesEnd; at = fieldEnd(block, at)) {
        if (records.total++ >= this.limits.inputs || this.sortedLeft-- <= 0) continue;
        const key = deserializeInto(new this.keyClass(), block.subarray(entry.start, entry.end));
        const value = deserializeInto(new valueClass(), block.subarray(fieldStart(block, at), fieldEnd(block, at)));
        records.items.push(this.describe(key, value));
      }
    }
  }

  private keyId(key: unknown): string | undefined {
    return key instanceof this.keyClass && 'write' in key ? keyIdOf(serialize(key)) : undefined;
  }

  private describe(key: unknown, value: unknown): TracedRecord {
    return { key: this.show(key), value: this.show(value) };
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
    const failure = this.task.failure;
    const text = describeKey(data);
    this.task.failure = failure;
    return text;
  }
}

/** The observer that the job's settings ask for. */
export function observerFor(task: Task): TaskObserver | undefined {
  const isTraced = task.conf.getInt('mapreduce.task.partition', 0) < task.conf.getInt(TRACED_TASKS, 0);
  return isTraced ? new TaskRecorder(task) : undefined;
}
