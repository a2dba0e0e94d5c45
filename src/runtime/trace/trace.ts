import type { JobState } from '../model/events.js';
import type { Failure } from '../model/failure.js';
import type { TaskKind } from '../model/ids.js';
import type { SpilledRun } from '../model/observer.js';

// What a traced job leaves, as plain data. Every list is bounded.

/** How many tasks of each kind keep a sample. With 0, the default, tasks have no observer at all. */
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
  /** How many records or groups had been read before it, kept or not. */
  after: number;
  record?: TracedRecord;
  /** The group: the ids of its keys, and each value taken, with the key as it then read. */
  group?: { key: string; keyIds: string[]; values: Sample<TracedRecord> };
  emitted: Sample<EmittedRecord>;
  /** Whether the attempt failed at this record or group. */
  failed?: boolean;
  /** Whether it is outside the sample, so that only its input is known. */
  isPartial?: boolean;
}

/** What one mapper, combiner or reducer did. */
export interface Steps {
  steps: Step[];
  /** How many records or groups it read, kept or not. */
  inputs: number;
  /** How many calls of other callbacks than `map` and `reduce` were not kept. */
  otherCalls: number;
}

export function emptySteps(): Steps {
  return { steps: [], inputs: 0, otherCalls: 0 };
}

/** One partition of one spill, and what the combiner did with it. */
export interface SortedRun extends SpilledRun, Steps {
  records: Sample<TracedRecord>;
}

export interface GroupSize {
  /** Its first key. */
  key: string;
  values: number;
}

export interface TaskTrace extends Steps {
  /** Without a sample, it has at most the step that failed. */
  isSampled: boolean;
  /** How many records the task emitted. */
  outputs: number;
  runs: Sample<SortedRun>;
  /** All that a reduce task was given, read or not. */
  load?: { values: number; bytes: number; largest: GroupSize[] };
  failure?: Failure;
  /** The last value that was taken of the group at which it failed, and its number, from 1. */
  failedValue?: { number: number; text: string };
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

export interface FailedAttempt extends TracedAttempt {
  failure: Failure;
  value?: TaskTrace['failedValue'];
}

export interface ReducerLoad {
  task: number;
  /** That of its last attempt. */
  state: TracedAttempt['state'];
  groups: number;
  values: number;
  bytes: number;
  outputs: number;
}

/** The whole run, and not a sample of it. */
export interface JobSummary {
  /** In milliseconds. */
  duration: number;
  failures: Sample<FailedAttempt>;
  slowest: (TracedAttempt & { inputs?: number; outputs?: number })[];
  /** The heaviest first. */
  reducers: Sample<ReducerLoad>;
  largestGroups: (GroupSize & { task: number })[];
  /** Summed over all reducers. */
  groups: number;
  values: number;
}

export function emptySummary(): JobSummary {
  const totals = { duration: 0, groups: 0, values: 0 };
  return { ...totals, failures: emptySample(), slowest: [], reducers: emptySample(), largestGroups: [] };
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
  summary: JobSummary;
  /** In the order of the input. */
  splits: Sample<TracedSplit>;
  reduces: number;
  /** By task number. Only tasks that kept a sample or failed are here. */
  tasks: Record<TaskKind, Record<number, TaskTrace>>;
  attempts: Sample<TracedAttempt>;
  output: Sample<TracedFile>;
  counters: [group: string, name: string, value: string][];
}
