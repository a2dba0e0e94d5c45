import type { JobTrace } from '../../runtime/trace/trace.js';
import type { Settings } from '../lessons/lesson.js';

/** A module of TypeScript. */
export interface Module {
  /** Such as `job.ts`. Others import it as `./job.js`. */
  name: string;
  text: string;
  /** For ported Java, the editor's line for each of its lines, or 0 where the editor has none. */
  lines?: number[];
}

/** What the page asks of a job's worker, which serves one request. */
export interface RunRequest {
  /** The first exports `main`. */
  modules: Module[];
  input: string;
  settings: Settings;
}

export interface Problem {
  message: string;
  /** In the editor, from 1. */
  line?: number;
}

export interface RunResult {
  jobs: JobTrace[];
  problem?: Problem;
  /** What the jobs left, by its path within `output`. Missing unless `main` ended well, as it may after a failed job. */
  files?: Map<string, Uint8Array>;
}

export interface Progress {
  finishedTasks: number;
  tasks: number;
}

/** All but the result is sent as it happens, so that the page has it even if the job has to be stopped. */
export type WorkerMessage =
  | { printed: string; stream: 'stdout' | 'stderr' }
  | { progress: Progress }
  /** A loop that has been running for a while. */
  | { loopAt: number | undefined }
  | { result: RunResult };
