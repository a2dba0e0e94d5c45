import type { Socket } from 'node:net';
import type { Stream } from 'node:stream';
import { IllegalStateException } from '../../../java-base/errors.js';
import type { PendingWork } from '../pending-work.node.js';

/** How long to wait for work that ends by itself, and for connections, which may only be idle. */
const WORK_PATIENCE_MS = 10_000;
const CONNECTION_PATIENCE_MS = 1000;
const POLL_MS = 50;

/** Flushes and awaits what a finished task has left. Resolves with false if connections or programs stay open. */
export async function settleLooseEnds(pending: PendingWork): Promise<boolean> {
  let clean = true;
  const quiet = async (): Promise<void> => {
    clean = await awaitLooseEnds(pending);
  };
  await pending.flush(
    quiet,
    (stream) => !('_isStdio' in stream) && (!('remoteAddress' in stream) || isProgramInput(stream)),
  );
  return clean;
}

/** A program that can still be written to may only be waiting for that. */
function isProgramInput(stream: Stream): boolean {
  return (
    'remoteAddress' in stream &&
    !isConnection(stream) &&
    (stream as Socket).writable &&
    (stream as Socket).bytesWritten > 0
  );
}

/** A program's stdin is a socket too, but has no address. */
function isConnection(stream: object): boolean {
  return 'remoteAddress' in stream && (stream.remoteAddress !== undefined || (stream as Socket).connecting);
}

/**
 * Lets whatever a finished task left running come to its end, so that a write from it fails the attempt rather than
 * vanish. Resolves with false if connections stay open, and rejects if other work goes on.
 */
function awaitLooseEnds(work: PendingWork): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const started = Date.now();
    let poll: NodeJS.Timeout;
    const finish = (settle: () => void): void => {
      clearTimeout(poll);
      process.off('beforeExit', drained);
      process.channel?.ref();
      settle();
    };
    const drained = (): void => finish(() => resolve(true));
    const check = (): void => {
      const pending = process.getActiveResourcesInfo().join();
      const waited = Date.now() - started;
      const isWorking = work.awaitsAnswer || (/Process/.test(pending) && !work.openStreams.some(isProgramInput));
      if (
        waited > (isWorking ? WORK_PATIENCE_MS : CONNECTION_PATIENCE_MS) &&
        /TCP|TLS|UDP|Process|MessagePort/.test(pending) &&
        !/Timeout|Req/.test(pending)
      )
        finish(() => resolve(false));
      else if (waited > WORK_PATIENCE_MS) {
        const message =
          'The task has ended, but a timer or I/O that it started goes on. Await that work, or cancel it before the task ends.';
        finish(() => reject(new IllegalStateException(message)));
      } else poll = setTimeout(check, POLL_MS).unref();
    };
    poll = setTimeout(check, POLL_MS).unref();
    // Only the event loop knows of all work, such as that in the thread pool: it runs dry when there is none.
    process.once('beforeExit', drained);
    process.channel?.unref();
    // If it has just run dry, it must turn once more to say so again.
    setImmediate(() => {});
  });
}
