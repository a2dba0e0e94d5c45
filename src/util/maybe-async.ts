/** A result that user code may give at once or later. */
export type MaybePromise<T = void> = T | Promise<T>;

export function isPromise(value: unknown): value is Promise<unknown> {
  return value !== undefined && typeof (value as Promise<unknown> | null)?.then === 'function';
}

/** Calls `next` once `result` is settled, and at once if it is no promise. */
export function andThen(result: MaybePromise<unknown>, next: () => MaybePromise): MaybePromise {
  return isPromise(result) ? result.then(next) : next();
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

/** `while (advance()) step()`, which stays synchronous until `step` first returns a promise. */
export function loop(advance: () => boolean, step: () => MaybePromise): MaybePromise {
  while (advance()) {
    const first = step();
    if (isPromise(first)) return continueAsync(first, advance, step);
  }
}

async function continueAsync(first: Promise<unknown>, advance: () => boolean, step: () => MaybePromise): Promise<void> {
  await first;
  while (advance()) {
    const result = step();
    if (isPromise(result)) await result;
  }
}

/** Returns what a callback that nothing awaits has returned, unless that is a promise. */
export function refusePromise<T>(result: T, who: string): T {
  if (!isPromise(result)) return result;
  // Its rejection would only repeat this failure.
  result.then(undefined, () => {});
  throw new TypeError(
    `${who} returned a promise. Only the callbacks of a task's own mapper, reducer or MapRunnable may be async.`,
  );
}
