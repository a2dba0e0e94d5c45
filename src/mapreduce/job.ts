import type { Observable } from 'rxjs';
import type { Configuration } from '../conf/index.js';
import type { Writable } from '../io/index.js';
import type { AnyClass, Class } from '../java-base/classes.js';
import { addToCache, type CacheSource, setCache } from '../runtime/cache/index.js';
import { JobRun, JobStatus } from '../runtime/driver/index.js';
import {
  type ComparatorClass,
  type Counters,
  type InputFormatClass,
  JobConf,
  type JobEvent,
  type JobID,
  type JobState,
  type MapperClass,
  type OutputFormatClass,
  type PartitionerClass,
  type ReducerClass,
  setComponentClass,
} from '../runtime/model/index.js';
import { TextInputFormat } from './formats/text-input.js';
import { TextOutputFormat } from './formats/text-output.js';
import { JobContext } from './job-context.js';
import { HashPartitioner } from './lib/hash-partitioner.js';
import { Mapper } from './mapper.js';
import { Reducer } from './reducer.js';

const DEFAULTS = {
  inputFormat: TextInputFormat,
  mapper: Mapper,
  partitioner: HashPartitioner,
  reducer: Reducer,
  outputFormat: TextOutputFormat,
};

/**
 * Configures a job, submits it once, and follows it. The setters throw after submission.
 *
 * @example
 * ```ts
 * const job = Job.getInstance(conf, 'word count');
 * job.setMapperClass(Words);
 * job.setReducerClass(Sum);
 * const succeeded = await job.waitForCompletion(true);
 * ```
 */
export class Job extends JobContext {
  /** @internal */ readonly run: JobRun = new JobRun();

  /** The same as {@link getInstance}. */
  constructor(conf?: Configuration, name?: string) {
    super(new JobConf(conf));
    if (name !== undefined) this.setJobName(name);
  }

  /** A job with a copy of `conf`. Later changes to `conf` do not reach it: make those on {@link getConfiguration}. */
  static getInstance(conf?: Configuration, name?: string): Job {
    return new Job(conf, name);
  }

  /** Names the module that exports the job's classes, so that tasks run in parallel. `dualmr run` needs none. */
  setJar(module: string | URL): void {
    this.definition.setJar(module);
  }

  /** Accepted as in Hadoop. A class does not know its module, so this has no effect: see {@link setJar}. */
  setJarByClass(cls: AnyClass): void {
    this.definition.setJarByClass(cls);
  }

  /** Sets the name shown in progress reports. */
  setJobName(name: string): void {
    this.definition.setJobName(name);
  }

  /** Sets the input format, of either API. */
  setInputFormatClass(cls: InputFormatClass): void {
    setComponentClass(this.definition, 'inputFormat', cls, 'mapreduce');
  }

  /** Sets the mapper, of either API. */
  setMapperClass(cls: MapperClass): void {
    setComponentClass(this.definition, 'mapper', cls, 'mapreduce');
  }

  /** Sets the combiner, of either API. */
  setCombinerClass(cls: ReducerClass): void {
    setComponentClass(this.definition, 'combiner', cls, 'mapreduce');
  }

  /** Sets the partitioner, of either API. */
  setPartitionerClass(cls: PartitionerClass): void {
    setComponentClass(this.definition, 'partitioner', cls, 'mapreduce');
  }

  /** Sets the reducer, of either API. */
  setReducerClass(cls: ReducerClass): void {
    setComponentClass(this.definition, 'reducer', cls, 'mapreduce');
  }

  /** Sets the output format, of either API. */
  setOutputFormatClass(cls: OutputFormatClass): void {
    setComponentClass(this.definition, 'outputFormat', cls, 'mapreduce');
  }

  /** Sets the class of the keys that the job writes. */
  setOutputKeyClass(cls: Class<Writable>): void {
    this.definition.setOutputKeyClass(cls);
  }

  /** Sets the class of the values that the job writes. */
  setOutputValueClass(cls: Class<Writable>): void {
    this.definition.setOutputValueClass(cls);
  }

  /** Sets the class of the keys that the mapper emits. */
  setMapOutputKeyClass(cls: Class<Writable>): void {
    this.definition.setMapOutputKeyClass(cls);
  }

  /** Sets the class of the values that the mapper emits. */
  setMapOutputValueClass(cls: Class<Writable>): void {
    this.definition.setMapOutputValueClass(cls);
  }

  /** Sets the order in which keys reach the reducer. */
  setSortComparatorClass(cls: ComparatorClass): void {
    this.definition.setOutputKeyComparatorClass(cls);
  }

  /** Sets which neighbouring keys share a call of `reduce`. */
  setGroupingComparatorClass(cls: ComparatorClass): void {
    this.definition.setOutputValueGroupingComparator(cls);
  }

  /** Sets which neighbouring keys share a call of the combiner. */
  setCombinerKeyGroupingComparatorClass(cls: ComparatorClass): void {
    this.definition.setCombinerKeyGroupingComparator(cls);
  }

  /** Sets the number of reduce tasks. With 0, the mappers write the output. */
  setNumReduceTasks(count: number): void {
    this.definition.setNumReduceTasks(count);
  }

  /** Sets how often a map task may be tried. */
  setMaxMapAttempts(count: number): void {
    this.definition.setMaxMapAttempts(count);
  }

  /** Sets whether a slow map task gets a second attempt beside it. */
  setMapSpeculativeExecution(on: boolean): void {
    this.definition.setMapSpeculativeExecution(on);
  }

  /** Sets how often a reduce task may be tried. */
  setMaxReduceAttempts(count: number): void {
    this.definition.setMaxReduceAttempts(count);
  }

  /** Sets whether a slow reduce task gets a second attempt beside it. */
  setReduceSpeculativeExecution(on: boolean): void {
    this.definition.setReduceSpeculativeExecution(on);
  }

  /** Sets speculation for both kinds of task. */
  setSpeculativeExecution(on: boolean): void {
    this.definition.setSpeculativeExecution(on);
  }

  /** Puts a file or folder in each task's working directory, under its name or the alias after `#`. */
  addCacheFile(uri: CacheSource): void {
    addToCache(this.definition, 'files', uri);
  }

  /** Unpacks a zip, jar, tar, tgz or tar.gz file in each task's working directory. */
  addCacheArchive(uri: CacheSource): void {
    addToCache(this.definition, 'archives', uri);
  }

  /** Replaces the cache files. */
  setCacheFiles(uris: CacheSource[]): void {
    setCache(this.definition, 'files', uris);
  }

  /** Replaces the cache archives. */
  setCacheArchives(uris: CacheSource[]): void {
    setCache(this.definition, 'archives', uris);
  }

  /** Accepted as in Hadoop. Cache files always get their aliases. */
  createSymlink(): void {}

  /** Checks the job and starts it, without waiting. */
  submit(): void {
    this.run.submit(this.conf, DEFAULTS, 'mapreduce');
  }

  /** Submits the job if need be, and resolves with whether it succeeded. With `verbose`, it shows progress. */
  waitForCompletion(verbose: boolean = false): Promise<boolean> {
    // An async method would await the result itself, and so hide that its caller does not.
    try {
      if (this.run.state === 'DEFINE') this.submit();
    } catch (refusal) {
      return Promise.reject(refusal);
    }
    return this.run.wait(verbose);
  }

  /** Shows a submitted job's progress until it ends. Resolves with whether it succeeded. */
  monitorAndPrintJob(): Promise<boolean> {
    return this.run.wait(true);
  }

  /** Progress, task attempts and counters, from the start. It completes when the job has ended. */
  events(): Observable<JobEvent> {
    return this.run.tellEvents();
  }

  /** The submitted job's id. */
  override getJobID(): JobID {
    return this.run.plan.id;
  }

  /** Where the job stands. */
  getJobState(): JobState {
    return this.run.tellState();
  }

  /** The submitted job's state, progress and times, as they are now. */
  getStatus(): JobStatus {
    return new JobStatus(this.run);
  }

  /** When the job was submitted, in milliseconds since 1970. */
  getStartTime(): number {
    return this.getStatus().getStartTime();
  }

  /** When the job ended, or 0 while it runs. */
  getFinishTime(): number {
    return this.getStatus().getFinishTime();
  }

  /** The map phase, from 0 to 1. */
  mapProgress(): number {
    return this.run.progress('map');
  }

  /** The reduce phase, from 0 to 1. */
  reduceProgress(): number {
    return this.run.progress('reduce');
  }

  /** Whether the submitted job has ended, in any way. */
  isComplete(): boolean {
    return this.run.isComplete;
  }

  /** Whether the submitted job has succeeded. */
  isSuccessful(): boolean {
    return this.run.isComplete && this.run.state === 'SUCCEEDED';
  }

  /** Why the job failed, or an empty string. */
  getFailureInfo(): string {
    return this.run.failureInfo;
  }

  /** The sums over the tasks that have succeeded. */
  getCounters(): Counters {
    return this.run.counters;
  }

  /** Stops the tasks and discards the output. Resolves once that is done. */
  killJob(): Promise<void> {
    return this.run.kill();
  }

  /** The settings, while they may still change. */
  private get definition(): JobConf {
    this.run.ensureDefining();
    return this.conf;
  }
}
