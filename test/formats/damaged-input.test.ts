import { existsSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateSync, gzipSync } from 'node:zlib';
import { Configuration, FileSystem, LongWritable, Path, SequenceFile, Text } from 'dualmr';
import { describe, expect, test } from 'vitest';
import { dualmr } from '../core/support/command.js';
import { folderWith } from '../core/support/files.js';
import { kits } from '../library/support.js';

const bytes = (text) => Buffer.from(text, 'latin1');
const NUMBERS = Array.from({ length: 30_000 }, (_, i) => `${i}\n`).join('');

/** Hadoop 3.4.2 wrote this beside a file of "amount 100\n". */
const RECORDED_CRC = Buffer.from('6372630000000200603a5487', 'hex');

function checksumsOf(content) {
  const sums = Buffer.alloc(4 * Math.ceil(content.length / 512));
  for (let i = 0; 4 * i < sums.length; i++) sums.writeUInt32BE(crc32(content.slice(512 * i, 512 * (i + 1))), 4 * i);
  return Buffer.concat([RECORDED_CRC.subarray(0, 8), sums]);
}

describe.each(kits)('on the $name API', (api) => {
  test.each(['TextInputFormat', 'NLineInputFormat', 'CombineTextInputFormat'])(
    'a file that shrinks under %s fails the job',
    async (format) => {
      const folder = folderWith({ in: NUMBERS });
      const { conf, run } = api.define(folder);
      conf.setClass('mapred.input.format.class', api.lib[format]);
      conf.setInt('mapreduce.input.lineinputformat.linespermap', 20_000);
      conf.setMapperClass(api.mapper(() => truncateSync(join(folder, 'in'), 100_000)));
      await expect(run()).rejects.toThrow('has become shorter');
    },
  );

  test("a file is checked against Hadoop's .crc", async () => {
    const beside = (data) => api.run({ data, '.data.crc': RECORDED_CRC });
    expect((await beside('amount 100\n')).text).toBe('amount 100\t\n');
    for (const edited of ['amount 900\n', 'amount 100\nmore\n', ''])
      expect((await beside(edited)).failure).toMatch(/Checksum error: .*on purpose, delete .*\/in\/\.data\.crc/);
  });

  test('each split of a file checks its own chunks', async () => {
    const properties = { 'fs.local.block.size': 70_001 };
    const beside = (data) => api.run({ data, '.data.crc': checksumsOf(NUMBERS) }, { properties, reducers: 0 });
    expect((await beside(NUMBERS)).text.replaceAll('\t', '')).toBe(NUMBERS);
    expect((await beside(NUMBERS.replace('29000', '29001'))).failure).toContain('bytes from 162816');
  });

  test.each([
    ['Avro', bytes('Obj\x01\x04\x16avro.schema\x10"string"')],
    ['Parquet', bytes('PAR1\x15\x04\x15\x20')],
    ['ORC', bytes('ORC\n\x0b\n\x03\x00\x00\x00')],
    ['LZO', bytes('\x89LZO\x00\r\n\x1a\n')],
    ['RCFile', bytes('RCF\x01\x00')],
    ['zlib', deflateSync('a\n')],
    ['Snappy', bytes('\x00\x00\x00\x02\x00\x00\x00\x04\x02\x04a\n')],
  ])('%s data is not read as lines, packed or not', async (kind, content) => {
    for (const input of [{ 'a.txt': content }, { 'a.gz': gzipSync(content) }])
      expect((await api.run(input)).failure).toMatch(new RegExp(`is not text but .*${kind}`));
  });

  test('text that starts like a binary file is read', async () => {
    const words = ['ORC\0x', 'ORC\x01x', 'ORCAS\0x', 'ORCHID red\0', 'Obj\x01x', 'PAR1', 'PARENT', 'RCF', 'x\x01y'];
    const { text } = await api.run(Object.fromEntries(words.map((word, i) => [i, `${word}\n`])));
    expect(text).toBe(words.map((word) => `${word}\t\n`).join(''));
  });

  const DIRTY = bytes('good \xef\xbf\xbd\nbad \xff\xfe\n');

  test.each([
    [DIRTY, {}, 2],
    [bytes('\xff\n'), { 'dualmr.input.encoding': 'shift_jis' }, 1],
  ])('replaced bytes are counted (%#)', async (input, encoding, count) => {
    const mapper = api.mapper((key, value, { emit }) => emit(new Text(`${key}`), value));
    const { counters } = await api.run(input, {
      mapper,
      properties: { 'dualmr.text.malformed': 'replace', ...encoding },
    });
    expect(counters.findCounter('dualmr.Dropped', 'MALFORMED_BYTES_REPLACED').getValue()).toBe(count);
  });

  test('lines that are not UTF-8 can be set aside', async () => {
    const mapper = api.mapper((key, value, { emit }) => {
      if (key.isValidUtf8()) emit(new Text(`${key}`), value);
      else expect(() => Text.validateUTF8(key.getBytes())).toThrow('not UTF-8');
    });
    expect((await api.run(DIRTY, { mapper })).text).toBe('good \ufffd\t\n');
  });

  const throwing = api.mapper((key) => {
    if (`${key}` === 'bad') throw new Error('no');
  });

  test.each([
    [{ a: 'ok\nbad\tx\n' }, {}, 'in/a at offset 3\nThe record, line 2: "bad\\tx"'],
    [{ 'a.gz': gzipSync('ok\nbad\n') }, {}, 'at offset 3 of the decompressed data\nThe record, line 2: "bad"'],
    [{ a: 'ok\nok\nok\nbad\n' }, { 'fs.local.block.size': 5 }, 'at offset 9\nThe record: "bad"'],
  ])('a failure shows the record (%#)', async (input, properties, message) => {
    expect((await api.run(input, { mapper: throwing, properties })).failure).toContain(message);
  });

  test('a failure after the last record shows none', async () => {
    const mapper = api.mapper(() => {}, { end: () => JSON.parse('{') });
    expect((await api.run('a\n', { mapper })).failure).toMatch(/^SyntaxError(?!.*The record)/s);
  });
});

test('a .crc follows its file', () => {
  const folder = folderWith({ a: 'amount 100\n', '.a.crc': RECORDED_CRC });
  const fileSystem = FileSystem.getLocal(new Configuration());
  const checksums = () => ['a', 'b'].filter((name) => existsSync(join(folder, `.${name}.crc`)));
  fileSystem.rename(new Path(folder, 'a'), new Path(folder, 'b'));
  expect(checksums()).toEqual(['b']);
  fileSystem.delete(new Path(folder, 'b'));
  expect(checksums()).toEqual([]);
});

test("cat leaves out a MapFile's index, and no other file of that name", async () => {
  const cwd = folderWith({ 'plain/data': 'd\n', 'plain/index': 'i\n' });
  const conf = new Configuration();
  for (const [name, value] of [
    ['data', new Text('ripe')],
    ['index', new LongWritable(128)],
  ]) {
    const writer = SequenceFile.createWriter(
      FileSystem.getLocal(conf),
      conf,
      new Path(cwd, `map/part/${name}`),
      Text,
      value.constructor,
    );
    writer.append(new Text('fig'), value);
    writer.close();
  }
  expect((await dualmr(['cat', 'map', 'map/*/*', 'plain'], { cwd })).stdout).toBe('fig\tripe\nfig\tripe\nd\ni\n');
});
