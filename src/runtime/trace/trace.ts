import type { JobState } from '../model/events.js';
import type { Failure } from '../model/failure.js';
import type { TaskKind } from '../model/ids.js';

// What a traced job leaves, as plain data. Every list is bounded.

/** How many tasks of each kind are traced. With 0, the default, tasks have no observer at all. */
export const TRACED_TASKS = 'dualmr.trace.tasks';
/** How many records or groups a traced task keeps, or -1 for all. */
export const TRACED_RECORDS = 'dualmr.trace.records';

/** Some of a list, and how long the whole was. */
export interface Sample<T> {
  items: T[];
  total: number;
}

export function emptySample<T>(): Sample<T> {
  return { items: [], total: 0 };
}

export interface TracedRecord {
  key: string;
  value: string;
}

export interface EmittedRecord extends TracedRecord {
  /** Stands for the key's bytes, so that the shuffle can be followed. */
  keyId?: string;
  partition?: number;
}

/** A callback, or a record or group that a user's own loop took without one. */
export interface Step {
  call?: { owner: string; method: string; parameters: string[] };
  /** In a chain, the classes that its records then went through. `emitted` is the last one's. */
  laterStages?: string[];
  /** The record that was read, and its number in the split. */
  record?: TracedRecord & { index: number };
  /** The group: the ids of its keys, and each value taken, with the key as it then read. */
  group?: { key: string; keyIds: string[]; values: Sample<TracedRecord> };
  emitted: Sample<EmittedRecord>;
}

/** One partition of one spill. */
export interface SortedRun {
  spill: number;
  partition: number;
  /** How many records the mapper had emitted when the spill began. */
  after: number;
  records: Sample<TracedRecord>;
  /** What the combiner did with it. */
  steps: Step[];
}

export interface TaskTrace {
  steps: Step[];
  /** How many records or groups the task read, kept or not. */
  inputs: number;
  runs: Sample<SortedRun>;
}

export interface TracedSplit {
  /** The number of its map task. */
  task: number;
  label: string;
  range?: { file: string; start: number; length: number };
  hosts: string[];
}

export interface TracedAttempt {
  id: string;
  kind: TaskKind;
  task: number;
  /** In milliseconds since the job's submission. */
  start: number;
  end: number;
  state: 'running' | 'succeeded' | 'failed' | 'killed';
}

export interface TracedFile {
  name: string;
  length: number;
  /** Its first lines, or undefined if it is not text. */
  lines?: string[];
  isCut: boolean;
}

export interface JobTrace {
  name: string;
  state: JobState;
  failure?: Failure;
  /** In the order of the input. */
  splits: Sample<TracedSplit>;
  reduces: number;
  /** By task number. A task that was not traced, or never ran, is missing. */
  tasks: Record<TaskKind, Record<number, TaskTrace>>;
  attempts: Sample<TracedAttempt>;
  output: Sample<TracedFile>;
  counters: [group: string, name: string, value: string][];
}
