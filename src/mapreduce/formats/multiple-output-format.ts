import type { Writable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { nameAfterInput, openUnder, routedSink, uniqueName } from '../../runtime/formats/index.js';
import { sinkOf } from '../adapters/formats.js';
import type { TaskAttemptContext } from '../contexts.js';
import type { RecordWriter } from '../output-format.js';
import { FileOutputFormat } from './file-output-format.js';
import { SequenceFileOutputFormat } from './sequence-file-output.js';
import { TextOutputFormat } from './text-output.js';

/**
 * The base of formats that choose a file for each record. Hadoop's new API has none; it is here so that a migrated
 * job keeps its file names. A file that gets no record is not created.
 */
export abstract class MultipleOutputFormat<K, V> extends FileOutputFormat<K, V> {
  getRecordWriter(context: TaskAttemptContext): RecordWriter<K, V> {
    const leaf = this.generateLeafFileName(uniqueName(context.conf, FileOutputFormat.getOutputName(context)));
    return routedSink<K, V>({
      fileName: (key, value) => nameAfterInput(context.conf, this.generateFileNameForKeyValue(key, value, leaf)),
      actualKey: (key, value) => this.generateActualKey(key, value),
      actualValue: (key, value) => this.generateActualValue(key, value),
      open: (file) => sinkOf(this.getBaseRecordWriter(context, file), context),
    });
  }

  /** The name that {@link generateFileNameForKeyValue} is handed. By default it is the task's own, such as `part-r-00003`. */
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

  /** A writer of one file. */
  protected abstract getBaseRecordWriter(context: TaskAttemptContext, name: string): RecordWriter<K, V>;
}

/** Text in files that a subclass chooses, as the old API's class of this name writes it. */
export class MultipleTextOutputFormat<K = unknown, V = unknown> extends MultipleOutputFormat<K, V> {
  /** The name that stands for the class in a Configuration. */
  static readonly javaName: string = builtIn(this, 'dualmr.mapreduce.MultipleTextOutputFormat');

  protected getBaseRecordWriter(context: TaskAttemptContext, name: string): RecordWriter<K, V> {
    return openUnder(name, TextOutputFormat, context.conf);
  }
}

/** SequenceFiles that a subclass chooses, as the old API's class of this name writes them. */
export class MultipleSequenceFileOutputFormat<K = Writable, V = Writable> extends MultipleOutputFormat<K, V> {
  /** The name that stands for the class in a Configuration. */
  static readonly javaName: string = builtIn(this, 'dualmr.mapreduce.MultipleSequenceFileOutputFormat');

  protected getBaseRecordWriter(context: TaskAttemptContext, name: string): RecordWriter<K, V> {
    return openUnder(name, SequenceFileOutputFormat, context.conf);
  }
}
