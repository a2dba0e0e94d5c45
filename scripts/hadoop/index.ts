export * from '../../src/jvm/process.js';
export * from './cache.js';
export * from './counters.js';
export * from './fetch.js';
export * from './java.js';
export * from './local-runner.js';
export * from './output.js';
export * from './record.js';
