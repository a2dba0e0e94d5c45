import type { FileStatus, FileSystem, Path } from '../../fs/index.js';
import type { Text, Writable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { listInputFiles, openAutoSource, streamInput } from '../../runtime/formats/index.js';
import type { FileSplit, JobConf } from '../../runtime/model/index.js';
import type { InputSplit, RecordReader } from '../components.js';
import { SourceReader } from '../record-readers.js';
import type { Reporter } from '../reporter.js';
import { DecompressingInputFormat } from './file-input-format.js';

/**
 * Each stretch of text from a begin mark to an end mark, as a key with an empty value.
 *
 * @example
 * ```ts
 * conf.setInputFormat(StreamInputFormat);
 * conf.set('stream.recordreader.class', 'StreamXmlRecordReader');
 * conf.set('stream.recordreader.begin', '<page>');
 * conf.set('stream.recordreader.end', '</page>');
 * ```
 */
export class StreamInputFormat extends DecompressingInputFormat<Text, Text> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.streaming.StreamInputFormat');

  #splittable = true;

  override getSplits(job: JobConf, numSplits: number): InputSplit[] {
    this.#splittable = streamInput.isSplittable(job);
    return super.getSplits(job, numSplits);
  }

  getRecordReader(split: InputSplit, job: JobConf, _reporter: Reporter): RecordReader<Text, Text> {
    return new SourceReader(streamInput.openSource(split as FileSplit, job));
  }

  protected override isSplitable(fileSystem: FileSystem, file: Path): boolean {
    return this.#splittable && super.isSplitable(fileSystem, file);
  }
}

/** Reads each file as SequenceFileInputFormat does if it is a SequenceFile, and else as TextInputFormat does. */
export class AutoInputFormat<K = Writable, V = Writable> extends DecompressingInputFormat<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.streaming.AutoInputFormat');
  /** @internal */ protected override readonly readsLines: boolean = true;

  getRecordReader(split: InputSplit, job: JobConf, _reporter: Reporter): RecordReader<K, V> {
    return new SourceReader(openAutoSource(split as FileSplit, job));
  }

  /** The files to read. A MapFile's folder stands for its records. */
  protected override listStatus(job: JobConf): FileStatus[] {
    return listInputFiles(job, { mapFiles: true });
  }
}
