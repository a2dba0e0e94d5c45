import type { Path } from '../../fs/index.js';
import type { Class } from '../../java-base/classes.js';
import type { MaybePromise, Pace } from '../../util/maybe-async.js';

import type { JobConf } from './job-conf.js';
import type { InputSplit } from './split.js';

// What the runtime asks of each component, in neither API's shape. Each facade adapts its classes to these ports.

/** Hands one record downstream. It throws if anything downstream has failed. */
export type Emit = (key: unknown, value: unknown) => void;

/** Records to pull. `key` and `value` are those of the last successful `next`. */
export interface AwaitedSource<K = unknown, V = unknown> {
  readonly key: K;
  readonly value: V;
  next(): MaybePromise<boolean>;
  /** From 0 to 1. */
  progress(): number;
  /** The position in the input, for the old API's `getPos`. */
  position?(): number;
  close(): MaybePromise;
}

/** A source that never makes its caller wait, as the library's formats do not. */
export interface RecordSource<K = unknown, V = unknown> extends AwaitedSource<K, V> {
  next(): boolean;
  close(): void;
}

export interface RecordSink<K = unknown, V = unknown> {
  write(key: K, value: V): void;
  close(): void;
}

export interface InputPort {
  getSplits(): InputSplit[];
  open(split: InputSplit): MaybePromise<AwaitedSource>;
}

export interface MapperPort {
  /** Runs a whole life cycle, pulling the records. */
  run(input: AwaitedSource, emit: Emit): MaybePromise;
  /** Starts a life cycle that is pushed its records, as a later stage of a chain is. */
  open(emit: Emit): RecordSink;
}

export interface PartitionerPort {
  /** Whether the key's bytes alone decide, so that one call serves all its records. */
  readonly byKey: boolean;
  partition(key: unknown, value: unknown, partitions: number): number;
}

/** Which method to call when a comparator's class defines both. */
export type ComparatorMethod = 'compare' | 'compareRaw';

/** Where Hadoop's two APIs group differently. */
export interface GroupingRules {
  /** Whether the key is refilled with each value's own key, and the next key compared with that and not the first. */
  keyFollowsValues: boolean;
  /** The method that decides when the grouping comparator defines both. */
  method: ComparatorMethod;
  /** Whether values that the reducer never takes count as its input. */
  countsUnread: boolean;
}

/** The groups that a reducer or combiner pulls. Each key and value is a new object. */
export interface Groups {
  /** The key that user code was given for the group at hand. */
  readonly key: unknown;
  /** Goes up with each group, so that an iterator of an earlier one can tell. */
  readonly serial: number;
  /** What the loop waits for between groups. A combiner's cannot wait. */
  readonly pace?: Pace;
  /** Moves to the next group, passing over unread values. */
  nextGroup(): boolean;
  hasValue(): boolean;
  /** The next value, once `hasValue` has said that there is one. */
  nextValue(): unknown;
}

export interface ReducerPort {
  readonly grouping: GroupingRules;
  /** Runs a whole life cycle, pulling the groups. */
  run(groups: Groups, emit: Emit): MaybePromise;
}

export interface OutputPort {
  /** Throws if the job cannot write where it is told to. */
  check(): void;
  open(): RecordSink;
  committer(): CommitterPort;
}

/** Hadoop's commit protocol. The task methods concern the attempt that the Configuration names. */
export interface CommitterPort {
  setupJob(): void;
  commitJob(): void;
  abortJob(state: 'FAILED' | 'KILLED'): void;
  setupTask(): void;
  needsTaskCommit(): boolean;
  commitTask(): void;
  abortTask(): void;
  /** The attempt's own folder, if the committer has one. */
  workPath(): Path | null;
}

export interface Ports {
  inputFormat: InputPort;
  mapper: MapperPort;
  partitioner: { open(): PartitionerPort };
  reducer: ReducerPort;
  outputFormat: OutputPort;
}

export type Role = keyof Ports;

/** Makes a port of a class. It throws if the class is unfit, but creates no instance until the port is used. */
export type Adapter<R extends Role> = (cls: Class<never>, conf: JobConf) => Ports[R];

export type Adapters = { [R in Role]?: Adapter<R> };

/** The static member under which a class carries its adapters. */
export const ADAPTERS: unique symbol = Symbol('dualmr.adapters');

/** Marks a library reducer whose output depends on its input alone. */
export const PURE: unique symbol = Symbol('dualmr.pure');

let unmarkedAdapters: Adapters = {};

/** Supplies the adapters of classes that carry none, since they only implement an interface. */
export function adaptUnmarkedWith(adapters: Required<Adapters>): void {
  unmarkedAdapters = adapters;
}

/** The port of a class in a role. */
export function adapt<R extends Role>(role: R, cls: Class, conf: JobConf): Ports[R] {
  const adapter = ((cls as { [ADAPTERS]?: Adapters })[ADAPTERS] ?? unmarkedAdapters)[role] as Adapter<R> | undefined;
  if (!adapter) throw new TypeError(`${cls.name} cannot be the job's ${role}: it is another kind of component.`);
  return adapter(cls as Class<never>, conf);
}
