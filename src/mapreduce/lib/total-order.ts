import type { Configurable, Configuration } from '../../conf/index.js';
import type { Path } from '../../fs/index.js';
import type { Writable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { partitionFile as file, partitionsByKey, Samplers, writePartitionFile } from '../../runtime/library/index.js';
import { instantiate, type JobConf, type JobSettings } from '../../runtime/model/index.js';
import type { InputFormat } from '../input-format.js';
import type { Job } from '../job.js';
import { JobContext } from '../job-context.js';
import { Partitioner } from '../partitioner.js';

/** Gives each reducer a range of keys, read from a partition file, so that the output files together are in order. */
export class TotalOrderPartitioner<K extends Writable, V> extends Partitioner<K, V> implements Configurable {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner');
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

  #conf!: Configuration;
  #points!: file.SplitPoints;

  /** @internal */
  static checkJob(conf: JobConf): void {
    new file.SplitPoints(conf);
  }

  setConf(conf: Configuration): void {
    this.#conf = conf;
    this.#points = new file.SplitPoints(new JobContext(conf).conf);
  }

  getConf(): Configuration {
    return this.#conf;
  }

  getPartition(key: K, _value: V, _partitions: number): number {
    return this.#points.partition(key);
  }
}

/** Chooses the keys from which {@link InputSampler} takes the split points. */
export interface Sampler<K, V> {
  /** Some of the keys that the format reads for the job. */
  getSample(format: InputFormat<K, V>, job: Job): K[];
}

/**
 * Writes the partition file of a {@link TotalOrderPartitioner} from a sample of the input's keys.
 *
 * @example
 * ```ts
 * TotalOrderPartitioner.setPartitionFile(job.getConfiguration(), new Path('partitions'));
 * InputSampler.writePartitionFile(job, new InputSampler.RandomSampler(0.01, 10_000, 10));
 * ```
 */
export class InputSampler extends Samplers {
  /** Samples the job's input. Set its format, key class, sort order and number of reducers first. */
  static writePartitionFile<K, V>(job: Job, sampler: Sampler<K, V>): void {
    const format = instantiate(job.getInputFormatClass(), job.conf) as InputFormat<K, V>;
    writePartitionFile(job.conf, sampler.getSample(format, job));
  }
}
