import type { Configurable, Configuration } from '../../conf/index.js';
import type { BinaryKey } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { byteRange, partitionsByKey } from '../../runtime/library/index.js';
import { Partitioner } from '../partitioner.js';

/** Partitions Text or BytesWritable keys by a range of their bytes. */
export class BinaryPartitioner<V> extends Partitioner<BinaryKey, V> implements Configurable {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.partition.BinaryPartitioner');
  /** Sets the indexes of the first and the last byte that count. A negative one counts from the key's end. */
  static readonly setOffsets: typeof byteRange.setOffsets = byteRange.setOffsets;
  /** Sets the index of the first byte that counts, by default 0. */
  static readonly setLeftOffset: typeof byteRange.setLeftOffset = byteRange.setLeftOffset;
  /** Sets the index of the last byte that counts, by default -1. */
  static readonly setRightOffset: typeof byteRange.setRightOffset = byteRange.setRightOffset;
  static {
    partitionsByKey(this);
  }

  #conf!: Configuration;
  #hash = new byteRange.ByteRangeHash();

  setConf(conf: Configuration): void {
    this.#conf = conf;
    this.#hash = new byteRange.ByteRangeHash(conf);
  }

  getConf(): Configuration {
    return this.#conf;
  }

  getPartition(key: BinaryKey, _value: V, partitions: number): number {
    return this.#hash.partition(key, partitions);
  }
}
