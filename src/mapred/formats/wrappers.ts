import type { Configuration } from '../../conf/index.js';
import type { FileSystem } from '../../fs/index.js';
import type { CombineFileSplit } from '../../runtime/formats/index.js';
import { FileSplit, type JobConf } from '../../runtime/model/index.js';
import type { InputFormat, OutputFormat, RecordWriter } from '../components.js';
import { SourceReader, sourceOf } from '../record-readers.js';
import type { Progressable, Reporter } from '../reporter.js';

/** Reads one range of a CombineFileSplit with any format. A subclass gives CombineFileRecordReader its constructor. */
export abstract class CombineFileRecordReaderWrapper<K, V> extends SourceReader<K, V> {
  /** Takes the format, and what CombineFileRecordReader passes. */
  constructor(
    format: InputFormat<K, V>,
    split: CombineFileSplit,
    job: Configuration,
    reporter: Reporter,
    index: number,
  ) {
    const range = new FileSplit(split.getPath(index), split.getOffset(index), split.getLength(index));
    super(sourceOf(format.getRecordReader(range, job as JobConf, reporter)));
  }
}

/** The base of formats that wrap another, and pass on whatever they do not override. */
export class FilterOutputFormat<K, V> implements OutputFormat<K, V> {
  /** @param baseOut The format that writes. */
  constructor(protected baseOut: OutputFormat<K, V>) {}

  getRecordWriter(
    fileSystem: FileSystem | null,
    job: JobConf,
    name: string,
    progress: Progressable,
  ): RecordWriter<K, V> {
    return this.baseOut.getRecordWriter(fileSystem, job, name, progress);
  }

  checkOutputSpecs(fileSystem: FileSystem | null, job: JobConf): void {
    this.baseOut.checkOutputSpecs(fileSystem, job);
  }
}
