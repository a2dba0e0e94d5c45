import { failureOf } from '../runtime/model/failure.js';

/** A command's refusal, whose message says all. */
export class Refusal extends Error {}

/** An error as the user should see it: its message, and the frames of their own code. */
export function describeError(error: unknown): string {
  const { message, stack } = failureOf(error);
  // The cause of this one has been reported as the job failed.
  return error instanceof Refusal || message === 'Job failed!' ? message : stack;
}
