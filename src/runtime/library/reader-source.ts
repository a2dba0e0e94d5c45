import { IllegalStateException } from '../../java-base/errors.js';
import { isPromise, type MaybePromise, refusePromise } from '../../util/maybe-async.js';
import type { AwaitedSource, RecordSource } from '../model/ports.js';
import { currentTask } from '../model/task.js';

/** A source over a user's reader, which may be async. A record loop that does not await it fails, and does not spin. */
export abstract class UserSource<K, V> implements AwaitedSource<K, V> {
  abstract key: K;
  abstract value: V;
  private isReading = false;

  constructor(private readonly readerName: string) {}

  protected abstract read(): MaybePromise<boolean>;
  protected abstract release(): MaybePromise;
  abstract progress(): number;

  next(): MaybePromise<boolean> {
    if (this.isReading) throw this.notAwaited();
    const found = this.read();
    if (!isPromise(found)) return found;
    this.isReading = true;
    return Promise.resolve(found).finally(() => {
      this.isReading = false;
    });
  }

  close(): MaybePromise {
    const released = this.release();
    if (!this.isReading) return released;
    // Its failure would only follow from this one.
    Promise.resolve(released).catch(() => {});
    throw this.notAwaited();
  }

  private notAwaited(): Error {
    return new IllegalStateException(
      `${this.readerName} is async, but its record loop does not wait for it. ` +
        'In a run() of your own, await each call of nextKeyValue or next.',
    );
  }
}

/** Closes a source for a caller that cannot wait. The task waits in its place. */
export function closeSource(source: AwaitedSource): void {
  const closing = source.close();
  if (isPromise(closing)) currentTask()?.waitFor(closing);
}

/** A source for a caller that cannot wait, such as a sampler. `who` names the reader if it turns out to be async. */
export function synchronous<K, V>(opened: MaybePromise<AwaitedSource<K, V>>, who: string): RecordSource<K, V> {
  const source = refusePromise(opened, who) as AwaitedSource<K, V>;
  return {
    get key(): K {
      return source.key;
    },
    get value(): V {
      return source.value;
    },
    next: () => refusePromise(source.next(), who) as boolean,
    progress: () => source.progress(),
    position: () => source.position?.() ?? 0,
    close: () => closeSource(source),
  };
}
