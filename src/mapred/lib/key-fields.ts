import { builtIn } from '../../java-base/classes.js';
import { KeyFieldHash, KeyFieldOrder, partitionsByKey } from '../../runtime/library/index.js';
import type { JobConf } from '../../runtime/model/index.js';
import type { JobConfigurable, Partitioner } from '../components.js';

/** Sorts Text keys by fields, with options like those of Unix `sort`: see {@link JobConf.setKeyFieldComparatorOptions}. */
export class KeyFieldBasedComparator<_K = unknown, _V = unknown> extends KeyFieldOrder implements JobConfigurable {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.KeyFieldBasedComparator');

  configure(job: JobConf): void {
    this.setConf(job);
  }
}

/** Partitions by some fields of the key: see {@link JobConf.setKeyFieldPartitionerOptions}. */
export class KeyFieldBasedPartitioner<K, V> implements Partitioner<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner');
  static {
    partitionsByKey(this);
  }

  #hash!: KeyFieldHash;

  /** @internal */
  static checkJob(job: JobConf): void {
    new KeyFieldHash(job);
  }

  configure(job: JobConf): void {
    this.#hash = new KeyFieldHash(job);
  }

  getPartition(key: K, _value: V, partitions: number): number {
    return this.#hash.partition(key, partitions);
  }
}
