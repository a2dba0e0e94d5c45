export { FileInputFormatCounter, FileOutputFormatCounter, TaskCounter } from './counters/built-in.js';
export { Counter, CounterGroup, type CounterKey, Counters, counterGroup } from './counters/counters.js';
export type { JobSettings } from './formats/job-settings.js';
export type {
  ComparatorClass,
  InputFormatClass,
  MapperClass,
  OutputFormatClass,
  PartitionerClass,
  ReducerClass,
} from './job/component-classes.js';
export type { AttemptEvent, CountersEvent, JobEvent, JobState, ProgressEvent, StateEvent } from './job/events.js';
export { JobID, TaskAttemptID, TaskID, type TaskKind } from './job/ids.js';
export { DistributedCache } from './library/cache/distributed-cache.js';
export type { CacheSource, CacheUri } from './library/cache/entries.js';
export type { Failure } from './task/failure.js';
export { ReflectionUtils } from './task/instantiate.js';
