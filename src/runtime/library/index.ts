// The logic of Hadoop's library classes, which each facade puts in its API's shape.

export * as byteRange from './binary-partition.js';
export { MapperChain, ReducerChain } from './chain.js';
export { addMapStage, addReduceStage, type StageDefinition, type StageTypes } from './chain-stages.js';
export { type ControlledState, DependentJob, STATES } from './controlled-job.js';
export { FieldSelectionHelper, FieldSelector } from './field-selection.js';
export { JobGroup } from './job-control.js';
export { compose, JOIN_COMPARATOR, JOIN_EXPR } from './join/expression.js';
export { JoinSource } from './join/source.js';
export { CompositeInputSplit, joinSplits } from './join/splits.js';
export { TupleWritable } from './join/tuple.js';
export { KeyFieldOrder } from './key-fields/comparator.js';
export { PARTITIONER_OPTIONS } from './key-fields/options.js';
export { KeyFieldHash } from './key-fields/partition.js';
export * as keyFilters from './key-filters.js';
export { overlap, THREADS, threadCount } from './overlap.js';
export { hashPartition, partitionerPort, partitionsByKey, rehashPartition } from './partitioning.js';
export { closeSource, synchronous, UserSource } from './reader-source.js';
export { sumInts, sumLongs } from './sums.js';
export { Samplers, writePartitionFile } from './total-order/input-sampler.js';
export * as partitionFile from './total-order/partition-file.js';
export { Values } from './values.js';
export { type Finder, findTokens, GROUP, matchFinder, PATTERN } from './words.js';
export { WriterSink } from './writer-sink.js';
