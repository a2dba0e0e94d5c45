import './both-apis.js';

export * from '../mapreduce/index.js';
