import type { ClassTable } from '../../java-source/tables.js';
import { counterEnum } from './shared.js';
import { classesOf } from './table.js';

/** The old API numbers them from 1. */
const STATES = ['RUNNING', 'SUCCEEDED', 'FAILED', 'PREP', 'KILLED'];

/** The old API's number for a RunningJob's state. A job makes no progress while its driver polls, so this waits. */
export const FINAL_RUN_STATE: string = `await ((job) => job.waitForCompletion().then(() => ${JSON.stringify(STATES)}.indexOf(job.getJobState()) + 1))($this)`;

/** What an old-API driver asks of its job, and the counters of attempts. A status is held as the job itself. */
export const jobStatusTables: readonly ClassTable[] = [
  classesOf('dualmr/mapred')(
    'class mapred.JobStatus',
    [
      ...STATES.map((name, index) => `static int ${name} => ${index + 1}`),
      'JobID getJobID() => $this.getID()',
      'String getJobName()',
      'String getFailureInfo()',
      `int getRunState() => ${FINAL_RUN_STATE}`,
      'boolean isJobComplete() => await $this.waitForCompletion().then(() => true)',
      'float mapProgress() => Math.fround($this.mapProgress())',
      'float reduceProgress() => Math.fround($this.reduceProgress())',
      'long~ getStartTime() => $this.getJobStatus().getStartTime()',
      'long~ getFinishTime() => $this.getJobStatus().getFinishTime()',
    ],
    { type: '@RunningJob' },
  ),
  counterEnum(
    'mapreduce.JobCounter',
    'TOTAL_LAUNCHED_MAPS TOTAL_LAUNCHED_REDUCES NUM_FAILED_MAPS NUM_FAILED_REDUCES NUM_KILLED_MAPS NUM_KILLED_REDUCES',
  ),
];
