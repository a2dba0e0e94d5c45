/**
 * A folder with a SequenceFile of sorted keys and an index of it, in which a key is found without reading the rest.
 *
 * @module
 */
export { deleteMapFile as delete, fix, rename } from './folder.js';
export { DATA_FILE_NAME, INDEX_FILE_NAME, type Key } from './key-index.js';
export { Reader, type ReaderOption } from './reader.js';
export { Writer, type WriterOption } from './writer.js';
