import type { AvroSchema } from '../../avro/schema.js';
import type { Class } from '../../java-base/classes.js';
import type { Long } from '../../java-base/long.js';
import { AvroKey, AvroValue, AvroWrapper, avro, avroSchemas as schemas } from '../../runtime/formats/index.js';
import {
  type Component,
  componentClass,
  type JobConf,
  type JobSettings,
  setComponentClass,
} from '../../runtime/model/index.js';
import { AvroInputFormat, AvroOutputFormat } from '../formats/avro.js';
import {
  type AvroMapper,
  type AvroReducer,
  COMBINER,
  HadoopCombiner,
  HadoopMapper,
  HadoopReducer,
  MAPPER,
  REDUCER,
} from './avro-components.js';

function setUnlessSet(job: JobConf, component: Component, cls: Class): void {
  if (!componentClass(job, component)) setComponentClass(job, component, cls, 'mapred');
}

function shuffleAvro(job: JobConf): void {
  job.setMapOutputKeyClass(AvroKey);
  job.setMapOutputValueClass(AvroValue);
}

/** Classes that the job has set for its map output stay. */
function shuffleAvroUnlessSet(job: JobConf): void {
  if (!job.get('mapreduce.map.output.key.class')) job.setMapOutputKeyClass(AvroKey);
  if (!job.get('mapreduce.map.output.value.class')) job.setMapOutputValueClass(AvroValue);
}

/** Makes a JobConf an Avro job. Each getter gives a schema's JSON text, or null. */
export const AvroJob = {
  /** The property that holds the input schema. */
  INPUT_SCHEMA: schemas.INPUT_SCHEMA as string,
  /** The property that holds the map output schema. */
  MAP_OUTPUT_SCHEMA: schemas.MAP_OUTPUT_SCHEMA as string,
  /** The property that holds the output schema. */
  OUTPUT_SCHEMA: schemas.OUTPUT_SCHEMA as string,
  /** The property that names the codec. */
  OUTPUT_CODEC: avro.OUTPUT_CODEC as string,

  /** Reads the input as this schema. Unless the job has others, it gets AvroInputFormat and an AvroMapper. */
  setInputSchema(job: JobConf, schema: AvroSchema): void {
    schemas.setSchema(job, schemas.INPUT_SCHEMA, schema);
    setUnlessSet(job, 'inputFormat', AvroInputFormat);
    setUnlessSet(job, 'mapper', HadoopMapper);
    shuffleAvroUnlessSet(job);
  },

  /** Sets what mappers emit, by default the output schema. With reducers it must be a schema of Pairs. */
  setMapOutputSchema(job: JobConf, schema: AvroSchema): void {
    schemas.setSchema(job, schemas.MAP_OUTPUT_SCHEMA, schema);
    shuffleAvro(job);
  },

  /** Sets the schema of the output. Unless the job has others, it gets AvroOutputFormat and an AvroReducer. */
  setOutputSchema(job: JobConf, schema: AvroSchema): void {
    schemas.setSchema(job, schemas.OUTPUT_SCHEMA, schema);
    setUnlessSet(job, 'outputFormat', AvroOutputFormat);
    setUnlessSet(job, 'reducer', HadoopReducer);
    job.setOutputKeyClass(AvroWrapper);
    shuffleAvroUnlessSet(job);
  },

  /** Sets the mapper. Unless the job has another input format, it gets AvroInputFormat. */
  setMapperClass(job: JobConf, cls: Class<AvroMapper<never, unknown>>): void {
    job.setClass(MAPPER, cls);
    job.setMapperClass(HadoopMapper);
    setUnlessSet(job, 'inputFormat', AvroInputFormat);
  },

  /** Sets the combiner. */
  setCombinerClass(job: JobConf, cls: Class<AvroReducer<never, never, unknown>>): void {
    job.setClass(COMBINER, cls);
    job.setCombinerClass(HadoopCombiner);
  },

  /** Sets the reducer. */
  setReducerClass(job: JobConf, cls: Class<AvroReducer<never, never, unknown>>): void {
    job.setClass(REDUCER, cls);
    job.setReducerClass(HadoopReducer);
  },

  /** Compresses the output with `deflate`, `snappy`, `zstandard` or `bzip2`, or with `null` not at all. */
  setOutputCodec(job: JobConf, codec: string): void {
    job.set(avro.OUTPUT_CODEC, codec);
  },

  /** Adds an entry to the header of each output file. */
  setOutputMeta(job: JobConf, name: string, value: string | Long | Uint8Array): void {
    if (value instanceof Uint8Array) job.set(avro.BINARY_PREFIX + name, avro.urlTextOfBytes(value));
    else job.set(avro.TEXT_PREFIX + name, `${value}`);
  },

  /** The input schema. */
  getInputSchema: (job: JobSettings): string | null => schemas.getSchema(job, schemas.INPUT_SCHEMA),
  /** The map output schema, or else the output schema. */
  getMapOutputSchema: (job: JobSettings): string | null =>
    schemas.getSchema(job, schemas.MAP_OUTPUT_SCHEMA, schemas.OUTPUT_SCHEMA),
  /** The output schema. */
  getOutputSchema: (job: JobSettings): string | null => schemas.getSchema(job, schemas.OUTPUT_SCHEMA),
};
