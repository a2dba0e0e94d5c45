import { checkedSchemaText } from '../../../avro/schema.js';
import type { Configuration } from '../../../conf/index.js';
import type { Path } from '../../../fs/index.js';
import { COPY_FROM } from '../../../io/writable.js';
import { builtIn } from '../../../java-base/classes.js';
import { IOException } from '../../../java-base/errors.js';
import { type CompressionCodecName, checkedCodecName, parquetSuffix } from '../../../parquet/codecs.js';
import { isMessageType, type ParquetSchema, treeOfSchema } from '../../../parquet/from-avro.js';
import { Reader, type ReaderOptions } from '../../../parquet/read/reader.js';
import { Writer, type WriterOptions } from '../../../parquet/write/writer.js';
import { jsonLine } from '../../../records/json-line.js';
import { deepCopy } from '../../../util/deep-copy.js';
import { confOf, type JobSettings } from '../../model/job-settings.js';
import type { RecordSink, RecordSource } from '../../model/ports.js';
import type { FileSplit } from '../../model/split.js';
import { createOutputFile, InvalidJobConfException } from '../output/output-files.js';
import { getSchema } from './avro-schemas.js';
import { dataModelOf, PLAIN_DATA } from './data-model.js';
import { codecOfJob, NOWHERE, optionalInt, requireNone } from './sinks.js';
import { type Pairing, RecordFileSource, rangeOf } from './source.js';
import { AvroWrapper } from './wrappers.js';

export const COLUMNS = 'dualmr.parquet.columns';
const COMPRESSION = 'parquet.compression';
const BLOCK_SIZE = 'parquet.block.size';
const PAGE_SIZE = 'parquet.page.size';
const DICTIONARY_SIZE = 'parquet.dictionary.page.size';
const ENABLE_DICTIONARY = 'parquet.enable.dictionary';

/** parquet-mr has one property for a message type and another for an Avro schema. */
type SchemaProperties = readonly [message: string, avro: string];

const PROJECTION: SchemaProperties = ['parquet.read.schema', 'parquet.avro.projection'];
const OUTPUT_SCHEMA: SchemaProperties = ['parquet.example.schema', 'parquet.avro.schema'];
const READ_SCHEMA = 'parquet.avro.read.schema';

const LEVELS: Record<string, string> = {
  ZSTD: 'parquet.compression.codec.zstd.level',
  BROTLI: 'compression.brotli.quality',
};

const CODECS = {
  DefaultCodec: 'GZIP',
  DeflateCodec: 'GZIP',
  GzipCodec: 'GZIP',
  SnappyCodec: 'SNAPPY',
  ZStandardCodec: 'ZSTD',
  Lz4Codec: 'LZ4_RAW',
};

/** Holds a row for an old-API mapper, since that API's readers fill objects in. */
export class Container<T = Record<string, unknown>> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.parquet.hadoop.mapred.Container');

  /** @param row The row to hold. */
  constructor(private row?: T) {}

  /** The row. */
  get(): T {
    return this.row as T;
  }

  /** Replaces the row. */
  set(row: T): void {
    this.row = row;
  }

  /** The row as JSON. */
  toString(): string {
    return jsonLine(this.row);
  }

  /** @internal */
  [COPY_FROM](source: Container<T>): void {
    this.row = deepCopy(source.row);
  }
}

export const IN_CONTAINER: Pairing<null, Container<unknown>> = { key: () => null, value: (row) => new Container(row) };

/** Reads only these columns. A name such as `user.name` reaches into records, also those in lists and maps. */
export function setColumns(job: JobSettings, ...columns: string[]): void {
  confOf(job).set(COLUMNS, JSON.stringify(columns));
}

/** Reads only the columns of this schema. One that a file lacks has its default, or is null if it may be. */
export function setRequestedProjection(job: JobSettings, schema: ParquetSchema): void {
  setEither(job, PROJECTION, schema);
}

/** Gives the rows the fields of this Avro schema. One that is not read has its default, or is null. */
export function setAvroReadSchema(job: JobSettings, schema: ParquetSchema): void {
  confOf(job).set(READ_SCHEMA, checkedText(schema));
}

/** Sets the schema of the output: a message type's text, or an Avro schema of a record. */
export function setSchema(job: JobSettings, schema: ParquetSchema): void {
  setEither(job, OUTPUT_SCHEMA, schema);
}

/** Sets the codec of the pages. */
export function setCompression(job: JobSettings, codec: CompressionCodecName): void {
  confOf(job).set(COMPRESSION, checkedCodecName(codec));
}

/** The codec that the job names, for Parquet or for any file output. */
export function getCompression(job: JobSettings): CompressionCodecName {
  const conf = confOf(job);
  return checkedCodecName(conf.getTrimmed(COMPRESSION) || codecOfJob(conf, 'Parquet', CODECS) || 'UNCOMPRESSED');
}

/** Sets the compressed bytes at which a row group ends. Each open file holds one in memory. */
export function setBlockSize(job: JobSettings, bytes: number): void {
  confOf(job).setInt(BLOCK_SIZE, bytes);
}

/** Sets the plain bytes at which a page ends. */
export function setPageSize(job: JobSettings, bytes: number): void {
  confOf(job).setInt(PAGE_SIZE, bytes);
}

/** Sets the bytes at which a column gives up its dictionary. */
export function setDictionaryPageSize(job: JobSettings, bytes: number): void {
  confOf(job).setInt(DICTIONARY_SIZE, bytes);
}

/** Sets whether columns have dictionaries, as they do by default. */
export function setEnableDictionary(job: JobSettings, enable: boolean): void {
  confOf(job).setBoolean(ENABLE_DICTIONARY, enable);
}

function setEither(job: JobSettings, [message, avro]: SchemaProperties, schema: ParquetSchema): void {
  confOf(job).set(isMessageType(schema) ? message : avro, checkedText(schema));
  confOf(job).unset(isMessageType(schema) ? avro : message);
}

function checkedText(schema: ParquetSchema): string {
  const text = isMessageType(schema) ? schema : checkedSchemaText(schema);
  treeOfSchema(text);
  return text;
}

/** What the job's settings ask of each file. Columns are a JSON list, or names with commas between them. */
export function readerOptionsOf(conf: Configuration): ReaderOptions {
  const columns = conf.getRaw(COLUMNS)?.trim();
  return {
    columns: !columns ? undefined : columns.startsWith('[') ? JSON.parse(columns) : columns.split(/\s*,\s*/),
    projection: getSchema(conf, ...PROJECTION) ?? undefined,
    schema: getSchema(conf, READ_SCHEMA) ?? undefined,
    bytesAsText: conf.getBoolean('dualmr.parquet.binary.as.string', false),
  };
}

/** The rows of a split. */
export function openSource<K, V>(split: FileSplit, conf: Configuration, pairing: Pairing<K, V>): RecordSource<K, V> {
  const options = readerOptionsOf(conf);
  const reader = new Reader(conf, split.getPath(), { ...options, range: rangeOf(split) });
  const model = dataModelOf(conf);
  if (model === PLAIN_DATA) return new RecordFileSource(split, reader, pairing);
  const schema = options.schema ?? reader.getAvroSchema();
  if (schema) return new RecordFileSource(split, reader, pairing, model.fromPlain(schema, 'Parquet'));
  reader.close();
  throw new IOException(`${split.getPath()} has no Avro schema for its records. Call setAvroReadSchema.`);
}

/** Starts a file of the values that it is given. `fileWith` gives its path for a suffix such as `.snappy.parquet`. */
export function openSink(conf: Configuration, fileWith: (suffix: string) => Path): RecordSink {
  const options = writerOptionsOf(conf);
  const toPlain = dataModelOf(conf).toPlain(options.schema);
  const writer = new Writer<unknown>(createOutputFile(conf, fileWith(parquetSuffix(getCompression(conf)))), options);
  return {
    write(key: unknown, row: unknown): void {
      requireNone(key, 'Parquet has only rows: emit null as the key, and the row as the value.');
      writer.append(toPlain(row instanceof AvroWrapper ? row.value : row instanceof Container ? row.get() : row));
    },
    close: () => writer.close(),
  };
}

/** Refuses at submission the schemas and settings that would fail each task. */
export function checkOutput(conf: Configuration): void {
  const options = writerOptionsOf(conf);
  new Writer(NOWHERE, { ...options, schema: checkedText(options.schema) }).close();
}

function writerOptionsOf(conf: Configuration): WriterOptions {
  const schema = getSchema(conf, ...OUTPUT_SCHEMA);
  if (!schema)
    throw new InvalidJobConfException("The Parquet output has no schema. Call the output format's setSchema.");
  const codec = getCompression(conf);
  return {
    schema,
    codec,
    level: LEVELS[codec] ? optionalInt(conf, LEVELS[codec]) : undefined,
    blockSize: optionalInt(conf, BLOCK_SIZE),
    pageSize: optionalInt(conf, PAGE_SIZE),
    dictionaryPageSize: conf.getBoolean(ENABLE_DICTIONARY, true) ? optionalInt(conf, DICTIONARY_SIZE) : 0,
  };
}
