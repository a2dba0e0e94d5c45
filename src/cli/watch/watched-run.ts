import { type ChildProcess, fork } from 'node:child_process';
import { Observable } from 'rxjs';
import type { Path } from '../../fs/index.js';
import { inputsOf } from '../../runtime/driver/job-inputs.js';
import { submissions, submittedJobs } from '../../runtime/driver/job-run.js';
import { getInputPaths } from '../../runtime/formats/input/input-files.js';
import { deserializeSplit } from '../../runtime/model/split.js';

// Each run is the same command in a process of its own, so it starts as fresh as one that is typed.

const IS_WATCHED = 'DUALMR_WATCHED_RUN';
/** How long a run that is told to stop may take to clean up. */
const PATIENCE_MS = 5000;

export interface RunEnd {
  succeeded: boolean;
  /** The local files and folders that its jobs read. */
  inputs: string[];
}

/** The run before, which must have let go of its output folder before the next one starts. */
let lastEnded: Promise<unknown> = Promise.resolve();

/** Runs this command again. Unsubscribing stops it. */
export function watchedRun(): Observable<RunEnd> {
  return new Observable((subscriber) => {
    lastEnded = lastEnded.then(() => {
      if (subscriber.closed) return undefined;
      const child = fork(process.argv[1], process.argv.slice(2), { env: { ...process.env, [IS_WATCHED]: '1' } });
      const inputs: string[][] = [];
      child.on('message', (paths: string[]) => inputs.push(paths));
      subscriber.add(() => stop(child));
      return new Promise((ended) =>
        child.once('close', (status) => {
          ended(undefined);
          subscriber.next({ succeeded: status === 0, inputs: inputs.flat() });
          subscriber.complete();
        }),
      );
    });
  });
}

function stop(child: ChildProcess): void {
  if (child.kill()) setTimeout(() => child.kill('SIGKILL'), PATIENCE_MS).unref();
}

/** In the process of a run, starts telling the watcher what the jobs read. Returns whether this is one. */
export function joinWatcher(): boolean {
  if (!process.env[IS_WATCHED]) return false;
  delete process.env[IS_WATCHED];
  const tell = (paths: Path[]): void => {
    const local = paths.filter(({ scheme }) => scheme === 'file').map(({ pathname }) => pathname);
    // The watcher may have gone.
    process.send?.(local, undefined, undefined, () => {});
  };
  // Before the job is checked too, since it may be refused for a file that is yet to come.
  submissions.subscribe(({ conf }) => tell(getInputPaths(conf)));
  submittedJobs.subscribe(({ plan: { conf, maps } }) => {
    const splits = maps.map(({ split }) => deserializeSplit(split, conf));
    tell(inputsOf(conf, splits));
  });
  return true;
}
