/** The steps of a task that run user code and emit records. */
export type Stage = 'map' | 'combine' | 'reduce';

/** A serialized key, as a range of a block that is never overwritten. */
export interface KeyBytes {
  bytes: Uint8Array;
  start: number;
  end: number;
}

export interface RecordAtHand {
  readonly key: unknown;
  readonly value: unknown;
}

/** One partition of one spill. */
export interface SpilledRun {
  spill: number;
  partition: number;
  /** How many records the mapper had emitted when the spill began. */
  after: number;
}

/** Watches one attempt from within. Keys and values may change after a call returns. */
export interface TaskObserver {
  /** A component has been created, and has had no callback yet. */
  created(component: object): void;
  /** The map task's reader has moved on to a record. */
  read(reader: RecordAtHand): void;
  /** While `current` is set, it wants to hear what this stage emits. */
  sampleOf(stage: Stage): { readonly current: object | undefined };
  emitted(stage: Stage, key: unknown, value: unknown): void;
  /** Set while it waits to hear where the mapper's last record goes, which is dear to work out for each. */
  readonly unplaced: object | undefined;
  /** The record that the mapper emitted last goes to this partition. */
  partitioned(partition: number): void;
  /** A partition of a spill is about to be combined or written. Returns its blocks, which it may look at as they pass. */
  spilling(run: SpilledRun, blocks: () => Uint8Array | undefined): () => Uint8Array | undefined;
  /** A combiner or reducer is being given a new group. */
  group(key: unknown, serialized: KeyBytes): void;
  /** A later key turns out to belong to that group. */
  joined(key: KeyBytes): void;
  /** It has taken a value, and its key now reads as given. */
  value(key: unknown, value: unknown): void;
  /** It has left these values unread. */
  skipped(values: number): void;
  /** It has asked for a group after the last. */
  groupEnded(): void;
  /** The attempt has had its first error. Its reader is still open. */
  failed(isAtRecord: boolean): void;
  /** What was seen, as plain data. It reaches the job's events with the attempt's end. */
  result(): unknown;
}

/** The callback that each of an observer's wrappers stands for. */
export const spiedCallbacks: WeakMap<object, unknown> = new WeakMap();

/** A component's callback as its class gave it, so that a traced task takes the same way as any other. */
export function unspied(callback: unknown): unknown {
  return spiedCallbacks.get(callback as object) ?? callback;
}
