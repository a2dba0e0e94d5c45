import './both-apis.js';

export * from '../mapred/index.js';
