/**
 * Reads and writes Avro container files outside a job's input and output.
 *
 * @module
 */
export { Reader, type ReaderOptions } from './reader.js';
export { Writer, type WriterOptions } from './writer.js';
