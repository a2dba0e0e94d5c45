import type { JobID } from './ids.js';
import type { JobConf } from './job-conf.js';
import type { CommitterPort } from './ports.js';
import type { SerializedSplit } from './split.js';

/** A job that has been checked and cut into tasks. */
export interface JobPlan {
  id: JobID;
  /** The job's own copy of its Configuration. */
  conf: JobConf;
  /** The map tasks by number, each with its split's place in the input, which orders the values of a key. */
  maps: { split: SerializedSplit; place: number; length: number }[];
  reduces: number;
  committer: CommitterPort;
}
