import { Reader as AvroReader } from '../../../avro/reader.js';
import type { Configuration } from '../../../conf/index.js';
import type { Path } from '../../../fs/index.js';
import { AVRO_FILE, fileKind, HEAD_BYTES, PARQUET_FILE } from '../../../io/bytes/file-kinds.js';
import { fillFrom } from '../../../io/streams/streams.js';
import { Reader as ParquetReader } from '../../../parquet/read/reader.js';
import { getSchema, INPUT_SCHEMA, inputProperty } from './avro-schemas.js';
import { readerOptionsOf } from './parquet.js';

export type RecordFile = AvroReader | ParquetReader;

/** What a file is, by its own first bytes. */
export function kindOfFile(path: Path, conf: Configuration): string | undefined {
  const head = new Uint8Array(HEAD_BYTES);
  const stream = path.getFileSystem(conf).openUnbuffered(path);
  try {
    return fileKind(head.subarray(0, fillFrom(stream, head, 0)));
  } finally {
    stream.close();
  }
}

/** A reader of the whole file, as a job with these settings would read it, if it is of the kind of Avro or Parquet. */
export function openRecordFile(path: Path, conf: Configuration, kind: string | undefined): RecordFile | undefined {
  if (kind === PARQUET_FILE) return new ParquetReader(conf, path, readerOptionsOf(conf));
  const schema = getSchema(conf, inputProperty('key'), INPUT_SCHEMA) ?? undefined;
  return kind === AVRO_FILE ? new AvroReader(conf, path, { schema }) : undefined;
}
