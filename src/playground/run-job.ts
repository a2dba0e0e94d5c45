import { messageOf } from '../java-base/errors.js';
import { type Language, MAX_LENGTH, type Settings } from './lessons/lesson.js';
import type { Problem, Progress, RunRequest, RunResult, WorkerMessage } from './sandbox/protocol.js';
import { SandboxedWorker } from './sandbox/sandbox.js';
import { porter } from './tools/tools.js';

/** A loop that emits for ever would otherwise fill the tab's memory. */
const STALL_SECONDS = 10;
const TOTAL_SECONDS = 120;
/** A loop reports four times a second, so one that has not for this long has ended. */
const LOOP_SILENCE_MS = 2000;

export interface Job {
  language: Language;
  source: string;
  input: string;
  settings: Settings;
}

export interface Run extends RunResult {
  /** All that it printed, and the part of that which went to standard output. */
  printed: string;
  stdout: string;
  /** What the porter says of the Java. */
  warnings: Problem[];
}

/** Runs a job in a worker of its own, until it ends or `stop` is aborted. */
export async function runJob(
  job: Job,
  stop: AbortSignal,
  onProgress: (progress: Progress) => void = () => {},
): Promise<Run> {
  const { language, source, input, settings } = job;
  const run: Run = { jobs: [], printed: '', stdout: '', warnings: [] };
  if (input.length > MAX_LENGTH || source.length > MAX_LENGTH) {
    const message = `The ${input.length > MAX_LENGTH ? 'input' : 'code'} is past the playground's limit of ${MAX_LENGTH.toLocaleString('en')} characters. Use dualmr run --trace.`;
    return { ...run, problem: { message } };
  }
  // It starts while the Java is being ported.
  const worker = new SandboxedWorker('job');
  try {
    const { modules, problem, warnings } =
      language === 'java'
        ? await porter.ask(source, stop)
        : { modules: [{ name: 'job.ts', text: source }], warnings: [] };
    run.warnings = warnings;
    if (problem) return { ...run, problem };
    await worker.loaded;
    const result = await follow(worker, { modules, input, settings }, run, stop, onProgress);
    return { ...run, ...result };
  } catch (error) {
    return { ...run, problem: { message: stop.aborted ? 'Stopped.' : messageOf(error) } };
  } finally {
    worker.end();
  }
}

/** Follows a worker to its result, and adds what it prints to `run`. A job that is stopped names the loop that it was in. */
function follow(
  worker: SandboxedWorker,
  request: RunRequest,
  run: Run,
  stop: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<RunResult> {
  stop.throwIfAborted();
  const port = worker.ask(request);
  const timers: Record<string, ReturnType<typeof setTimeout>> = {};
  const result = new Promise<RunResult>((resolve, reject) => {
    let loop: { line: number | undefined; seen: number } | undefined;
    let progress: Progress | undefined;
    const halt = (inLoop: string, otherwise: string): void => {
      const line = loop && Date.now() - loop.seen < LOOP_SILENCE_MS ? loop.line : undefined;
      resolve({ jobs: [], problem: { message: line ? inLoop : otherwise, line } });
    };
    const stalled = (): void =>
      halt(
        `Stopped after ${STALL_SECONDS} seconds in this loop. Does it ever end?`,
        progress
          ? `Stopped after ${STALL_SECONDS} seconds in which no task finished.`
          : 'The browser did not start the job.',
      );
    const tooLong = (): void =>
      halt(
        `Stopped after ${TOTAL_SECONDS} seconds in this loop. Does it ever end?`,
        `Stopped after ${TOTAL_SECONDS} seconds, with ${describeProgress(progress)} done. A larger split size makes fewer.`,
      );
    timers.stall = setTimeout(stalled, 1000 * STALL_SECONDS);
    timers.total = setTimeout(tooLong, 1000 * TOTAL_SECONDS);
    stop.addEventListener('abort', () => halt('Stopped in this loop.', 'Stopped.'));
    worker.failed.catch(reject);
    port.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      if ('result' in data) resolve(data.result);
      else if ('loopAt' in data) loop = { line: data.loopAt, seen: Date.now() };
      else if ('printed' in data) {
        run.printed += data.printed;
        if (data.stream === 'stdout') run.stdout += data.printed;
      } else {
        progress = data.progress;
        clearTimeout(timers.stall);
        timers.stall = setTimeout(stalled, 1000 * STALL_SECONDS);
        onProgress(progress);
      }
    };
  });
  return result.finally(() => {
    for (const timer of Object.values(timers)) clearTimeout(timer);
    port.close();
  });
}

export function describeProgress({ finishedTasks, tasks }: Progress = { finishedTasks: 0, tasks: 0 }): string {
  return `${finishedTasks.toLocaleString('en')} of ${tasks.toLocaleString('en')} tasks`;
}
