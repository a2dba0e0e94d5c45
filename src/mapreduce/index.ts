/**
 * Hadoop's new API, `org.apache.hadoop.mapreduce`: components are classes with defaults, and one Context serves them.
 *
 * @module dualmr/mapreduce
 */

export { JobStatus } from '../runtime/driver/index.js';
export {
  Counter,
  CounterGroup,
  Counters,
  InputSplit,
  JobCounter,
  JobID,
  TaskAttemptID,
  TaskCounter,
  TaskID,
} from '../runtime/model/index.js';
export { FileOutputCommitter, OutputCommitter } from './committers.js';
export { Context, MapContext, ReduceContext, TaskAttemptContext } from './contexts.js';
export * from './formats/index.js';
export { InputFormat, RecordReader } from './input-format.js';
export { Job } from './job.js';
export { JobContext } from './job-context.js';
export { ControlledJob, JobControl } from './job-control.js';
export * from './lib/index.js';
export { Mapper } from './mapper.js';
export { OutputFormat, RecordWriter } from './output-format.js';
export { Partitioner } from './partitioner.js';
export { Reducer } from './reducer.js';
