import type { FileStatus, FileSystem } from '../../fs/index.js';
import { NullWritable, type Text } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { AvroWrapper, avro, dataModelOf, LineSource, recordDelimiter, workFile } from '../../runtime/formats/index.js';
import type { FileSplit, JobConf } from '../../runtime/model/index.js';
import type { InputSplit, RecordReader, RecordWriter } from '../components.js';
import { SourceReader } from '../record-readers.js';
import type { Progressable, Reporter } from '../reporter.js';
import { DecompressingInputFormat, FileInputFormat } from './file-input-format.js';
import { FileOutputFormat } from './file-output-format.js';

const IGNORE_OTHERS = 'avro.mapred.ignore.inputs.without.extension';

/** Java passes over files that are not named `.avro`. Here that must be asked for, since it loses their records. */
function avroFiles(job: JobConf, files: FileStatus[]): FileStatus[] {
  return job.getBoolean(IGNORE_OTHERS, false)
    ? files.filter((file) => file.getPath().getName().endsWith(avro.SUFFIX))
    : files;
}

/** The records of Avro files, each as a key. Files are split at their blocks. */
export class AvroInputFormat<T = unknown> extends FileInputFormat<AvroWrapper<T>, NullWritable> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.avro.mapred.AvroInputFormat');
  /** The property that says to read only the files whose names end in `.avro`. */
  static readonly IGNORE_FILES_WITHOUT_EXTENSION_KEY: string = IGNORE_OTHERS;

  getRecordReader(split: InputSplit, job: JobConf, _reporter: Reporter): RecordReader<AvroWrapper<T>, NullWritable> {
    const reader = new SourceReader(avro.openSource(split as FileSplit, job, avro.AS_WRAPPER));
    return reader as RecordReader<AvroWrapper<T>, NullWritable>;
  }

  protected override listStatus(job: JobConf): FileStatus[] {
    return avroFiles(job, super.listStatus(job));
  }
}

/** The records of Avro files, each as a key of JSON with an empty value. A record that is bytes stays as it is. */
export class AvroAsTextInputFormat extends FileInputFormat<Text, Text> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.avro.mapred.AvroAsTextInputFormat');

  getRecordReader(split: InputSplit, job: JobConf, _reporter: Reporter): RecordReader<Text, Text> {
    return new SourceReader(avro.openSource(split as FileSplit, job, avro.AS_TEXT));
  }

  protected override listStatus(job: JobConf): FileStatus[] {
    return avroFiles(job, super.listStatus(job));
  }
}

/** The lines of text files, each as an Avro string, for an AvroMapper. */
export class AvroUtf8InputFormat extends DecompressingInputFormat<AvroWrapper<string>, NullWritable> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.avro.mapred.AvroUtf8InputFormat');

  getRecordReader(
    split: InputSplit,
    job: JobConf,
    _reporter: Reporter,
  ): RecordReader<AvroWrapper<string>, NullWritable> {
    const lines = new LineSource(split as FileSplit, job, { delimiter: recordDelimiter(job) });
    const convert = dataModelOf(job).fromPlain('string', 'Avro');
    return new SourceReader({
      get key(): AvroWrapper<string> {
        return new AvroWrapper(convert(lines.value.toString()) as string);
      },
      value: NullWritable.get(),
      next: () => lines.next(),
      position: () => lines.position(),
      progress: () => lines.progress(),
      close: () => lines.close(),
    });
  }
}

/** Writes each key as a record of an Avro file. */
export class AvroOutputFormat<T = unknown> extends FileOutputFormat<AvroWrapper<T>, NullWritable> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.avro.mapred.AvroOutputFormat');
  /** What the names of its files end with. */
  static readonly EXT: string = avro.SUFFIX;

  /** Compresses the output, and sets the level of the codec `deflate`. */
  static setDeflateLevel(job: JobConf, level: number): void {
    FileOutputFormat.setCompressOutput(job, true);
    job.setInt(avro.DEFLATE_LEVEL, level);
  }

  /** Sets the plain bytes at which a block ends. */
  static setSyncInterval(job: JobConf, bytes: number): void {
    job.setInt(avro.SYNC_INTERVAL, bytes);
  }

  /** Also refuses a job without a valid schema or codec. */
  override checkOutputSpecs(fileSystem: FileSystem | null, job: JobConf): void {
    super.checkOutputSpecs(fileSystem, job);
    avro.checkOutput(job, avro.keysLayout(job));
  }

  getRecordWriter(
    _fileSystem: FileSystem | null,
    job: JobConf,
    name: string,
    _progress: Progressable,
  ): RecordWriter<AvroWrapper<T>, NullWritable> {
    return avro.openSink(job, workFile(job, name + avro.SUFFIX), avro.keysLayout(job));
  }
}
