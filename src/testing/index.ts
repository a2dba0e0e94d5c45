/**
 * Drivers for unit tests, in MRUnit's manner. They run classes of either API on the real runtime.
 *
 * @module dualmr/testing
 */
import '../entries/both-apis.js';

export { detachedContext } from './detached-context.js';
export { MapDriver, MapInputDriver } from './map-driver.js';
export { MapReduceDriver } from './map-reduce-driver.js';
export type { Pair } from './memory-job.js';
export { ReduceDriver } from './reduce-driver.js';
export type { AnyMapper, AnyReducer, Subject } from './subjects.js';
export { TestDriver } from './test-driver.js';
