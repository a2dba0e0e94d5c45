import { memoize } from '../util/memoize.js';
import { takeExpectation } from './expected.js';

/** The last part of a class's name. */
export const simpleNameOf: (javaName: string) => string = memoize((javaName) => javaName.replace(/.*[.$]\d*/, ''));

/** The root of the errors that keep their Java names, with the methods that ported code calls. */
export class Throwable extends Error {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.lang.Throwable';
  readonly #hasMessage: boolean;

  /** Takes a message, a cause, or both. The cause may also be given as JavaScript does, in `{ cause }`. */
  constructor(message?: string | null | Error, cause?: Error | ErrorOptions | null) {
    const reason = message instanceof Error ? message : cause;
    const text = `${message ?? ''}`;
    const { stackTraceLimit } = Error;
    const isUntraced = takeExpectation(new.target);
    if (isUntraced) Error.stackTraceLimit = 0;
    super(text, reason instanceof Error ? { cause: reason } : (reason ?? undefined));
    if (isUntraced) Error.stackTraceLimit = stackTraceLimit;
    this.#hasMessage = message != null;
    this.name = simpleNameOf(this.#javaName());
  }

  #javaName(): string {
    const type = this.constructor as typeof Throwable;
    return Object.hasOwn(type, 'javaName') ? type.javaName : type.name;
  }

  /** The message, or null if none was given. */
  getMessage(): string | null {
    return this.#hasMessage ? this.message : null;
  }

  /** The message, unless a subclass translates it. */
  getLocalizedMessage(): string | null {
    return this.getMessage();
  }

  /** The exception that led to this one. */
  getCause(): Throwable | null {
    return this.cause instanceof Throwable ? this.cause : null;
  }

  /** Records the exception that led to this one. */
  initCause(cause: Throwable | null): this {
    this.cause = cause;
    return this;
  }

  /** Prints the exception and where it arose, by default to standard error. */
  printStackTrace(target?: { println(line: string): void }): void {
    const trace = [this.toString(), ...(this.stack?.match(/^\s+at .*/gm) ?? [])].join('\n');
    if (target) target.println(trace);
    else console.error(trace);
  }

  /** The Java class name and the message. */
  override toString(): string {
    const message = this.getLocalizedMessage();
    return message === null ? this.#javaName() : `${this.#javaName()}: ${message}`;
  }
}
