import type { Configuration } from '../conf/index.js';
import type { Path } from '../fs/index.js';
import type { RawComparator, Writable } from '../io/index.js';
import { type Class, classByName } from '../java-base/classes.js';
import { type CacheUri, cacheUris, localPaths } from '../runtime/cache/index.js';
import {
  componentClass,
  type InputFormatClass,
  JobConf,
  type JobID,
  jobIdOf,
  type MapperClass,
  type OutputFormatClass,
  type PartitionerClass,
  type ReducerClass,
} from '../runtime/model/index.js';

/** A job's settings, to read. {@link Job} adds the setters, and a task's contexts what a task needs. */
export class JobContext {
  /** @internal */ readonly conf: JobConf;

  /** @param conf The job's settings. A JobConf is used as it is, and any other Configuration copied. */
  constructor(conf: Configuration) {
    this.conf = conf instanceof JobConf ? conf : new JobConf(conf);
  }

  /** The job's own Configuration. */
  getConfiguration(): Configuration {
    return this.conf;
  }

  /** The job's id. */
  getJobID(): JobID {
    return jobIdOf(this.conf);
  }

  /** The job's name. */
  getJobName(): string {
    return this.conf.getJobName();
  }

  /** The module that exports the job's classes, or null. */
  getJar(): string | null {
    return this.conf.getJar();
  }

  /** The number of reduce tasks. */
  getNumReduceTasks(): number {
    return this.conf.getNumReduceTasks();
  }

  /** The input format, by default TextInputFormat. */
  getInputFormatClass(): InputFormatClass {
    return (
      componentClass(this.conf, 'inputFormat') ?? classByName('org.apache.hadoop.mapreduce.lib.input.TextInputFormat')
    );
  }

  /** The mapper, by default Mapper. */
  getMapperClass(): MapperClass {
    return componentClass(this.conf, 'mapper') ?? classByName('org.apache.hadoop.mapreduce.Mapper');
  }

  /** The combiner, or null. */
  getCombinerClass(): ReducerClass | null {
    return this.conf.getCombinerClass();
  }

  /** The partitioner, by default HashPartitioner. */
  getPartitionerClass(): PartitionerClass {
    return (
      componentClass(this.conf, 'partitioner') ??
      classByName('org.apache.hadoop.mapreduce.lib.partition.HashPartitioner')
    );
  }

  /** The reducer, by default Reducer. */
  getReducerClass(): ReducerClass {
    return componentClass(this.conf, 'reducer') ?? classByName('org.apache.hadoop.mapreduce.Reducer');
  }

  /** The output format, by default TextOutputFormat. */
  getOutputFormatClass(): OutputFormatClass {
    return (
      componentClass(this.conf, 'outputFormat') ??
      classByName('org.apache.hadoop.mapreduce.lib.output.TextOutputFormat')
    );
  }

  /** The class of the keys that the job writes. */
  getOutputKeyClass(): Class<Writable> {
    return this.conf.getOutputKeyClass();
  }

  /** The class of the values that the job writes. */
  getOutputValueClass(): Class<Writable> {
    return this.conf.getOutputValueClass();
  }

  /** The class of the keys that the mapper emits. */
  getMapOutputKeyClass(): Class<Writable> {
    return this.conf.getMapOutputKeyClass();
  }

  /** The class of the values that the mapper emits. */
  getMapOutputValueClass(): Class<Writable> {
    return this.conf.getMapOutputValueClass();
  }

  /** The order in which keys reach the reducer. */
  getSortComparator(): RawComparator<Writable> {
    return this.conf.getOutputKeyComparator();
  }

  /** What decides which neighbouring keys share a call of `reduce`. */
  getGroupingComparator(): RawComparator<Writable> {
    return this.conf.getOutputValueGroupingComparator();
  }

  /** What decides which neighbouring keys share a call of the combiner. */
  getCombinerKeyGroupingComparator(): RawComparator<Writable> {
    return this.conf.getCombinerKeyGroupingComparator();
  }

  /** How often a map task may be tried. */
  getMaxMapAttempts(): number {
    return this.conf.getMaxMapAttempts();
  }

  /** How often a reduce task may be tried. */
  getMaxReduceAttempts(): number {
    return this.conf.getMaxReduceAttempts();
  }

  /** The cache files as they were added, or null. */
  getCacheFiles(): CacheUri[] | null {
    return cacheUris(this.conf, 'files');
  }

  /** The cache archives as they were added, or null. */
  getCacheArchives(): CacheUri[] | null {
    return cacheUris(this.conf, 'archives');
  }

  /** The cache files on the running task's own disk, under their original names, or null. */
  getLocalCacheFiles(): Path[] | null {
    return localPaths(this.conf, 'files');
  }

  /** The folders into which the running task's archives were unpacked, or null. */
  getLocalCacheArchives(): Path[] | null {
    return localPaths(this.conf, 'archives');
  }
}
