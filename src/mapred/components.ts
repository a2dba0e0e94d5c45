import type { FileSystem } from '../fs/index.js';
import type { JobConf, InputSplit as Split } from '../runtime/model/index.js';
import type { BooleanOrPromise } from '../util/maybe-async.js';
import type { Progressable, Reporter } from './reporter.js';

/** A component that is handed the job's settings right after it is created. */
export interface JobConfigurable {
  /** Reads the settings. Only a task's mapper, reducer or MapRunnable may be async here. */
  configure(job: JobConf): void | Promise<void>;
}

/** A component that is told when its work is over. */
export interface Closeable {
  /** Runs after the last record, even if a callback threw. To emit here, keep the collector from an earlier call. */
  close(): void | Promise<void>;
}

/** Takes the records that a mapper or reducer emits. */
export interface OutputCollector<K, V> {
  /** Emits a record. It is serialized at once, so the objects may be reused. */
  collect(key: K, value: V): void;
}

/**
 * Turns each input record into any number of intermediate records.
 *
 * @example
 * ```ts
 * export class Lengths extends MapReduceBase implements Mapper<LongWritable, Text, Text, IntWritable> {
 *   map(_offset: LongWritable, line: Text, output: OutputCollector<Text, IntWritable>): void {
 *     output.collect(line, new IntWritable(line.getLength()));
 *   }
 * }
 * ```
 */
export interface Mapper<KIn, VIn, KOut, VOut> extends JobConfigurable, Closeable {
  /** Called once for each record of the split. */
  map(key: KIn, value: VIn, output: OutputCollector<KOut, VOut>, reporter: Reporter): void | Promise<void>;
}

/** The values of one key. They can be read once. */
export interface ValueIterator<V> extends Iterable<V> {
  /** Whether a value is left. */
  hasNext(): boolean;
  /** The next value, as a new object. */
  next(): V;
}

/**
 * Turns the values of each key into any number of output records. It can also serve as a combiner.
 *
 * @example
 * ```ts
 * export class First extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
 *   reduce(key: Text, values: ValueIterator<Text>, output: OutputCollector<Text, Text>): void {
 *     output.collect(key, values.next());
 *   }
 * }
 * ```
 */
export interface Reducer<KIn, VIn, KOut, VOut> extends JobConfigurable, Closeable {
  /** Called once for each group, in key order. `key` is the group's first, and stays so. */
  reduce(
    key: KIn,
    values: ValueIterator<VIn>,
    output: OutputCollector<KOut, VOut>,
    reporter: Reporter,
  ): void | Promise<void>;
}

/** Decides which reducer gets a record. */
export interface Partitioner<K, V> extends JobConfigurable {
  /** A number from 0 to `partitions - 1`. */
  getPartition(key: K, value: V, partitions: number): number;
}

/** Drives a mapper over a split. */
export interface MapRunnable<KIn, VIn, KOut, VOut> extends JobConfigurable {
  /** Reads the records and emits what they map to. */
  run(input: RecordReader<KIn, VIn>, output: OutputCollector<KOut, VOut>, reporter: Reporter): void | Promise<void>;
}

/** The part of the input that one map task reads. */
export interface InputSplit extends Split {}

/** Reads the records of a split into objects that the caller supplies. */
export interface RecordReader<K, V> {
  /** Whether `next` gets the same two objects each time, as in Hadoop, so that it may leave one as it was. */
  readonly reusesRecords?: boolean;
  /** Fills `key` and `value` with the next record, or returns false at the end. It may be async. */
  next(key: K, value: V): BooleanOrPromise;
  /** An empty key for {@link next}. */
  createKey(): K;
  /** An empty value for {@link next}. */
  createValue(): V;
  /** The position in the input. */
  getPos(): number;
  /** How much of the split has been read, from 0 to 1. */
  getProgress(): number;
  /** Releases the input. It may be async. */
  close(): void;
}

/** Cuts the input into splits, and reads each. */
export interface InputFormat<K, V> {
  /** The splits, of which `numSplits` is the suggested number. */
  getSplits(job: JobConf, numSplits: number): InputSplit[];
  /** A reader of one split, ready to use. */
  getRecordReader(split: InputSplit, job: JobConf, reporter: Reporter): RecordReader<K, V>;
}

/** Writes one task's output. */
export interface RecordWriter<K, V> {
  /** Writes a record. It may be async, and is then awaited before the next. */
  write(key: K, value: V): void;
  /** Finishes the output. It may be async. */
  close(reporter: Reporter): void;
}

/** Checks where a job's output goes, and writes it. */
export interface OutputFormat<K, V> {
  /** A writer for one task. `name` is that task's own, such as `part-00003`. */
  getRecordWriter(
    fileSystem: FileSystem | null,
    job: JobConf,
    name: string,
    progress: Progressable,
  ): RecordWriter<K, V>;
  /** Throws at submission if the job cannot write its output. */
  checkOutputSpecs(fileSystem: FileSystem | null, job: JobConf): void;
}
