import { AsyncLocalStorage } from 'node:async_hooks';
import type { Duplex, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TaskHost } from '../model/task.js';
import { PendingWork } from './pending-work.node.js';

const PATIENCE_MS = 10_000;

/** The driver shares the thread, so a task's timers and streams are told from its by where their code came from. */
const inTask = new AsyncLocalStorage<boolean>();

/** Runs an attempt in the calling thread, with a host that flushes what the task leaves pending. */
export async function watchedInThread<T>(host: TaskHost, run: (host: TaskHost) => Promise<T>): Promise<T> {
  const pending = new PendingWork(() => inTask.getStore() === true);
  const quiet = async (): Promise<void> => {
    for (const end = Date.now() + PATIENCE_MS; pending.openStreams.some(isBusy) && Date.now() < end; ) await sleep(1);
  };
  const watched: TaskHost = {
    ...host,
    report: (report) => inTask.run(false, () => host.report(report)),
    mayCommit: () => inTask.run(false, host.mayCommit),
    settle: () => pending.flush(quiet, holdsData),
  };
  try {
    return await inTask.run(true, run, watched);
  } finally {
    pending.stop();
    // While it is on, it slows every promise.
    inTask.disable();
  }
}

/** Any other stream is left open, since later tasks in this thread may share it. */
function holdsData(stream: Writable): boolean {
  return !('remoteAddress' in stream) && (stream.writableCorked > 0 || '_flush' in stream || Boolean(stream._final));
}

function isBusy(stream: unknown): boolean {
  const { writableLength, writableCorked, writableEnded, writableFinished, readableFlowing, readableLength } =
    stream as Duplex;
  // One that nobody reads stays as it is. If a pipe has paused it, the pipe's end is busy.
  if ('remoteAddress' in (stream as object) || readableFlowing === null || readableFlowing === false) return false;
  return (writableLength > 0 && !writableCorked) || (writableEnded && !writableFinished) || readableLength > 0;
}
