import type { Language } from '../lessons/lesson.js';
import { SandboxedWorker, type WorkerName } from '../sandbox/sandbox.js';
import type { Answer, Migrated, Ported } from './protocol.js';

/** The porter or a migration, in a worker that is loaded when it is first asked and then stays. */
class Tool<T> {
  private worker: SandboxedWorker | undefined;

  constructor(private readonly name: WorkerName) {}

  /** Rejects if `stop` is aborted first. That ends the worker, which may be busy for long. */
  async ask(source: string, stop: AbortSignal): Promise<T> {
    stop.throwIfAborted();
    this.worker ??= new SandboxedWorker(this.name);
    const { worker } = this;
    const answered = new AbortController();
    const answer = await new Promise<Answer<T>>((resolve, reject) => {
      const giveUp = (reason: unknown): void => {
        worker.end();
        if (this.worker === worker) this.worker = undefined;
        reject(reason);
      };
      worker.failed.catch(giveUp);
      stop.addEventListener('abort', () => giveUp(stop.reason), { signal: answered.signal });
      worker.ask(source).onmessage = ({ data }) => resolve(data);
    }).finally(() => answered.abort());
    if ('error' in answer) throw new Error(answer.error);
    return answer.value;
  }
}

export const porter: Tool<Ported> = new Tool('port');

export const migrations: Record<Language, Tool<Migrated>> = {
  java: new Tool('migrate-java'),
  typescript: new Tool('migrate-typescript'),
};
