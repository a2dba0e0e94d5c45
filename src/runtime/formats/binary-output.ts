import type { Path } from '../../fs/index.js';
import { BytesWritable, LongWritable, Text, type Writable } from '../../io/index.js';
import type { Class } from '../../java-base/classes.js';
import { IOException } from '../../java-base/errors.js';
import type { JobConf } from '../model/job-conf.js';
import { confOf, type JobSettings } from '../model/job-settings.js';
import type { RecordSink } from '../model/ports.js';
import { openSequenceFile } from './sequence-files.js';

const KEY_CLASS = 'mapreduce.output.seqbinaryoutputformat.key.class';
const VALUE_CLASS = 'mapreduce.output.seqbinaryoutputformat.value.class';

/** Sets the class that the keys' bytes are of, for the files' headers. */
export function setKeyClass(job: JobSettings, cls: Class<Writable>): void {
  confOf(job).setClass(KEY_CLASS, cls);
}

/** Sets the class that the values' bytes are of, for the files' headers. */
export function setValueClass(job: JobSettings, cls: Class<Writable>): void {
  confOf(job).setClass(VALUE_CLASS, cls);
}

/** The keys' class in the headers, by default the job's output key class. */
export function getKeyClass(job: JobSettings): Class<Writable> {
  const conf = confOf(job);
  return conf.getClass<Writable>(KEY_CLASS) ?? conf.getClass<Writable>('mapreduce.job.output.key.class', LongWritable);
}

/** The values' class in the headers, by default the job's output value class. */
export function getValueClass(job: JobSettings): Class<Writable> {
  const conf = confOf(job);
  return conf.getClass<Writable>(VALUE_CLASS) ?? conf.getClass<Writable>('mapreduce.job.output.value.class', Text);
}

/** Starts a SequenceFile whose records come serialized. */
export function openSink(conf: JobConf, file: Path): RecordSink {
  const { writer, close } = openSequenceFile(conf, file, {
    keyClass: getKeyClass(conf),
    valueClass: getValueClass(conf),
  });
  return { write: (key, value) => writer.appendRaw(bytesOf(key), bytesOf(value)), close };
}

function bytesOf(field: unknown): Uint8Array {
  if (field instanceof BytesWritable) return field.content;
  throw new IOException(
    `SequenceFileAsBinaryOutputFormat takes BytesWritables, not ${(field as object)?.constructor.name}.`,
  );
}
