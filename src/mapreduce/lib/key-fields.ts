import type { Configurable, Configuration } from '../../conf/index.js';
import { builtIn } from '../../java-base/classes.js';
import { KeyFieldHash, KeyFieldOrder, PARTITIONER_OPTIONS, partitionsByKey } from '../../runtime/library/index.js';
import type { JobContext } from '../job-context.js';
import { Partitioner } from '../partitioner.js';

/**
 * Sorts Text keys by fields, with options like those of Unix `sort`.
 *
 * @example
 * ```ts
 * job.setSortComparatorClass(KeyFieldBasedComparator);
 * KeyFieldBasedComparator.setKeyFieldComparatorOptions(job, '-k1,1 -k2,2nr');
 * ```
 */
export class KeyFieldBasedComparator<_K = unknown, _V = unknown> extends KeyFieldOrder {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedComparator');
}

/** Partitions by some fields of the key, named as for {@link KeyFieldBasedComparator}. */
export class KeyFieldBasedPartitioner<K, V> extends Partitioner<K, V> implements Configurable {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(
    this,
    'org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedPartitioner',
  );
  /** The property that holds the options. */
  static readonly PARTITIONER_OPTIONS: string = PARTITIONER_OPTIONS;
  static {
    partitionsByKey(this);
  }

  #conf!: Configuration;
  #hash!: KeyFieldHash;

  /** @internal */
  static checkJob(conf: Configuration): void {
    new KeyFieldHash(conf);
  }

  /** Sets a job's options, such as `-k1,2`. As in Hadoop, this is no static method. */
  setKeyFieldPartitionerOptions(job: JobContext, options: string): void {
    job.conf.set(PARTITIONER_OPTIONS, options);
  }

  /** A job's options, or null. */
  getKeyFieldPartitionerOption(job: JobContext): string | null {
    return job.conf.get(PARTITIONER_OPTIONS);
  }

  setConf(conf: Configuration): void {
    this.#conf = conf;
    this.#hash = new KeyFieldHash(conf);
  }

  getConf(): Configuration {
    return this.#conf;
  }

  getPartition(key: K, _value: V, partitions: number): number {
    return this.#hash.partition(key, partitions);
  }
}
