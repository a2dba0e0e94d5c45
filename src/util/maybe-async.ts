/** A result that user code may give at once or later. */
export type MaybePromise<T = void> = T | Promise<T>;

/**
 * What a reader answers when it is asked for the next record: a boolean, or if it is async a promise of one. As a
 * union it would make every caller of a synchronous reader test for a promise.
 */
// biome-ignore lint/suspicious/noExplicitAny: see above
export type BooleanOrPromise = any;

/** Tells a record loop when its output has fallen behind. */
export interface Pace {
  readonly writing: Promise<void> | undefined;
}

export function isPromise(value: unknown): value is Promise<unknown> {
  return value !== undefined && typeof (value as Promise<unknown> | null)?.then === 'function';
}

/** Calls `next` with `result` once that is settled, and at once if it is no promise. */
export function andThen<T, Next = void>(
  result: MaybePromise<T>,
  next: (value: T) => MaybePromise<Next>,
): MaybePromise<Next> {
  return isPromise(result) ? result.then(next) : next(result);
}

/** `try { body } finally { end }` for steps that may be asynchronous. An error from `body` outranks one from `end`. */
export function withEnd(body: () => MaybePromise, end: () => MaybePromise): MaybePromise {
  const endAndThrow = (error: unknown): MaybePromise => {
    const rethrow = (): never => {
      throw error;
    };
    try {
      const ending = end();
      if (isPromise(ending)) return ending.then(rethrow, rethrow);
    } catch {
      // The first error is the one that explains the failure.
    }
    return rethrow();
  };
  let result: MaybePromise;
  try {
    result = body();
  } catch (error) {
    return endAndThrow(error);
  }
  return isPromise(result) ? result.then(end, endAndThrow) : end();
}

/** `while (advance()) step()`, which stays synchronous until one of them returns a promise or `pace` has one. */
export function loop(advance: () => MaybePromise<boolean>, step: () => MaybePromise, pace?: Pace): MaybePromise {
  for (;;) {
    const more = advance();
    if (!more) return;
    if (more !== true && isPromise(more)) return continueAsync(more, advance, step, pace);
    const result = step();
    if (isPromise(result) || pace?.writing) {
      const settled = Promise.resolve(result).then(() => pace?.writing);
      return settled.then(() => continueAsync(advance(), advance, step, pace));
    }
  }
}

async function continueAsync(
  first: MaybePromise<boolean>,
  advance: () => MaybePromise<boolean>,
  step: () => MaybePromise,
  pace: Pace | undefined,
): Promise<void> {
  for (let more = first; isPromise(more) ? await more : more; more = advance()) {
    const result = step();
    if (isPromise(result)) await result;
    if (pace?.writing) await pace.writing;
  }
}

/** Returns what a callback that nothing awaits has returned, unless that is a promise. */
export function refusePromise<T>(result: T, who: string): T {
  if (!isPromise(result)) return result;
  // Its rejection would only repeat this failure.
  result.then(undefined, () => {});
  throw new TypeError(
    `${who} returned a promise. Only a task's own mapper, reducer, MapRunnable, reader and writer may be async.`,
  );
}
