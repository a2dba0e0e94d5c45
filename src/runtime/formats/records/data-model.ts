import type { AvroSchema } from '../../../avro/schema.js';
import type { Configuration } from '../../../conf/index.js';

/** The property that names a job's {@link DataModel}, as it does in Java. */
export const DATA_MODEL = 'avro.serialization.data.model';

export type Convert = (value: unknown) => unknown;

/** Gives a job other objects than plain ones, as ported Java needs. */
export interface DataModel {
  /** Makes the job's objects of plain values that were read as a schema. */
  fromPlain(schema: AvroSchema, format: 'Avro' | 'Parquet'): Convert;
  /** The reverse. */
  toPlain(schema: AvroSchema): Convert;
}

export const UNCHANGED: Convert = (value) => value;

export const PLAIN_DATA: DataModel = { fromPlain: () => UNCHANGED, toPlain: () => UNCHANGED };

export function dataModelOf(conf: Configuration): DataModel {
  const cls = conf.getClass<DataModel>(DATA_MODEL);
  return cls ? new cls() : PLAIN_DATA;
}
