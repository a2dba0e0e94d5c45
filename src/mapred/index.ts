/**
 * Hadoop's old API, `org.apache.hadoop.mapred`: components are interfaces, and a JobConf is the job.
 *
 * @module dualmr/mapred
 */
export { FileAlreadyExistsException } from '../java-base/errors.js';
export { JobStatus } from '../runtime/driver/index.js';
export { Counter, CounterGroup, Counters, JobConf, JobID, TaskAttemptID, TaskID } from '../runtime/model/index.js';
export { FileOutputCommitter, JobContext, OutputCommitter, TaskAttemptContext } from './committers.js';
export type * from './components.js';
export * from './formats/index.js';
export { JobClient } from './job-client.js';
export { Job, JobControl } from './job-control.js';
export * from './lib/index.js';
export { MapReduceBase } from './map-reduce-base.js';
export { MapRunner } from './map-runner.js';
export { type Progressable, Reporter } from './reporter.js';
export { RunningJob } from './running-job.js';
