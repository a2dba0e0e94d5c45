import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Configuration, FileSystem, Path, SequenceFile } from 'dualmr';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { folderWith } from '../core/support/files.js';
import { libraryCases, libraryOnDualmr, libraryOnHadoop } from './library-cases.js';
import { writeInput } from './library-input.js';

const scratch = mkdtempSync(join(tmpdir(), 'dualmr-test-'));
const input = join(scratch, 'in');
let hadoop = {};

beforeAll(async () => {
  writeInput(input, 3000);
  hadoop = await libraryOnHadoop(input, scratch);
});
afterAll(() => rmSync(scratch, { recursive: true }));

function partitionFile(folder) {
  const conf = new Configuration();
  const reader = new SequenceFile.Reader(FileSystem.get(conf), new Path(folder, 'partitions'), conf);
  const content = [reader.getValueClassName(), reader.getCompressionType(), Array.from(reader, ([key]) => `${key}`)];
  reader.close();
  return content;
}

test.each(Object.keys(libraryCases).map((name, i) => [name, i]))("%s gives Hadoop's output", async (name, i) => {
  const folder = folderWith();
  expect(await libraryOnDualmr(name, input, folder)).toEqual(hadoop[name]);
  if (libraryCases[name]['case.sampler']) expect(partitionFile(folder)).toEqual(partitionFile(join(scratch, `${i}`)));
});
