import { AssertionError } from '../../java/lang/exceptions.js';

/** What a failed assertion says first, or a function that gives it. */
export type Message = string | null | (() => string | null);

/** Ends a test whose assumption does not hold, which counts as skipped. */
export class AssumptionViolated extends AssertionError {}

/** Throws an AssertionError. Its type lets code follow, as Java's does. */
export function fail(message?: Message): void {
  throw new AssertionError(textOf(message));
}

export function textOf(message: Message | undefined): string | null {
  return typeof message === 'function' ? message() : (message ?? null);
}

/** Fails unless something holds. The texts are made only then. */
export function check(holds: boolean, message: Message | undefined, detail: () => string): void {
  if (!holds) fail([textOf(message), detail()].filter(Boolean).join(': '));
}
