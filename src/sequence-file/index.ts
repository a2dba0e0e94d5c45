/**
 * Hadoop's binary file of keys and values, which can be split even when it is compressed.
 *
 * @module
 */
export { CompressionType, Metadata, SYNC_INTERVAL } from './header.js';
export { Reader, type ReaderOption } from './reader.js';
export { createWriter, Writer, type WriterOption } from './writer.js';
