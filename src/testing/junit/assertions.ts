/** JUnit's assertions, which compare as Java does. Each takes its message last. */
import { caught } from '../../java/lang/caught.js';
import { className } from '../../java/lang/class.js';
import { equals, str } from '../../java/lang/object.js';
import type { AnyClass } from '../../java-base/classes.js';
import type { Throwable } from '../../java-base/throwable.js';
import { AssumptionViolated, check, type Message, textOf } from './failures.js';
import { isArray, isDeeplyEqual, isEqual, show } from './values.js';

/** Code that an assertion runs, and waits for. */
export type Executable = () => unknown;

function mismatch(expected: unknown, actual: unknown): () => string {
  return () => `expected ${show(expected)}, but was ${show(actual)}`;
}

/** Calls an assertion with its message first, which is when JUnit 4 works the message out. */
export function messageFirst<Args extends unknown[]>(
  message: Message,
  assertion: (...args: [...Args, Message]) => void,
  ...args: Args
): void {
  assertion(...args, message);
}

/** Fails unless the condition holds. */
export function assertTrue(condition: boolean, message?: Message): void {
  check(condition, message, mismatch(true, false));
}

/** Fails if the condition holds. */
export function assertFalse(condition: boolean, message?: Message): void {
  check(!condition, message, mismatch(false, true));
}

/** Fails unless the value is null. */
export function assertNull(actual: unknown, message?: Message): void {
  check(actual === null, message, mismatch(null, actual));
}

/** Fails if the value is null. */
export function assertNotNull(actual: unknown, message?: Message): void {
  check(actual !== null, message, () => 'expected anything but null');
}

/** Fails unless `expected.equals(actual)`. */
export function assertEquals(expected: unknown, actual: unknown, message?: Message): void {
  check(isEqual(expected, actual), message, mismatch(expected, actual));
}

/** Fails if `unexpected.equals(actual)`. */
export function assertNotEquals(unexpected: unknown, actual: unknown, message?: Message): void {
  check(!isEqual(unexpected, actual), message, () => `expected anything but ${show(actual)}`);
}

/** Fails unless the two are one object. */
export function assertSame(expected: unknown, actual: unknown, message?: Message): void {
  check(expected === actual, message, () => `expected the very object ${show(expected)}, but was ${show(actual)}`);
}

/** Fails if the two are one object. */
export function assertNotSame(unexpected: unknown, actual: unknown, message?: Message): void {
  check(unexpected !== actual, message, () => `expected another object than ${show(actual)}`);
}

/** Fails unless two numbers, or the items of two arrays, differ by `delta` at most. */
export function assertClose(expected: unknown, actual: unknown, delta: number, message?: Message): void {
  check(isClose(expected, actual, delta), message, mismatch(expected, actual));
}

/** Fails if two numbers differ by `delta` at most. */
export function assertNotClose(unexpected: number, actual: number, delta: number, message?: Message): void {
  check(!isClose(unexpected, actual, delta), message, () => `expected a number further from ${unexpected}`);
}

function isClose(a: unknown, b: unknown, delta: number): boolean {
  if (isArray(a) && isArray(b)) return a.length === b.length && [...a].every((item, i) => isClose(item, b[i], delta));
  return Object.is(a, b) || (typeof a === 'number' && typeof b === 'number' && Math.abs(a - b) <= delta);
}

/** Fails unless two arrays, and any arrays in them, have equal items. */
export function assertArrayEquals(expected: unknown, actual: unknown, message?: Message): void {
  check(isDeeplyEqual(expected, actual), message, mismatch(expected, actual));
}

/** Fails unless two collections give equal items in the same order. */
export function assertIterableEquals(
  expected: Iterable<unknown> | null,
  actual: Iterable<unknown> | null,
  message?: Message,
): void {
  const [wanted, found] = [expected && [...expected], actual && [...actual]];
  const holds = wanted?.length === found?.length && (wanted ?? []).every((item, i) => equals(item, found?.[i]));
  check(holds, message, mismatch(wanted, found));
}

/** What the code throws, as a Java `catch` would see it, or null. */
async function thrownBy(code: Executable): Promise<Throwable | null> {
  try {
    await code();
    return null;
  } catch (error) {
    return caught(error);
  }
}

/** Fails unless the code throws an exception of this class, which it gives back. */
export async function assertThrows<T>(type: AnyClass<T>, code: Executable, message?: Message): Promise<T> {
  const thrown = await thrownBy(code);
  const outcome = thrown ? `${str(thrown)} was` : 'nothing was';
  check(thrown instanceof type, message, () => `expected ${className(type)} to be thrown, but ${outcome}`);
  return thrown as T;
}

/** Fails if the code throws, and otherwise gives back its result. */
export async function assertDoesNotThrow<T>(code: () => T | Promise<T>, message?: Message): Promise<T> {
  let result: T | undefined;
  const thrown = await thrownBy(async () => {
    result = await code();
  });
  check(thrown === null, message, () => `expected no exception, but ${str(thrown)} was thrown`);
  return result as T;
}

/** Runs each piece of code, and fails with all their failures. */
export async function assertAll(heading: Message, ...pieces: Executable[]): Promise<void> {
  const failures: Throwable[] = [];
  for (const piece of pieces) failures.push(...[await thrownBy(piece)].filter((thrown) => thrown !== null));
  check(failures.length === 0, heading, () => failures.map(({ message }) => message).join('; '));
}

/** Skips the rest of the test unless the condition holds. */
export function assumeTrue(condition: boolean, message?: Message): void {
  if (!condition) throw new AssumptionViolated(textOf(message));
}

/** Skips the rest of the test if the condition holds. */
export function assumeFalse(condition: boolean, message?: Message): void {
  assumeTrue(!condition, message);
}
