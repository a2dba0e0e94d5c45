/**
 * Drivers for unit tests, in MRUnit's manner. They run classes of either API on the real runtime. With them
 * come JUnit's assertions and rules and Hamcrest's matchers, for tests that are ported from Java.
 *
 * @module dualmr/testing
 */
import '../entries/both-apis.js';

export { detachedContext } from './detached-context.js';
export { JavaPair } from './java-pair.js';
export * from './junit/assertions.js';
export { fail, type Message } from './junit/failures.js';
export * from './junit/matchers.js';
export * from './junit/rules.js';
export * from './junit/suite.js';
export { MapDriver, MapInputDriver } from './map-driver.js';
export { MapReduceDriver } from './map-reduce-driver.js';
export type { Pair } from './memory-job.js';
export { ReduceDriver } from './reduce-driver.js';
export type { AnyMapper, AnyReducer, Subject } from './subjects.js';
export { TestDriver } from './test-driver.js';
