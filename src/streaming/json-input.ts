import { NullWritable, Text } from '../io/index.js';
import { builtIn, type Class } from '../java-base/classes.js';
import { DecompressingInputFormat, FileInputFormat } from '../mapred/formats/file-input-format.js';
import type { InputSplit, RecordReader } from '../mapred/index.js';
import { SourceReader } from '../mapred/record-readers.js';
import { jsonLine } from '../records/json-line.js';
import { AS_VALUE, avro, CsvSource, parquet } from '../runtime/formats/index.js';
import type { FileSplit, JobConf, RecordSource } from '../runtime/model/index.js';

type JsonReader = RecordReader<Text, NullWritable>;

/** Each value of a source as a key of JSON. */
function asJson(records: RecordSource): JsonReader {
  const lines = {
    key: new Text(),
    value: NullWritable.get(),
    next(): boolean {
      if (!records.next()) return false;
      lines.key = new Text(jsonLine(records.value));
      return true;
    },
    progress: (): number => records.progress(),
    close: (): void => records.close(),
  };
  return new SourceReader(lines);
}

class AvroAsJson extends FileInputFormat<Text, NullWritable> {
  static readonly javaName: string = builtIn(this, 'dualmr.streaming.AvroAsJson');

  getRecordReader(split: InputSplit, job: JobConf): JsonReader {
    return asJson(avro.openSource(split as FileSplit, job, AS_VALUE));
  }
}

class ParquetAsJson extends FileInputFormat<Text, NullWritable> {
  static readonly javaName: string = builtIn(this, 'dualmr.streaming.ParquetAsJson');

  getRecordReader(split: InputSplit, job: JobConf): JsonReader {
    return asJson(parquet.openSource(split as FileSplit, job, AS_VALUE));
  }
}

class CsvAsJson extends DecompressingInputFormat<Text, NullWritable> {
  static readonly javaName: string = builtIn(this, 'dualmr.streaming.CsvAsJson');

  getRecordReader(split: InputSplit, job: JobConf): JsonReader {
    return asJson(new CsvSource(split as FileSplit, job));
  }
}

/** The formats that hand a program one JSON object a line, by their names in `-inputformat`. */
export const JSON_FORMATS: ReadonlyMap<string, Class<FileInputFormat<Text, NullWritable>>> = new Map([
  ['avro', AvroAsJson],
  ['parquet', ParquetAsJson],
  ['csv', CsvAsJson],
]);
