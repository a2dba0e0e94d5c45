/**
 * A MapFile of keys alone.
 *
 * @module
 */
import type { Configuration } from '../../conf/configuration.js';
import type { FileSystem } from '../../fs/file-system.js';
import { NullWritable, type WritableComparator } from '../../io/index.js';
import type { Class } from '../../java-base/classes.js';
import type { CompressionType } from '../header.js';
import type { Key } from './key-index.js';
import { Reader as MapReader } from './reader.js';
import { Writer as MapWriter } from './writer.js';

/** Writes a SetFile, whose keys must come in order. */
export class Writer<K extends Key = Key> extends MapWriter<K, NullWritable> {
  /** Starts a SetFile of a class of keys, or of a comparator's. */
  constructor(
    conf: Configuration,
    fileSystem: FileSystem,
    folder: string,
    keys: Class<K> | WritableComparator<K>,
    compression?: CompressionType,
  ) {
    super(conf, fileSystem, folder, keys, NullWritable, compression);
  }

  /** Adds a key, which must not be less than the one before. */
  override append(key: K): void {
    super.append(key, NullWritable.get());
  }
}

/** Reads a SetFile. `seek` tells whether it has a key. */
export class Reader<K extends Key = Key> extends MapReader<K, NullWritable> {
  /** Fills `key` with the next one. Returns false at the end. */
  override next(key: K): boolean {
    return super.next(key, NullWritable.get());
  }
}
