export { HashPartitioner } from './hash-partitioner.js';
export { IdentityMapper, IdentityReducer } from './identity.js';
