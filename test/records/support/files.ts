import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { AvroFile, Configuration, ParquetFile, Path } from 'dualmr';

export const conf = new Configuration();

const formatOf = (file) => (file.endsWith('.avro') ? AvroFile : ParquetFile);

export const open = (file, options?) => new (formatOf(file).Reader)(conf, new Path(file), options);

export const read = (file, options?) => [...open(file, options)];

/** Writes a file in the format that its name says, and returns that name. */
export function write(file, records, options) {
  const path = new Path(file);
  const writer = new (formatOf(file).Writer)(path.getFileSystem(conf).create(path, true), options);
  try {
    for (const record of records) writer.append(record);
  } finally {
    writer.close();
  }
  return file;
}

/** The records of each Avro and Parquet file under a folder. */
export function readAll(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.(avro|parquet)$/.test(name));
  return Object.fromEntries(names.sort().map((name) => [name, read(join(folder, name))]));
}
