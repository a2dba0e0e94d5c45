export * from './conf/index.js';
export * from './fs/index.js';
export * from './io/index.js';
