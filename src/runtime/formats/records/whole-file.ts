import { Reader as AvroReader } from '../../../avro/reader.js';
import type { Configuration } from '../../../conf/index.js';
import type { Path } from '../../../fs/index.js';
import { AVRO_FILE, PARQUET_FILE } from '../../../io/bytes/file-kinds.js';
import { Reader as ParquetReader } from '../../../parquet/read/reader.js';
import { getSchema, INPUT_SCHEMA, inputProperty } from './avro-schemas.js';
import { readerOptionsOf } from './parquet.js';

export type RecordFile = AvroReader | ParquetReader;

/** A reader of the whole file, as a job with these settings would read it, if it is of the kind of Avro or Parquet. */
export function openRecordFile(path: Path, conf: Configuration, kind: string | undefined): RecordFile | undefined {
  if (kind === PARQUET_FILE) return new ParquetReader(conf, path, readerOptionsOf(conf));
  const schema = getSchema(conf, inputProperty('key'), INPUT_SCHEMA) ?? undefined;
  return kind === AVRO_FILE ? new AvroReader(conf, path, { schema }) : undefined;
}
