import { type AvroSchema, checkedSchemaText, joinedSchema, jsonOf, parseSchema } from '../../../avro/schema.js';
import type { Configuration } from '../../../conf/index.js';
import { IllegalArgumentException } from '../../../java-base/errors.js';
import { confOf, type JobSettings } from '../../model/job-settings.js';
import { InvalidJobConfException } from '../output/output-files.js';

// The old API has a schema for each stage, which for map output is that of a Pair. The new has one for the keys and one
// for the values. A format of either API looks in both places, so that any mix runs.

export type Part = 'key' | 'value';

export const INPUT_SCHEMA = 'avro.input.schema';
export const MAP_OUTPUT_SCHEMA = 'avro.map.output.schema';
export const OUTPUT_SCHEMA = 'avro.output.schema';

export const inputProperty = (part: Part): string => `avro.schema.input.${part}`;
export const outputProperty = (part: Part): string => `avro.schema.output.${part}`;
export const shuffleProperty = (part: Part, side: 'writer' | 'reader'): string =>
  `avro.serialization.${part}.${side}.schema`;

export function setSchema(job: JobSettings, property: string, schema: AvroSchema): void {
  confOf(job).set(property, checkedSchemaText(schema));
}

/** The first of these properties that is set. A `${…}` in a schema is its own text. */
export function getSchema(job: JobSettings, ...properties: string[]): string | null {
  return properties.map((property) => confOf(job).getRaw(property)).find(Boolean) ?? null;
}

/** The schema of the old API's pairs, which are sorted by their keys. */
export function pairSchema(key: AvroSchema, value: AvroSchema): string {
  const fields = [
    { name: 'key', type: key },
    { name: 'value', type: value, order: 'ignore' },
  ];
  return joinedSchema('org.apache.avro.mapred.Pair', fields);
}

/** The schema of the new API's files of keys and values. It may have only one of the two. */
export function keyValueSchema(key: AvroSchema | null, value: AvroSchema | null): string {
  const fields = Object.entries({ key, value }).flatMap(([name, type]) => (type ? [{ name, type }] : []));
  return joinedSchema('org.apache.avro.mapreduce.KeyValuePair', fields);
}

/** The schema of the key or of the value in a schema of pairs. */
export function partOfPair(pair: AvroSchema, part: Part): string {
  const type = parseSchema(pair);
  const field = type.kind === 'record' ? type.fields.find(({ name }) => name === part) : undefined;
  if (field) return JSON.stringify(jsonOf(field.type));
  throw new IllegalArgumentException(
    `Expected the Avro schema of a record with the fields key and value. It has no ${part}.`,
  );
}

/** The schema with which map output keys or values are written. */
export function shuffleSchema(conf: Configuration, part: Part): string {
  const own = getSchema(conf, shuffleProperty(part, 'writer'));
  const pair = getSchema(conf, MAP_OUTPUT_SCHEMA, OUTPUT_SCHEMA);
  const schema = own ?? (pair ? partOfPair(pair, part) : getSchema(conf, outputProperty(part)));
  if (schema) return schema;
  const setter = `setMapOutput${part === 'key' ? 'Key' : 'Value'}Schema`;
  throw new InvalidJobConfException(
    `The map output ${part}s have no Avro schema. Call AvroJob.${setter}, or in the old API setMapOutputSchema.`,
  );
}

/** The schema of what the job's last stage emits. As in Java, without reducers that is first the map output's. */
export function outputSchema(conf: Configuration, part: Part): string {
  const older = (property: string): string[] => (part === 'key' ? [property] : []);
  const ofMaps =
    conf.getInt('mapreduce.job.reduces', 1) === 0 ? [shuffleProperty(part, 'writer'), ...older(MAP_OUTPUT_SCHEMA)] : [];
  const schema = getSchema(conf, ...ofMaps, outputProperty(part), ...older(OUTPUT_SCHEMA));
  if (schema) return schema;
  const setter = part === 'key' ? 'setOutputKeySchema, or in the old API setOutputSchema' : 'setOutputValueSchema';
  throw new InvalidJobConfException(`The output has no Avro schema. Call AvroJob.${setter}.`);
}
