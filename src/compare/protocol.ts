import type { Configuration } from '../conf/index.js';

export type Properties = Record<string, string>;

/** Properties that are forced on jobs as they are submitted, whatever their driver has set. */
export interface Shaking {
  all: Properties;
  /** In the order of submission. */
  byJob: Properties[];
}

/** What a side's process is asked to run. */
export interface Request {
  args: string[];
  settings: typeof Configuration.programSettings;
  shaking: Shaking;
}

/** One of the jobs that a driver tried to submit. */
export interface JobSummary {
  name: string;
  /** `REFUSED` if its submission threw. */
  state: 'SUCCEEDED' | 'FAILED' | 'KILLED' | 'RUNNING' | 'REFUSED';
  /** Why it failed, with the frames of the user's code. */
  cause?: string;
  /** The text of the properties that name its input, where paths are URIs. */
  inputs: string;
  /** Its output folder, as a URI. */
  output?: string;
  /** By map task: the split's length, and where it lies in the input. */
  splits: { length: number; place: number }[];
  reduces: number;
  hasCombiner: boolean;
  counters: [group: string, name: string, value: string][];
}

/** What a side's process leaves behind. */
export interface Summary {
  /** What `main` threw. */
  error?: string;
  jobs: JobSummary[];
}

/** The properties behind {@link JobSummary.inputs}. */
export const INPUT_PROPERTIES = [
  'mapreduce.input.fileinputformat.inputdir',
  'mapreduce.input.multipleinputs.dir.formats',
  'mapreduce.job.cache.files',
];
