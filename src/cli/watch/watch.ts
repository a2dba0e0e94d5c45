import { readdirSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import {
  defer,
  delay,
  fromEvent,
  interval,
  lastValueFrom,
  merge,
  mergeMap,
  type Observable,
  repeat,
  switchMap,
  take,
  takeUntil,
  tap,
} from 'rxjs';
import type { JavaOptions } from '../java-options.js';
import { sourcesOf } from './sources.js';
import { type RunEnd, watchedRun } from './watched-run.js';

/** Polling sees what notifications miss: files that are yet to come, that editors replace, or that are mounted. */
const POLL_MS = 200;
/** An editor may save a file in several steps, and several files at once. */
const SETTLE_MS = 100;

/** Runs this command again whenever the job's code or input changes, until a signal ends it. */
export async function runOnChanges(job: string, java: JavaOptions, otherFiles: string[]): Promise<void> {
  const rounds = defer(() => sourcesOf(job, java)).pipe(
    switchMap((sources) => round([...sources, ...otherFiles])),
    tap((path) => console.error(`\n${relative('.', path) || '.'} changed.`)),
    delay(SETTLE_MS),
    repeat(),
  );
  const signals = merge(...['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => fromEvent(process, signal)));
  await lastValueFrom(rounds.pipe(takeUntil(signals)), { defaultValue: undefined });
}

/**
 * One run, and the change that calls for the next. New code stops a run. Input is watched only once the run has ended,
 * because a program may write what it then reads, and would start itself without end.
 */
function round(sources: string[]): Observable<string> {
  const newInput = ({ succeeded, inputs }: RunEnd): Observable<string> => {
    const changes = changesOf(inputs);
    console.error(`${succeeded ? 'Done' : 'Failed'}. Waiting for the job or its input to change; Ctrl+C stops.`);
    return changes;
  };
  return merge(changesOf(sources), watchedRun().pipe(switchMap(newInput))).pipe(take(1));
}

/** Those of these files and folders that are no longer as they are now. */
function changesOf(paths: string[]): Observable<string> {
  const before = new Map(paths.map((path) => [path, printOf(path)]));
  // Looking at many thousands of files must not keep a core busy.
  const polls = interval(POLL_MS + before.size / 10);
  return polls.pipe(mergeMap(() => [...before.keys()].filter((path) => printOf(path) !== before.get(path))));
}

function printOf(path: string): string {
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) return `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
    // A job passes over hidden files, such as an editor's.
    return `${readdirSync(path).filter((name) => !/^[._]/.test(name))}`;
  } catch (error) {
    return `${(error as NodeJS.ErrnoException).code}`;
  }
}
