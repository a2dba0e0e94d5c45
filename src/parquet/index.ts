/**
 * Reads and writes Parquet files outside a job's input and output.
 *
 * @module
 */
export { Reader, type ReaderOptions } from './read/reader.js';
export { Writer, type WriterOptions } from './write/writer.js';
