import { builtIn } from '../../java-base/classes.js';
import { hashPartition, partitionsByKey, rehashPartition } from '../../runtime/library/index.js';
import { Partitioner } from '../partitioner.js';

/** The default partitioner: the key's `hashCode`, modulo the number of reducers. */
export class HashPartitioner<K, V> extends Partitioner<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.partition.HashPartitioner');
  static {
    partitionsByKey(this);
  }

  getPartition(key: K, _value: V, partitions: number): number {
    return hashPartition(key, partitions);
  }
}

/** Like HashPartitioner, but even where the hashes have a pattern, as integer keys that are all even do. */
export class RehashPartitioner<K, V> extends Partitioner<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.partition.RehashPartitioner');
  static {
    partitionsByKey(this);
  }

  getPartition(key: K, _value: V, partitions: number): number {
    return rehashPartition(key, partitions);
  }
}
