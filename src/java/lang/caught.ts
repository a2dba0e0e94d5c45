import { FileNotFoundException, IOException } from '../../java-base/errors.js';
import { Throwable } from '../../java-base/throwable.js';
import { NullPointerException, StackOverflowError } from './exceptions.js';

/** Marks behaviour of Java's that is not kept. The error is no `Throwable`, so ported code cannot swallow it. */
export function unported(message: string): never {
  throw new Error(`Not ported from Java: ${message}`);
}

/** What a Java `catch` would see of a thrown value. One that has no Java counterpart is thrown on. */
export function caught(thrown: unknown): Throwable {
  if (thrown instanceof Throwable) return thrown;
  if (thrown instanceof TypeError && /\bnull\b|is not iterable/.test(thrown.message)) {
    return new NullPointerException(thrown.message, thrown);
  }
  if (thrown instanceof RangeError && /call stack/.test(thrown.message)) return new StackOverflowError(null, thrown);
  if (thrown instanceof Error && 'syscall' in thrown && 'code' in thrown) {
    return new (thrown.code === 'ENOENT' ? FileNotFoundException : IOException)(thrown.message, thrown);
  }
  throw thrown;
}

/** Closes the resource of a `try`. If the body has failed, its exception stands, whatever `close` throws. */
export function closeResource(hasFailed: boolean, close: () => void): void {
  try {
    close();
  } catch (thrown) {
    if (!hasFailed) throw thrown;
    // Only what Java could have thrown is dropped.
    caught(thrown);
  }
}

/** The result of a method that only some overrides make wait for a job, where none of those was found to be called. */
export function withoutWaiting<T>(result: T | Promise<T>): T {
  return result instanceof Promise ? unported('this call does not wait for the job that its method runs') : result;
}
