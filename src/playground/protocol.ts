import type { JobTrace } from '../runtime/trace/trace.js';

/** What the page asks of a worker, which serves one request. */
export interface RunRequest {
  source: string;
  input: string;
  settings: Record<string, string>;
}

export interface Problem {
  message: string;
  /** In the job's source, from 1. */
  line?: number;
}

export interface RunResult {
  jobs: JobTrace[];
  problem?: Problem;
}

/** Lines are sent as they are printed, so that a job that has to be stopped still shows them. */
export type WorkerMessage = { printed: string } | { result: RunResult };
