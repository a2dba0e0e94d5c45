/**
 * What both APIs share: configuration, files, Writables, counters and job events.
 *
 * @module dualmr
 */

export * as AvroFile from './avro/index.js';
export type { AvroSchema } from './avro/schema.js';
export * from './codecs/index.js';
export * from './conf/index.js';
export * from './fs/index.js';
export * from './io/index.js';
export { CompressionCodecName } from './parquet/codecs.js';
export type { ParquetSchema } from './parquet/from-avro.js';
export * as ParquetFile from './parquet/index.js';
export { jsonLine } from './records/json-line.js';
export { type FileRange, RecordFileReader } from './records/record-file.js';
export * from './runtime/index.js';
export { CompressionType } from './sequence-file/header.js';
export * as SequenceFile from './sequence-file/index.js';
export * as ArrayFile from './sequence-file/map-file/array-file.js';
export * as MapFile from './sequence-file/map-file/index.js';
export * as SetFile from './sequence-file/map-file/set-file.js';
