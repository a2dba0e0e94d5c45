import { Configuration } from '../../conf/index.js';

/** A job as either API has it: a JobConf, or a Job or context that holds one. */
export type JobSettings = Configuration | { getConfiguration(): Configuration };

export function confOf(job: JobSettings): Configuration {
  return job instanceof Configuration ? job : job.getConfiguration();
}
