import { messageOf } from '../java-base/errors.js';
import { type Language, MAX_LENGTH, type Settings } from './lessons/lesson.js';
import type { Problem, Progress, RunRequest, RunResult, WorkerMessage } from './sandbox/protocol.js';
import { SandboxedWorker } from './sandbox/sandbox.js';
import { Watch } from './sandbox/watch.js';
import { porter } from './tools/tools.js';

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
  const watch = new Watch();
  let timer: ReturnType<typeof setInterval>;
  const result = new Promise<RunResult>((resolve, reject) => {
    const halt = (problem: Problem | undefined): unknown => problem && resolve({ jobs: [], problem });
    timer = setInterval(() => halt(watch.overrun()), 1000);
    stop.addEventListener('abort', () => halt(watch.stopped()));
    worker.failed.catch(reject);
    port.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      if ('result' in data) resolve(data.result);
      else if ('loopAt' in data) watch.looping(data.loopAt);
      else if ('printed' in data) {
        run.printed += data.printed;
        if (data.stream === 'stdout') run.stdout += data.printed;
      } else {
        watch.advanced(data.progress);
        onProgress(data.progress);
      }
    };
  });
  return result.finally(() => {
    clearInterval(timer);
    port.close();
  });
}
