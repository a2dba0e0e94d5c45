import type { FileStatus, Path } from '../../fs/index.js';
import type { Text, Writable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { listInputFiles, openAutoSource, streamInput } from '../../runtime/formats/index.js';
import type { FileSplit, InputSplit } from '../../runtime/model/index.js';
import type { TaskAttemptContext } from '../contexts.js';
import type { RecordReader } from '../input-format.js';
import type { JobContext } from '../job-context.js';
import { DecompressingInputFormat, InvalidInputException } from './file-input-format.js';
import { SourceReader } from './source-reader.js';

/**
 * Each stretch of text from a begin mark to an end mark, as a key with an empty value.
 *
 * @example
 * ```ts
 * conf.set('stream.recordreader.class', 'StreamXmlRecordReader');
 * conf.set('stream.recordreader.begin', '<page>');
 * conf.set('stream.recordreader.end', '</page>');
 * Job.getInstance(conf).setInputFormatClass(StreamInputFormat);
 * ```
 */
export class StreamInputFormat extends DecompressingInputFormat<Text, Text> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.streaming.mapreduce.StreamInputFormat');

  createRecordReader(_split: InputSplit, _context: TaskAttemptContext): RecordReader<Text, Text> {
    return new SourceReader((split, { conf }) => streamInput.openSource(split as FileSplit, conf));
  }

  protected override isSplitable(context: JobContext, file: Path): boolean {
    return streamInput.isSplittable(context.getConfiguration()) && super.isSplitable(context, file);
  }
}

/** Reads each file as SequenceFileInputFormat does if it is a SequenceFile, and else as TextInputFormat does. */
export class AutoInputFormat<K = Writable, V = Writable> extends DecompressingInputFormat<K, V> {
  /** The class's name. Hadoop has it only in the old API. */
  static readonly javaName: string = builtIn(this, 'dualmr.mapreduce.AutoInputFormat');
  /** @internal */ protected override readonly readsLines: boolean = true;

  createRecordReader(_split: InputSplit, _context: TaskAttemptContext): RecordReader<K, V> {
    return new SourceReader((split, { conf }) => openAutoSource(split as FileSplit, conf));
  }

  /** The files to read. A MapFile's folder stands for its records. */
  protected override listStatus(context: JobContext): FileStatus[] {
    return listInputFiles(context.getConfiguration(), { Invalid: InvalidInputException, mapFiles: true });
  }
}
