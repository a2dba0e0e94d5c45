import { Configuration } from '../../conf/index.js';
import { Path } from '../../fs/index.js';

/** A job as either API has it: a JobConf, or a Job or context that holds one. */
export type JobSettings = Configuration | { getConfiguration(): Configuration };

export function confOf(job: JobSettings): Configuration {
  return job instanceof Configuration ? job : job.getConfiguration();
}

/** A path as a property holds it: absolute and with its scheme, so that it means the same in every task. */
export function qualified(conf: Configuration, given: Path | string): string {
  const path = new Path(given);
  return path.makeQualified(path.getFileSystem(conf)).toString();
}
