import type { JobTrace, Sample } from '../runtime/trace/trace.js';

/** What a trace file holds. */
export interface TraceReport {
  /** The job's file and its arguments. */
  command: string;
  jobs: Sample<JobTrace>;
}
