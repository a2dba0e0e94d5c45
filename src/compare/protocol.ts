import type { Configuration } from '../conf/index.js';

/** What a side's process is asked to run. */
export interface Request {
  file: string;
  args: string[];
  settings: typeof Configuration.programSettings;
}

/** One of the jobs that a driver submitted. */
export interface JobSummary {
  /** Its output folder, without the scheme. */
  output: string | undefined;
  /** The scheme of the file system that holds it. */
  scheme: string | undefined;
  /** For a job without reducers, where each task's split lies in the input, by task number. */
  places: number[] | undefined;
  longestSplit: number;
  hasCombiner: boolean;
}

/** What a side's process leaves behind. */
export interface Summary {
  /** What `main` threw. */
  error: string | undefined;
  jobs: JobSummary[];
  /** The user's counters by `group / name`, summed over the jobs. */
  counters: Record<string, string>;
}
