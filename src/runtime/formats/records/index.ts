// Avro and Parquet for jobs: their settings, sources and sinks, and the objects that hold their records.

export * as avro from './avro.js';
export * as avroSchemas from './avro-schemas.js';
export { dataModelOf } from './data-model.js';
export * as parquet from './parquet.js';
export { Container } from './parquet.js';
export { AS_VALUE } from './source.js';
export { AvroKey, AvroKeyComparator, AvroValue, AvroWrapper } from './wrappers.js';
