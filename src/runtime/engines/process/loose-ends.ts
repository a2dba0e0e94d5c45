import { IllegalStateException } from '../../../io/errors.js';

/** How long to wait for work that ends by itself, and for connections, which may only be idle. */
const WORK_PATIENCE_MS = 10_000;
const CONNECTION_PATIENCE_MS = 1000;
const POLL_MS = 50;

/** An interval never ends by itself, so it does not count as unfinished work. */
export function ignoreIntervals(): () => void {
  const intervals: NodeJS.Timeout[] = [];
  const start = globalThis.setInterval;
  globalThis.setInterval = ((...parameters: Parameters<typeof start>) => {
    intervals.push(start(...parameters) as unknown as NodeJS.Timeout);
    return intervals.at(-1)?.unref();
  }) as typeof start;
  return () => {
    globalThis.setInterval = start;
    for (const interval of intervals) clearInterval(interval);
  };
}

/**
 * Lets whatever a finished task left running come to its end, so that a write from it fails the attempt rather than
 * vanish. Resolves with false if connections stay open, and rejects if other work goes on.
 */
export function awaitLooseEnds(): Promise<boolean> {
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
      if (
        waited > CONNECTION_PATIENCE_MS &&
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
  });
}
