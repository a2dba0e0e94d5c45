import { builtIn } from '../../java-base/classes.js';
import { hashPartition, partitionsByKey } from '../../runtime/library/index.js';
import type { JobConf } from '../../runtime/model/index.js';
import type { Partitioner } from '../components.js';

/** The default partitioner: the key's `hashCode`, modulo the number of reducers. */
export class HashPartitioner<K, V> implements Partitioner<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.HashPartitioner');
  static {
    partitionsByKey(this);
  }

  configure(_job: JobConf): void {}

  getPartition(key: K, _value: V, partitions: number): number {
    return hashPartition(key, partitions);
  }
}
