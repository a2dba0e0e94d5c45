/** A job that must not outlive its process. */
export interface Stoppable {
  /** Stops the tasks and cleans up. */
  kill(): Promise<void>;
  /** Does as much of that as can be done at once. */
  abandon(): void;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const jobs = new Set<Stoppable>();
let dying = false;

/** Has a job cleaned up if the process exits, until the returned function is called. */
export function stopOnShutdown(job: Stoppable): () => void {
  if (jobs.size === 0) process.prependListener('exit', abandonAll);

  jobs.add(job);
  return () => {
    jobs.delete(job);
    if (jobs.size > 0) return;
    process.off('exit', abandonAll);
    stopCatching();
  };
}

/** Has signals clean up too. That suits only tasks which leave this thread free: a handler cannot interrupt a loop. */
export function catchSignals(): void {
  if (!process.listeners('SIGINT').includes(onSignal))
    for (const signal of SIGNALS) process.prependListener(signal, onSignal);
}

/** Never resolves once a signal is ending the process, so that a driver does not go on to its next step. */
export async function unlessDying(): Promise<void> {
  if (dying) await new Promise(() => {});
}

function abandonAll(): void {
  for (const job of jobs) job.abandon();
}

function stopCatching(): void {
  for (const signal of SIGNALS) process.off(signal, onSignal);
}

async function onSignal(signal: NodeJS.Signals): Promise<void> {
  // A second signal then ends the process at once. A program with a handler of its own decides for itself.
  stopCatching();
  dying = process.listenerCount(signal) === 0;
  await Promise.all([...jobs].map((job) => job.kill()));
  if (dying) process.kill(process.pid, signal);
}
