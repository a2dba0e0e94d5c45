import { Reader } from '../../../avro/reader.js';
import { type AvroSchema, checkedSchemaText, parseSchema } from '../../../avro/schema.js';
import { Writer, type WriterOptions } from '../../../avro/writer.js';
import type { Configuration } from '../../../conf/index.js';
import type { Path } from '../../../fs/index.js';
import * as io from '../../../io/index.js';
import type { AnyClass } from '../../../java-base/classes.js';
import { IOException } from '../../../java-base/errors.js';
import { jsonLine } from '../../../records/json-line.js';
import type { JobConf } from '../../model/job-conf.js';
import type { RecordSink, RecordSource } from '../../model/ports.js';
import type { FileSplit } from '../../model/split.js';
import { createOutputFile } from '../output/output-files.js';
import {
  getSchema,
  INPUT_SCHEMA,
  inputProperty,
  keyValueSchema,
  outputSchema,
  type Part,
  partOfPair,
} from './avro-schemas.js';
import { type Convert, dataModelOf, PLAIN_DATA } from './data-model.js';
import { codecOfJob, NOWHERE, optionalInt, requireNone } from './sinks.js';
import { type Pairing, RecordFileSource, rangeOf } from './source.js';
import { AvroKey, AvroValue, AvroWrapper, isWrapper } from './wrappers.js';

export const SUFFIX = '.avro';
export const OUTPUT_CODEC = 'avro.output.codec';
export const DEFLATE_LEVEL = 'avro.mapred.deflate.level';
export const SYNC_INTERVAL = 'avro.mapred.sync.interval';
export const TEXT_PREFIX = 'avro.meta.text.';
export const BINARY_PREFIX = 'avro.meta.binary.';

const LEVELS: Record<string, string> = { deflate: DEFLATE_LEVEL, zstandard: 'avro.mapred.zstd.level' };

const CODECS = {
  DefaultCodec: 'deflate',
  DeflateCodec: 'deflate',
  GzipCodec: 'deflate',
  SnappyCodec: 'snappy',
  ZStandardCodec: 'zstandard',
  BZip2Codec: 'bzip2',
};

export const AS_WRAPPER: Pairing<AvroWrapper, io.NullWritable> = {
  key: (record) => new AvroWrapper(record),
  value: () => io.NullWritable.get(),
};

export const AS_KEY: Pairing<AvroKey, io.NullWritable> = { ...AS_WRAPPER, key: (record) => new AvroKey(record) };

export const AS_TEXT: Pairing<io.Text, io.Text> = {
  key: (record) => new io.Text(record instanceof Uint8Array ? record : record === undefined ? '' : jsonLine(record)),
  value: () => new io.Text(),
};

/** The records of a split, by the job's input schema or else the file's own. */
export function openSource<K, V>(split: FileSplit, conf: Configuration, pairing: Pairing<K, V>): RecordSource<K, V> {
  const schema = getSchema(conf, inputProperty('key'), INPUT_SCHEMA) ?? undefined;
  const reader = new Reader(conf, split.getPath(), { schema, range: rangeOf(split) });
  const model = pairing === AS_TEXT ? PLAIN_DATA : dataModelOf(conf);
  return new RecordFileSource(split, reader, pairing, model.fromPlain(schema ?? reader.getSchema(), 'Avro'));
}

/** The records of a split whose file has keys and values. Each of the two is read by the job's schema, if it has one. */
export function openKeyValueSource(split: FileSplit, conf: Configuration): RecordSource<AvroKey, AvroValue> {
  const file = new Reader(conf, split.getPath());
  file.close();
  const written = parseSchema(file.getSchema());
  const names = written.kind === 'record' ? written.fields.map(({ name }) => name) : [];
  if (!names.includes('key') || !names.includes('value'))
    throw new IOException(
      `The records of ${split.getPath()} lack the fields key and value. Read it with AvroKeyInputFormat.`,
    );
  const schemaOf = (part: Part): string => getSchema(conf, inputProperty(part)) ?? partOfPair(file.getSchema(), part);
  const half = (part: Part): Convert => {
    const convert = dataModelOf(conf).fromPlain(schemaOf(part), 'Avro');
    return (record) => record && convert((record as Record<Part, unknown>)[part]);
  };
  const [keyOf, toValue] = [half('key'), half('value')];
  const schema = keyValueSchema(schemaOf('key'), schemaOf('value'));
  return new RecordFileSource(split, new Reader(conf, split.getPath(), { schema, range: rangeOf(split) }), {
    key: (record) => new AvroKey(keyOf(record)),
    value: (record) => new AvroValue(toValue(record)),
  });
}

/** How a format makes Avro records of keys and values. */
export interface Layout {
  schema: AvroSchema;
  recordOf(key: unknown, value: unknown): unknown;
}

/** Each key is a record. */
export function keysLayout(conf: Configuration): Layout {
  const [schema, datumOf] = wrapped(conf, 'key');
  return {
    schema,
    recordOf(key: unknown, value: unknown): unknown {
      requireNone(
        value,
        'This format writes only keys: emit NullWritable.get() as the value, or use AvroKeyValueOutputFormat.',
      );
      return datumOf(key);
    },
  };
}

/** The schema of output keys or values that come in wrappers, and what takes them out. */
function wrapped(conf: Configuration, part: Part): [AvroSchema, Convert] {
  const schema = outputSchema(conf, part);
  const toPlain = dataModelOf(conf).toPlain(schema);
  const unwrap: Convert = (wrapper) => {
    if (wrapper instanceof AvroWrapper) return toPlain(wrapper.value);
    throw new IOException(
      `Expected an AvroKey, an AvroValue or an AvroWrapper, not ${wrapper?.constructor?.name ?? wrapper}.`,
    );
  };
  return [schema, unwrap];
}

/** The Writables that Avro has a type for. */
const WRITABLES = new Map<AnyClass, [AvroSchema, (writable: never) => unknown]>([
  [io.Text, ['string', (text: io.Text): string => text.toString()]],
  [io.BytesWritable, ['bytes', (bytes: io.BytesWritable): Uint8Array => bytes.copyBytes()]],
  [io.BooleanWritable, ['boolean', (boolean: io.BooleanWritable): boolean => boolean.get()]],
  [io.IntWritable, ['int', (int: io.IntWritable): number => int.get()]],
  [io.LongWritable, ['long', (long: io.LongWritable): unknown => long.getExact()]],
  [io.FloatWritable, ['float', (float: io.FloatWritable): number => float.get()]],
  [io.DoubleWritable, ['double', (double: io.DoubleWritable): number => double.get()]],
  [
    io.ByteWritable,
    [
      { type: 'fixed', name: 'Byte', namespace: 'org.apache.avro.mapreduce', size: 1 },
      (byte: io.ByteWritable): Uint8Array => Uint8Array.of(byte.get()),
    ],
  ],
  [io.NullWritable, ['null', (): null => null]],
]);

/** Each record has a key and a value, which are Avro's or simple Writables, as the job's output classes say. */
export function keysAndValuesLayout(conf: JobConf): Layout {
  const isMapOnly = conf.getNumReduceTasks() === 0;
  const half = (part: Part, cls: AnyClass): [AvroSchema, (half: unknown) => unknown] => {
    if (isWrapper(cls)) return wrapped(conf, part);
    const [schema, convert] = WRITABLES.get(cls) ?? [];
    if (!schema || !convert)
      throw new IOException(`Avro has no type for ${cls.name}. Emit an AvroKey or an AvroValue.`);
    const checked = (given: unknown): unknown => {
      if (given instanceof cls || (given === null && schema === 'null')) return convert(given as never);
      throw new IOException(`The job's output ${part} class is ${cls.name}, not ${given?.constructor?.name ?? given}.`);
    };
    return [schema, checked];
  };
  const [keySchema, keyOf] = half('key', isMapOnly ? conf.getMapOutputKeyClass() : conf.getOutputKeyClass());
  const [valueSchema, toValue] = half('value', isMapOnly ? conf.getMapOutputValueClass() : conf.getOutputValueClass());
  return {
    schema: keyValueSchema(keySchema, valueSchema),
    recordOf: (key, value) => ({ key: keyOf(key), value: toValue(value) }),
  };
}

export function openSink(conf: Configuration, file: Path, { schema, recordOf }: Layout): RecordSink {
  const writer = new Writer(createOutputFile(conf, file), optionsOf(conf, schema));
  return { write: (key, value) => writer.append(recordOf(key, value)), close: () => writer.close() };
}

/** Refuses at submission the schemas and settings that would fail each task. */
export function checkOutput(conf: Configuration, { schema }: Layout): void {
  new Writer(NOWHERE, optionsOf(conf, checkedSchemaText(schema))).close();
}

function optionsOf(conf: Configuration, schema: AvroSchema): WriterOptions {
  const codec = conf.getTrimmed(OUTPUT_CODEC) || codecOfJob(conf, 'Avro', CODECS) || 'null';
  const entries = (prefix: string): [string, string][] => [...conf.getPropsWithPrefix(prefix)];
  const binary = entries(BINARY_PREFIX).map(([name, text]) => [name, bytesOfUrlText(text)]);
  return {
    schema,
    codec,
    level: Object.hasOwn(LEVELS, codec) ? optionalInt(conf, LEVELS[codec]) : undefined,
    syncInterval: optionalInt(conf, SYNC_INTERVAL),
    metadata: Object.fromEntries([...entries(TEXT_PREFIX), ...binary]),
  };
}

// Java keeps binary metadata in a property as it would in a URL's query.

export function urlTextOfBytes(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => `%${byte.toString(16).padStart(2, '0')}`).join('');
}

function bytesOfUrlText(text: string): Uint8Array {
  const pieces = text.replaceAll('+', ' ').match(/%[\da-f]{2}|./gis) ?? [];
  return Uint8Array.from(pieces, (piece) =>
    piece.length === 3 ? Number.parseInt(piece.slice(1), 16) : piece.charCodeAt(0),
  );
}
