import type { Configuration } from '../conf/index.js';
import { IOException } from '../java-base/errors.js';
import { JobRun } from '../runtime/driver/index.js';
import { errorOf, type JobConf } from '../runtime/model/index.js';
import { TextInputFormat } from './formats/text-input.js';
import { TextOutputFormat } from './formats/text-output.js';
import { HashPartitioner } from './lib/hash-partitioner.js';
import { IdentityMapper, IdentityReducer } from './lib/identity.js';
import { RunningJob } from './running-job.js';

const DEFAULTS = {
  inputFormat: TextInputFormat,
  mapper: IdentityMapper,
  partitioner: HashPartitioner,
  reducer: IdentityReducer,
  outputFormat: TextOutputFormat,
};

/**
 * Submits jobs.
 *
 * @example
 * ```ts
 * const job = await JobClient.runJob(conf);
 * console.log(job.getCounters().toString());
 * ```
 */
export class JobClient {
  /** @param _conf Accepted as in Hadoop, where it names the cluster. */
  // biome-ignore lint/complexity/noUselessConstructor: it admits the argument that Hadoop's takes
  constructor(_conf?: Configuration) {}

  /** Runs a job, showing its progress. It rejects with `Job failed!` unless the job succeeds. */
  static async runJob(conf: JobConf): Promise<RunningJob> {
    const client = new JobClient();
    const job = client.submitJob(conf);
    if (await client.monitorAndPrintJob(conf, job)) return job;
    throw new IOException('Job failed!', { cause: job.run.failure && errorOf(job.run.failure) });
  }

  /** Checks a job and starts it. The same JobConf can be changed and submitted again. */
  submitJob(conf: JobConf): RunningJob {
    const run = new JobRun();
    run.submit(conf, DEFAULTS, 'mapred');
    return new RunningJob(run);
  }

  /** Shows a job's progress until it ends. Resolves with whether it succeeded. */
  monitorAndPrintJob(_conf: JobConf, job: RunningJob): Promise<boolean> {
    return job.run.wait(true);
  }

  /** Accepted as in Hadoop; a client holds nothing open. */
  close(): void {}
}
