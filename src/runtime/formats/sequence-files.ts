import type { Configuration } from '../../conf/index.js';
import type { Path } from '../../fs/index.js';
import { keepable } from '../../io/bytes/retention.js';
import { newConfigured } from '../../io/configured.js';
import { BytesWritable, type DataInput, Text, type Writable } from '../../io/index.js';
import type { Class } from '../../java-base/classes.js';
import { IOException, messageOf } from '../../java-base/errors.js';
import { SequenceScanner } from '../../sequence-file/scanner.js';
import { Writer, type WriterOption } from '../../sequence-file/writer.js';
import type { JobConf } from '../model/job-conf.js';
import type { RecordSink, RecordSource } from '../model/ports.js';
import type { FileSplit } from '../model/split.js';
import { SplitMeter } from './input/split-meter.js';
import { getOutputCompressionType, outputCodec } from './output/output-compression.js';
import { createOutputFile } from './output/output-files.js';
import { printed } from './output/text-sink.js';
import { isWrapper } from './records/wrappers.js';

/** Makes keys or values of their bytes. */
interface Decoder<T> {
  empty(): T;
  decode(bytes: DataInput): T;
}

/** How a format presents the keys and values of a file. */
export type Presentation<T> = (scanner: SequenceScanner, part: 'key' | 'value', conf: Configuration) => Decoder<T>;

/** As the classes that the header names. */
export const asWritten: Presentation<Writable> = (scanner, part, conf) => {
  const cls: Class<Writable> = scanner.classOf(part);
  const empty = 'setConf' in cls.prototype ? (): Writable => newConfigured(cls, conf) : (): Writable => new cls();
  return { empty, decode: (bytes) => scanner.read(bytes, empty()) };
};

/** As they print. A Text stays as it is, so that bytes which are not UTF-8 pass through. */
export const asText: Presentation<Text> = (scanner, part, conf) => {
  const { decode } = asWritten(scanner, part, conf);
  return {
    empty: () => new Text(),
    decode(bytes: DataInput): Text {
      const field = decode(bytes);
      if (field.constructor === Text) return field as Text;
      try {
        return new Text(printed(field));
      } catch (cause) {
        throw unprintable(scanner.path, cause);
      }
    },
  };
};

/** Some Writables look at their bytes only when they are printed, so that damage shows no sooner. */
export function unprintable(file: Path, cause: unknown): IOException {
  return new IOException(`${file} holds a record that cannot be printed. ${messageOf(cause)}`, { cause });
}

/** As their bytes, which needs no class. */
export const asBinary: Presentation<BytesWritable> = () => ({
  empty: () => new BytesWritable(),
  decode: ({ bytes, position, limit }) => new BytesWritable(keepable(bytes, position, limit)),
});

/** The records of a split: those that follow each sync mark in it, the header's included. */
export class SequenceSource<K, V> implements RecordSource<K, V> {
  key: K;
  value: V;
  private readonly scanner: SequenceScanner;
  private readonly meter: SplitMeter;
  private readonly keys: Decoder<unknown>;
  private readonly values: Decoder<unknown>;
  private readonly hasRecords: boolean;

  constructor(split: FileSplit, conf: Configuration, presentation: Presentation<unknown>) {
    const scanner = new SequenceScanner(split.getPath(), conf);
    this.scanner = scanner;
    try {
      this.keys = presentation(scanner, 'key', conf);
      this.values = presentation(scanner, 'value', conf);
      this.key = this.keys.empty() as K;
      this.value = this.values.empty() as V;
      scanner.sync(split.getStart());
    } catch (error) {
      scanner.close();
      throw error;
    }
    scanner.stopAt = split.getStart() + split.getLength();
    this.hasRecords = scanner.position < scanner.stopAt;
    this.meter = new SplitMeter(
      split,
      () => ({ offset: scanner.offset }),
      () => scanner.position,
    );
  }

  next(): boolean {
    const scanner = this.scanner;
    if (!this.hasRecords || !scanner.scan()) return false;
    this.key = this.keys.decode(scanner.key) as K;
    this.value = this.values.decode(scanner.value) as V;
    return true;
  }

  position(): number {
    return this.scanner.position;
  }

  progress(): number {
    return this.meter.progress();
  }

  close(): void {
    this.meter.count();
    this.scanner.close();
  }
}

/** The job's output classes, and its compression if it has any. */
export function outputOptions(conf: JobConf): WriterOption {
  const codec = outputCodec(conf);
  const compression = codec ? getOutputCompressionType(conf) : 'NONE';
  const [keyClass, valueClass] = [conf.getOutputKeyClass(), conf.getOutputValueClass()];
  if (isWrapper(keyClass) || isWrapper(valueClass))
    throw new IOException('dualmr does not write Avro data into SequenceFiles. Use AvroKeyValueOutputFormat.');
  return { keyClass, valueClass, compression, codec };
}

/** Starts a SequenceFile of the job's output. `close` finishes the writer and the file. */
export function openSequenceFile(conf: JobConf, file: Path, classes?: WriterOption): { writer: Writer; close(): void } {
  const options = { ...outputOptions(conf), ...classes };
  const stream = createOutputFile(conf, file);
  const writer = new Writer(conf, options, { stream });
  return {
    writer,
    close(): void {
      try {
        writer.close();
      } finally {
        stream.close();
      }
    },
  };
}

export function openSequenceSink(conf: JobConf, file: Path): RecordSink {
  const { writer, close } = openSequenceFile(conf, file);
  return { write: (key, value) => writer.append(key as Writable, value as Writable), close };
}
