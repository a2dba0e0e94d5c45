import { join } from 'node:path';
import { AvroFile, ParquetFile, Path } from 'dualmr';
import { expect, test } from 'vitest';
import { conf } from './support/files.js';
import { FIXTURES, RECORDED, visits as samples } from './support/visits.js';

test('an Avro file becomes a Parquet file, on any file system', () => {
  const [source, target] = [new Path(join(FIXTURES, 'java/bzip2.avro')), new Path('mem://records/visits.parquet')];
  const fileSystem = target.getFileSystem(conf);

  const visits = new AvroFile.Reader(conf, source);
  const writer = new ParquetFile.Writer(fileSystem.create(target), { schema: visits.getSchema(), codec: 'ZSTD' });
  for (const visit of visits) writer.append(visit);
  writer.close();

  const ids = Array.from(new ParquetFile.Reader(conf, target, { columns: ['id'] }), ({ id }) => id);

  expect(ids).toEqual(samples(RECORDED).map(({ id }) => id));
});
