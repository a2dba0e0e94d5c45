import { failAtExit } from './platform.node.js';

// A promise is truthy, so `job.waitForCompletion(true) ? 0 : 1` without its `await` is 0 whatever happens. The program
// must not then exit with 0, so each outcome counts as bad until it is good or the program has heard of it.

/** Work whose failure the program would have to hear of. */
export class Outcome {
  private failed = false;
  private forget = (): void => {};

  /**
   * @param what Such as `The job job_local1_0001`.
   * @param mustEnd Whether it is a failure too if the program exits first.
   */
  constructor(
    private readonly what: string,
    mustEnd: boolean = true,
  ) {
    if (mustEnd) this.forget = failAtExit(`${what} had not ended when the program did. Is an await missing?`);
  }

  /** The work has ended. */
  end(succeeded: boolean): void {
    this.forget();
    this.failed = !succeeded;
    if (this.failed) this.forget = failAtExit(`${this.what} failed, and the program never asked. Is an await missing?`);
  }

  /** The program has looked at the result, which counts once there is one. */
  hear(): void {
    if (this.failed) this.forget();
  }

  /** A promise of `result` that counts as hearing once it is awaited. */
  tell<T>(result: Promise<T>): Promise<T> {
    return new WatchedPromise(result, () => this.hear());
  }
}

/** `await` calls `then` on a promise of a subclass, which it does not on a plain one. */
class WatchedPromise<T> extends Promise<T> {
  static override get [Symbol.species](): PromiseConstructor {
    return Promise;
  }

  readonly #heard: () => void;

  constructor(result: Promise<T>, heard: () => void) {
    super((resolve) => resolve(result));
    this.#heard = heard;
  }

  // biome-ignore lint/suspicious/noThenProperty: it is a promise
  override then<A = T, B = never>(
    onValue?: ((value: T) => A | PromiseLike<A>) | null,
    onError?: ((error: unknown) => B | PromiseLike<B>) | null,
  ): Promise<A | B> {
    super.then(this.#heard, this.#heard);
    return super.then(onValue, onError);
  }
}
