export { DistributedCache } from './cache/distributed-cache.js';
export type { CacheSource, CacheUri } from './cache/entries.js';
export type { CsvRow } from './formats/csv/source.js';
export type { KeyFilter } from './library/key-filters.js';
export type {
  ComparatorClass,
  InputFormatClass,
  MapperClass,
  OutputFormatClass,
  PartitionerClass,
  ReducerClass,
} from './model/component-classes.js';
export { FileInputFormatCounter, FileOutputFormatCounter, JobCounter, TaskCounter } from './model/counters/built-in.js';
export { Counter, CounterGroup, type CounterKey, Counters, counterGroup } from './model/counters/counters.js';
export type { AttemptEvent, CountersEvent, JobEvent, JobState, ProgressEvent, StateEvent } from './model/events.js';
export type { Failure } from './model/failure.js';
export { JobID, TaskAttemptID, TaskID, type TaskKind } from './model/ids.js';
export type { JobSettings } from './model/job-settings.js';
export { ReflectionUtils } from './model/reflection-utils.js';
