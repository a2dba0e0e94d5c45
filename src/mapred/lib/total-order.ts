import type { Path } from '../../fs/index.js';
import type { Writable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { partitionFile as file, partitionsByKey, Samplers, writePartitionFile } from '../../runtime/library/index.js';
import type { JobConf, JobSettings } from '../../runtime/model/index.js';
import type { InputFormat, Partitioner } from '../components.js';

/** Gives each reducer a range of keys, read from a partition file, so that the output files together are in order. */
export class TotalOrderPartitioner<K extends Writable, V> implements Partitioner<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.TotalOrderPartitioner');
  /** The partition file of a job that names none. */
  static readonly DEFAULT_PATH: string = file.DEFAULT_PATH;
  /** The property that names the partition file. */
  static readonly PARTITIONER_PATH: string = file.PARTITIONER_PATH;
  /** Names the partition file. */
  static readonly setPartitionFile: (job: JobSettings, path: Path) => void = file.setPartitionFile;
  /** The name of the partition file. */
  static readonly getPartitionFile: (job: JobSettings) => string = file.getPartitionFile;
  static {
    partitionsByKey(this);
  }

  #points!: file.SplitPoints;

  /** @internal */
  static checkJob(job: JobConf): void {
    new file.SplitPoints(job);
  }

  configure(job: JobConf): void {
    this.#points = new file.SplitPoints(job);
  }

  getPartition(key: K, _value: V, _partitions: number): number {
    return this.#points.partition(key);
  }
}

/** Chooses the keys from which {@link InputSampler} takes the split points. */
export interface Sampler<K, V> {
  /** Some of the keys that the format reads for the job. */
  getSample(format: InputFormat<K, V>, job: JobConf): K[];
}

/**
 * Writes the partition file of a {@link TotalOrderPartitioner} from a sample of the input's keys.
 *
 * @example
 * ```ts
 * TotalOrderPartitioner.setPartitionFile(conf, new Path('partitions'));
 * InputSampler.writePartitionFile(conf, new InputSampler.RandomSampler(0.01, 10_000, 10));
 * ```
 */
export class InputSampler extends Samplers {
  /** Samples the job's input. Set its format, key class, sort order and number of reducers first. */
  static writePartitionFile<K, V>(job: JobConf, sampler: Sampler<K, V>): void {
    writePartitionFile(job, sampler.getSample(job.getInputFormat(), job));
  }
}
