/**
 * Capturing its stack is most of what an exception costs, and jobs throw one for each dirty line. So ported code says
 * when it enters a `try` whose `catch` never looks at a stack, and the exception that it expects is made without one.
 */
import type { AnyClass } from './classes.js';

/** So many keep their stacks all the same. A fault that the porter did not foresee shows among the first. */
const ALWAYS_TRACED = 100;

let expected: readonly AnyClass<unknown>[] | undefined;
let met = 0;

/**
 * Says that the next exception, if it is of one of these classes, is caught by code that never shows its stack. It holds
 * until {@link expectNothing}, or until a record is written.
 */
export function expectToCatch(...classes: AnyClass<unknown>[]): void {
  expected = classes;
}

/** Takes back {@link expectToCatch}. */
export function expectNothing(): void {
  expected = undefined;
}

/** Whether the exception that is being made can do without a stack. Any later one may come from the `catch` itself. */
export function takeExpectation(made: AnyClass<unknown>): boolean {
  const isExpected = expected?.some((type) => made === type || made.prototype instanceof type) ?? false;
  expected = undefined;
  return isExpected && ++met > ALWAYS_TRACED;
}
