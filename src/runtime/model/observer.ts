/** The steps of a task that run user code and emit records. */
export type Stage = 'map' | 'combine' | 'reduce';

/** A serialized key, as a range of a block that is never overwritten. */
export interface KeyBytes {
  bytes: Uint8Array;
  start: number;
  end: number;
}

/** Watches one attempt from within. Keys and values may change after a call returns. */
export interface TaskObserver {
  /** A component has been created, and has had no callback yet. */
  created(component: object): void;
  /** The map task has read a record. */
  read(key: unknown, value: unknown): void;
  emitted(stage: Stage, key: unknown, value: unknown): void;
  /** Set while it waits to hear where the mapper's last record goes, which is dear to work out for each. */
  readonly unplaced: object | undefined;
  /** The record that the mapper emitted last goes to this partition. */
  partitioned(partition: number): void;
  /** A partition of a spill is about to be combined or written. Returns its blocks, which it may look at as they pass. */
  spilling(spill: number, partition: number, blocks: () => Uint8Array | undefined): () => Uint8Array | undefined;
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
  /** What was seen, as plain data. It reaches the job's events with the attempt's end. */
  result(): unknown;
}
