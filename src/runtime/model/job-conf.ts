import { Configuration } from '../../conf/index.js';
import { Path } from '../../fs/index.js';
import { type RawComparator, WritableComparator } from '../../io/order/comparator.js';
import type { Writable, WritableComparable } from '../../io/writable.js';
import { LongWritable } from '../../io/writables/long-writables.js';
import { Text } from '../../io/writables/text.js';
import { type AnyClass, builtIn, type Class, classByName } from '../../java-base/classes.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import {
  type ComparatorClass,
  componentClass,
  type InputFormatClass,
  type MapperClass,
  type OutputFormatClass,
  type PartitionerClass,
  type ReducerClass,
  setComponentClass,
} from './component-classes.js';
import { newInstance } from './instantiate.js';

/**
 * A Configuration with a method for each setting of a job. In the old API it is the job; the new API's `Job` wraps one.
 *
 * @example
 * ```ts
 * const conf = new JobConf();
 * conf.setMapperClass(Words);
 * conf.setReducerClass(Sum);
 * ```
 */
export class JobConf extends Configuration {
  /** The name in SequenceFile headers. */
  static override readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.JobConf');

  /** @internal What has been set in the Configuration that this copied, too late to reach it. */
  readonly missedChanges: ReadonlySet<string> | undefined;

  /**
   * @param from A Configuration to copy, a configuration file, or `false` to leave out the defaults. A class is accepted as in Hadoop.
   * @param _jarClass Accepted as in Hadoop: see {@link setJarByClass}.
   */
  constructor(from: Configuration | boolean | string | Path | AnyClass = true, _jarClass?: AnyClass) {
    super(from instanceof Configuration || from === false ? from : true);
    if (typeof from === 'string' || from instanceof Path) this.addResource(from);
    this.missedChanges = from instanceof Configuration ? from.store.watchChanges() : undefined;
  }

  /** Names the module that exports the job's classes, so that tasks run in parallel. `dualmr run` needs none. */
  setJar(module: string | URL): void {
    this.set('mapreduce.job.jar', module.toString());
  }

  /** The module given to {@link setJar}. */
  getJar(): string | null {
    return this.get('mapreduce.job.jar');
  }

  /** Accepted as in Hadoop. A class does not know its module, so this has no effect: see {@link setJar}. */
  setJarByClass(_cls: AnyClass): void {}

  /** Sets the name shown in progress reports. */
  setJobName(name: string): void {
    this.set('mapreduce.job.name', name);
  }

  /** The job's name. */
  getJobName(): string {
    return this.get('mapreduce.job.name', '');
  }

  /** Sets the input format, of either API. */
  setInputFormat(cls: InputFormatClass): void {
    setComponentClass(this, 'inputFormat', cls, 'mapred');
  }

  /** A new instance of the input format, by default TextInputFormat. */
  getInputFormat<T = InstanceType<InputFormatClass>>(): T {
    return newInstance(
      componentClass<T>(this, 'inputFormat') ?? classByName<T>('org.apache.hadoop.mapred.TextInputFormat'),
      this,
    );
  }

  /** Sets the mapper, of either API. */
  setMapperClass(cls: MapperClass): void {
    setComponentClass(this, 'mapper', cls, 'mapred');
  }

  /** The mapper, by default IdentityMapper. */
  getMapperClass<T = InstanceType<MapperClass>>(): Class<T> {
    return componentClass(this, 'mapper') ?? classByName('org.apache.hadoop.mapred.lib.IdentityMapper');
  }

  /** Sets the combiner, of either API. */
  setCombinerClass(cls: ReducerClass): void {
    setComponentClass(this, 'combiner', cls, 'mapred');
  }

  /** The combiner, or null. */
  getCombinerClass(): ReducerClass | null {
    return componentClass(this, 'combiner');
  }

  /** Sets the partitioner, of either API. */
  setPartitionerClass(cls: PartitionerClass): void {
    setComponentClass(this, 'partitioner', cls, 'mapred');
  }

  /** The partitioner, by default HashPartitioner. */
  getPartitionerClass<T = InstanceType<PartitionerClass>>(): Class<T> {
    return componentClass(this, 'partitioner') ?? classByName('org.apache.hadoop.mapred.lib.HashPartitioner');
  }

  /** Sets the reducer, of either API. */
  setReducerClass(cls: ReducerClass): void {
    setComponentClass(this, 'reducer', cls, 'mapred');
  }

  /** The reducer, by default IdentityReducer. */
  getReducerClass<T = InstanceType<ReducerClass>>(): Class<T> {
    return componentClass(this, 'reducer') ?? classByName('org.apache.hadoop.mapred.lib.IdentityReducer');
  }

  /** Sets the output format, of either API. */
  setOutputFormat(cls: OutputFormatClass): void {
    setComponentClass(this, 'outputFormat', cls, 'mapred');
  }

  /** A new instance of the output format, by default TextOutputFormat. */
  getOutputFormat<T = InstanceType<OutputFormatClass>>(): T {
    return newInstance(
      componentClass<T>(this, 'outputFormat') ?? classByName<T>('org.apache.hadoop.mapred.TextOutputFormat'),
      this,
    );
  }

  /** Sets the MapRunnable that drives an old-API mapper. */
  setMapRunnerClass(cls: Class<{ run(...parameters: never[]): unknown }>): void {
    this.setClass('mapred.map.runner.class', cls);
  }

  /** Sets the OutputCommitter that goes with an old-API output format. */
  setOutputCommitter(cls: Class<{ commitTask(context: never): void }>): void {
    this.setClass('mapred.output.committer.class', cls);
  }

  /** Sets the class of the keys that the job writes. */
  setOutputKeyClass(cls: Class<Writable>): void {
    this.setClass('mapreduce.job.output.key.class', cls);
  }

  /** The class of the keys that the job writes, by default LongWritable. */
  getOutputKeyClass(): Class<Writable> {
    return this.getClass<Writable>('mapreduce.job.output.key.class', LongWritable);
  }

  /** Sets the class of the values that the job writes. */
  setOutputValueClass(cls: Class<Writable>): void {
    this.setClass('mapreduce.job.output.value.class', cls);
  }

  /** The class of the values that the job writes, by default Text. */
  getOutputValueClass(): Class<Writable> {
    return this.getClass<Writable>('mapreduce.job.output.value.class', Text);
  }

  /** Sets the class of the keys that the mapper emits. */
  setMapOutputKeyClass(cls: Class<Writable>): void {
    this.setClass('mapreduce.map.output.key.class', cls);
  }

  /** The class of the keys that the mapper emits, by default the job's. */
  getMapOutputKeyClass(): Class<Writable> {
    return this.getClass<Writable>('mapreduce.map.output.key.class') ?? this.getOutputKeyClass();
  }

  /** Sets the class of the values that the mapper emits. */
  setMapOutputValueClass(cls: Class<Writable>): void {
    this.setClass('mapreduce.map.output.value.class', cls);
  }

  /** The class of the values that the mapper emits, by default the job's. */
  getMapOutputValueClass(): Class<Writable> {
    return this.getClass<Writable>('mapreduce.map.output.value.class') ?? this.getOutputValueClass();
  }

  /** Sets the order in which keys reach the reducer. */
  setOutputKeyComparatorClass(cls: ComparatorClass): void {
    this.setClass('mapreduce.job.output.key.comparator.class', cls);
  }

  /** The sort comparator, by default the key class's own. */
  getOutputKeyComparator(): RawComparator<Writable> {
    return (
      this.comparator('mapreduce.job.output.key.comparator.class') ??
      WritableComparator.get(this.getMapOutputKeyClass() as Class<WritableComparable<unknown>>, this)
    );
  }

  /** Sets which neighbouring keys share a call of `reduce`. */
  setOutputValueGroupingComparator(cls: ComparatorClass): void {
    this.setClass('mapreduce.job.output.group.comparator.class', cls);
  }

  /** The grouping comparator, by default the sort comparator. */
  getOutputValueGroupingComparator(): RawComparator<Writable> {
    return this.comparator('mapreduce.job.output.group.comparator.class') ?? this.getOutputKeyComparator();
  }

  /** Sets which neighbouring keys share a call of the combiner. */
  setCombinerKeyGroupingComparator(cls: ComparatorClass): void {
    this.setClass('mapreduce.job.combiner.group.comparator.class', cls);
  }

  /** The combiner's grouping comparator, by default the sort comparator. */
  getCombinerKeyGroupingComparator(): RawComparator<Writable> {
    return this.comparator('mapreduce.job.combiner.group.comparator.class') ?? this.getOutputKeyComparator();
  }

  /** Sorts with KeyFieldBasedComparator and these options, such as `-k2,2nr`. */
  setKeyFieldComparatorOptions(options: string): void {
    this.set('mapreduce.job.output.key.comparator.class', 'org.apache.hadoop.mapred.lib.KeyFieldBasedComparator');
    this.set('mapreduce.partition.keycomparator.options', options);
  }

  /** Partitions with KeyFieldBasedPartitioner and these options, such as `-k1,1`. */
  setKeyFieldPartitionerOptions(options: string): void {
    this.setPartitionerClass(classByName('org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner'));
    this.set('mapreduce.partition.keypartitioner.options', options);
  }

  /** Suggests a number of splits to the old API's input formats. */
  setNumMapTasks(count: number): void {
    this.setInt('mapreduce.job.maps', count);
  }

  /** The suggested number of splits. */
  getNumMapTasks(): number {
    return this.getInt('mapreduce.job.maps', 1);
  }

  /** Sets the number of reduce tasks. With 0, the mappers write the output. */
  setNumReduceTasks(count: number): void {
    this.setInt('mapreduce.job.reduces', count);
  }

  /** The number of reduce tasks. */
  getNumReduceTasks(): number {
    const count = this.getInt('mapreduce.job.reduces', 1);
    if (count < 0) throw new IllegalArgumentException(`The number of reduce tasks cannot be ${count}.`);
    return count;
  }

  /** Sets how often a map task may be tried. */
  setMaxMapAttempts(count: number): void {
    this.setInt('mapreduce.map.maxattempts', count);
  }

  /** How often a map task may be tried. */
  getMaxMapAttempts(): number {
    return this.getInt('mapreduce.map.maxattempts', 4);
  }

  /** Sets whether a slow map task gets a second attempt beside it. */
  setMapSpeculativeExecution(on: boolean): void {
    this.setBoolean('mapreduce.map.speculative', on);
  }

  /** Sets how often a reduce task may be tried. */
  setMaxReduceAttempts(count: number): void {
    this.setInt('mapreduce.reduce.maxattempts', count);
  }

  /** How often a reduce task may be tried. */
  getMaxReduceAttempts(): number {
    return this.getInt('mapreduce.reduce.maxattempts', 4);
  }

  /** Sets whether a slow reduce task gets a second attempt beside it. */
  setReduceSpeculativeExecution(on: boolean): void {
    this.setBoolean('mapreduce.reduce.speculative', on);
  }

  /** Sets speculation for both kinds of task. */
  setSpeculativeExecution(on: boolean): void {
    this.setMapSpeculativeExecution(on);
    this.setReduceSpeculativeExecution(on);
  }

  /** Accepted as in Hadoop. Map output is never compressed, which changes no result. */
  setCompressMapOutput(on: boolean): void {
    this.setBoolean('mapreduce.map.output.compress', on);
  }

  /** Accepted as in Hadoop: see {@link setCompressMapOutput}. */
  setMapOutputCompressorClass(cls: AnyClass): void {
    this.setClass('mapreduce.map.output.compress.codec', cls);
  }

  /** Accepted as in Hadoop. There are no queues. */
  setQueueName(name: string): void {
    this.set('mapreduce.job.queuename', name);
  }

  /** Whether a slow map task gets a second attempt beside it. */
  getMapSpeculativeExecution(): boolean {
    return this.getBoolean('mapreduce.map.speculative', true);
  }

  /** Whether a slow reduce task gets a second attempt beside it. */
  getReduceSpeculativeExecution(): boolean {
    return this.getBoolean('mapreduce.reduce.speculative', true);
  }

  /** Whether either kind of task does. */
  getSpeculativeExecution(): boolean {
    return this.getMapSpeculativeExecution() || this.getReduceSpeculativeExecution();
  }

  private comparator(property: string): RawComparator<Writable> | null {
    const cls = this.getClass<RawComparator<Writable>>(property);
    return cls && newInstance(cls, this);
  }
}
