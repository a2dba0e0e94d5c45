import type { FileSystem } from '../../fs/index.js';
import type { Writable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { nameAfterInput, routedSink } from '../../runtime/formats/index.js';
import type { JobConf } from '../../runtime/model/index.js';
import { sinkOf } from '../adapters/formats.js';
import type { RecordWriter } from '../components.js';
import type { Progressable } from '../reporter.js';
import { FileOutputFormat } from './file-output-format.js';
import { SequenceFileOutputFormat } from './sequence-file-output.js';
import { TextOutputFormat } from './text-output.js';

/** The base of formats that choose a file for each record. A file that gets no record is not created. */
export abstract class MultipleOutputFormat<K, V> extends FileOutputFormat<K, V> {
  getRecordWriter(
    fileSystem: FileSystem | null,
    job: JobConf,
    name: string,
    progress: Progressable,
  ): RecordWriter<K, V> {
    const leaf = this.generateLeafFileName(name);
    return routedSink<K, V>({
      fileName: (key, value) =>
        this.getInputFileBasedOutputFileName(job, this.generateFileNameForKeyValue(key, value, leaf)),
      actualKey: (key, value) => this.generateActualKey(key, value),
      actualValue: (key, value) => this.generateActualValue(key, value),
      open: (file) => sinkOf(this.getBaseRecordWriter(fileSystem, job, file, progress)),
    });
  }

  /** The name that {@link generateFileNameForKeyValue} is handed. By default it is the task's own, such as `part-00003`. */
  protected generateLeafFileName(name: string): string {
    return name;
  }

  /** A record's file, relative to the output folder. Keep `name` in it, since two tasks must not write one file. */
  protected generateFileNameForKeyValue(_key: K, _value: V, name: string): string {
    return name;
  }

  /** The key to write. Null leaves it out of text. */
  protected generateActualKey(key: K, _value: V): K | null {
    return key;
  }

  /** The value to write. Null leaves it out of text. */
  protected generateActualValue(_key: K, value: V): V | null {
    return value;
  }

  /** The end of the input file's path, if `mapred.outputformat.numOfTrailingLegs` asks for it, or else `name`. */
  protected getInputFileBasedOutputFileName(job: JobConf, name: string): string {
    return nameAfterInput(job, name);
  }

  /** A writer of one file. */
  protected abstract getBaseRecordWriter(
    fileSystem: FileSystem | null,
    job: JobConf,
    name: string,
    progress: Progressable,
  ): RecordWriter<K, V>;
}

/**
 * Text in files that a subclass chooses.
 *
 * @example
 * ```ts
 * export class ByDay extends MultipleTextOutputFormat<Text, Text> {
 *   protected override generateFileNameForKeyValue(day: Text, _line: Text, name: string): string {
 *     return `${day}/${name}`;
 *   }
 * }
 * ```
 */
export class MultipleTextOutputFormat<K = unknown, V = unknown> extends MultipleOutputFormat<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.MultipleTextOutputFormat');

  protected getBaseRecordWriter(
    fileSystem: FileSystem | null,
    job: JobConf,
    name: string,
    progress: Progressable,
  ): RecordWriter<K, V> {
    return new TextOutputFormat<K, V>().getRecordWriter(fileSystem, job, name, progress);
  }
}

/** SequenceFiles that a subclass chooses. */
export class MultipleSequenceFileOutputFormat<K = Writable, V = Writable> extends MultipleOutputFormat<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.MultipleSequenceFileOutputFormat');

  protected getBaseRecordWriter(
    fileSystem: FileSystem | null,
    job: JobConf,
    name: string,
    progress: Progressable,
  ): RecordWriter<K, V> {
    return new SequenceFileOutputFormat<K, V>().getRecordWriter(fileSystem, job, name, progress);
  }
}
