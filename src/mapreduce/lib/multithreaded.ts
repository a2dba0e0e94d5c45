import { builtIn } from '../../java-base/classes.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import { overlap, THREADS, threadCount } from '../../runtime/library/index.js';
import { type AwaitedSource, adapt, type JobConf, type MapperClass } from '../../runtime/model/index.js';
import type { MapContext } from '../contexts.js';
import type { Job } from '../job.js';
import type { JobContext } from '../job-context.js';
import { Mapper } from '../mapper.js';

/**
 * Runs several instances of an async mapper over one split, so that one works while the others wait.
 *
 * @example
 * ```ts
 * job.setMapperClass(MultithreadedMapper);
 * MultithreadedMapper.setMapperClass(job, FetchPage);
 * MultithreadedMapper.setNumberOfThreads(job, 20);
 * ```
 */
export class MultithreadedMapper<KIn, VIn, KOut, VOut> extends Mapper<KIn, VIn, KOut, VOut> {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.map.MultithreadedMapper');
  /** The property that holds the number of instances. */
  static readonly NUM_THREADS: string = THREADS;
  /** The property that names their class. */
  static readonly MAP_CLASS: string = 'mapreduce.mapper.multithreadedmapper.mapclass';

  /** Sets the mapper to run, of either API. */
  static setMapperClass(job: Job, cls: MapperClass): void {
    if (cls === MultithreadedMapper || cls.prototype instanceof MultithreadedMapper)
      throw new IllegalArgumentException('A MultithreadedMapper cannot run a MultithreadedMapper.');
    job.conf.setClass(MultithreadedMapper.MAP_CLASS, cls);
  }

  /** The mapper to run, by default Mapper. */
  static getMapperClass(job: JobContext): MapperClass {
    return job.conf.getClass(MultithreadedMapper.MAP_CLASS, Mapper as MapperClass);
  }

  /** Sets how many calls may overlap. */
  static setNumberOfThreads(job: Job, count: number): void {
    job.conf.setInt(THREADS, count);
  }

  /** How many calls may overlap, by default 10. */
  static getNumberOfThreads(job: JobContext): number {
    return threadCount(job.conf);
  }

  /** @internal Refuses an unfit mapper at submission. */
  static checkJob(conf: JobConf): void {
    adapt('mapper', conf.getClass(MultithreadedMapper.MAP_CLASS, Mapper as MapperClass), conf);
  }

  override run(context: MapContext<KIn, VIn, KOut, VOut>): Promise<void> {
    const mapper = adapt('mapper', MultithreadedMapper.getMapperClass(context), context.conf);
    const input: AwaitedSource = {
      get key(): unknown {
        return context.getCurrentKey();
      },
      get value(): unknown {
        return context.getCurrentValue();
      },
      next: () => context.nextKeyValue(),
      progress: () => context.getProgress(),
      close(): void {},
    };
    return overlap(context.conf, input, (lane) =>
      mapper.run(lane, (key, value) => context.write(key as KOut, value as VOut)),
    );
  }
}
