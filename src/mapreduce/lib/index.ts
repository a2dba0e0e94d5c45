export { HashPartitioner } from './hash-partitioner.js';
