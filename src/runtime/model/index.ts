// The vocabulary of jobs and tasks, as the facades use it.

export { watchCallbacks } from './await-watch.js';
export * from './component-classes.js';
export { JobCounter, TaskCounter } from './counters/built-in.js';
export { Counter, CounterGroup, type CounterKey, Counters } from './counters/counters.js';
export type { JobEvent, JobState } from './events.js';
export { errorOf } from './failure.js';
export { attemptIdOf, JobID, jobIdOf, TaskAttemptID, TaskID } from './ids.js';
export { configure, instantiate, newInstance } from './instantiate.js';
export { JobConf } from './job-conf.js';
export type { JobSettings } from './job-settings.js';
export { unspied } from './observer.js';
export * from './ports.js';
export { FileSplit, InputSplit } from './split.js';
export { currentTask, splitOf, Task } from './task.js';
export { CALLBACKS, refuseUncalledMethods, resemblesCallback } from './uncalled-methods.js';
