import type { RunRequest, RunResult, WorkerMessage } from './protocol.js';

/** `job.worker.ts`, bundled. As text, it also starts from a page that was opened as a file. */
declare const WORKER_SCRIPT: string;

const script = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: 'text/javascript' }));

/** A loop that emits for ever would otherwise fill the tab's memory. */
const TIME_LIMIT_SECONDS = 15;
const MAX_INPUT_LENGTH = 100_000;

export interface Run extends RunResult {
  printed: string[];
}

/** Runs a job in a worker of its own, until it ends or `stop` is aborted. */
export function runJob(request: RunRequest, stop: AbortSignal): Promise<Run> {
  return new Promise((resolve) => {
    const printed: string[] = [];
    if (request.input.length > MAX_INPUT_LENGTH) {
      const message = `The input is past the playground's limit of ${MAX_INPUT_LENGTH.toLocaleString('en')} characters. Use dualmr run --trace.`;
      return resolve({ jobs: [], printed, problem: { message } });
    }
    const worker = new Worker(script);
    const finish = (result: RunResult): void => {
      worker.terminate();
      clearTimeout(timer);
      resolve({ ...result, printed });
    };
    const fail = (message: string): void => finish({ jobs: [], problem: { message } });
    const timer = setTimeout(
      () => fail(`Stopped after ${TIME_LIMIT_SECONDS} seconds. Is there an endless loop?`),
      1000 * TIME_LIMIT_SECONDS,
    );
    stop.addEventListener('abort', () => fail('Stopped.'));
    worker.onerror = (event) => {
      event.preventDefault();
      fail(event.message);
    };
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) =>
      'printed' in data ? printed.push(data.printed) : finish(data.result);
    worker.postMessage(request);
  });
}
