import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BZip2Codec, FileInputFormatCounter, IOException } from 'dualmr';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { apis, newApi } from './support/apis.js';
import { compress, damage, runs, utf16 } from './support/bytes.js';
import { FIXTURES } from './support/cases.js';

const cutAt = (size) => ({ 'fs.local.block.size': size });
const linesOf = (api, file, properties, format = 'TextInputFormat') =>
  api.read(format, { 'file.bz2': file }, properties).map(([, line]) => line);
/** A file with a block for each piece. */
const inBlocks = (pieces) => Buffer.concat(pieces.map((piece) => compress(BZip2Codec, piece)));
const numbered = (count) => Array.from({ length: count }, (_, index) => `line ${index}`);

describe.each(apis)('$name API', (api) => {
  test('any split size gives the lines of the whole file, wherever blocks end', () => {
    const pieces = fc.array(fc.string({ unit: fc.constantFrom('a', 'b', '\n', '\r'), maxLength: 5 }), { maxLength: 5 });
    const settings = fc.constantFrom({}, {}, { 'textinputformat.record.delimiter': 'ab' });
    const property = fc.property(
      pieces,
      fc.boolean(),
      fc.integer({ min: 3, max: 90 }),
      settings,
      (texts, hasMark, size, more) => {
        const all = hasMark ? ['\ufeff', ...texts] : texts;
        const plain = api.read('TextInputFormat', { file: all.join('') }, more).map(([, line]) => line);
        expect(linesOf(api, inBlocks(all), { ...cutAt(size), ...more })).toEqual(plain);
      },
    );
    fc.assert(property, runs(60));
  });

  test('a stream of several blocks is shared among tasks, which count each byte once', async () => {
    const lines = numbered(150_000);
    const file = compress(BZip2Codec, lines.join('\n'));
    const size = Math.ceil(file.length / 4);
    const splits = api.readSplits('TextInputFormat', { 'file.bz2': file }, cutAt(size));
    expect(splits.filter((records) => records.length > 0)).toHaveLength(3);
    expect(splits.flat().map(([, line]) => `${line}`)).toEqual(lines);
    const job = await api.run({ 'file.bz2': file }, undefined, {
      'mapred.max.split.size': size,
      'mapred.map.tasks': 4,
    });
    expect(job.counter(FileInputFormatCounter.BYTES_READ)).toBe(file.length);
  });

  test('UTF-16 is read by the first task', () => {
    const text = utf16('one\ntwo\nthree');
    expect(linesOf(api, inBlocks([text.subarray(0, 9), text.subarray(9)]), cutAt(20))).toEqual(['one', 'two', 'three']);
  });

  test('a subclass, whose reader may open the file itself, gets it whole', () => {
    class Own extends api.lib.TextInputFormat {}
    expect(api.readSplits(Own, { 'file.bz2': inBlocks(['a\n', 'b\n']) }, cutAt(20))).toHaveLength(1);
  });
});

test('data that holds the mark of a block is read at any split size', () => {
  // A block lists the bytes that it uses as bits, here 0x3141, 0x5926 and 0x5359 for three groups of sixteen.
  const letters = [0x3141, 0x5926, 0x5359].flatMap((bits, group) =>
    Array.from({ length: 16 }, (_, bit) => bit)
      .filter((bit) => bits & (0x8000 >> bit))
      .map((bit) => 64 + 16 * group + bit),
  );
  const line = String.fromCharCode(...letters);
  const file = inBlocks([`${line}\n`, `${line}\n`, line]);
  for (let size = 5; size < file.length; size += 7)
    expect(linesOf(newApi, file, cutAt(size))).toEqual([line, line, line]);
});

test('damage is found whatever the split size', () => {
  const lines = numbered(9);
  const intact = inBlocks([0, 3, 6].map((at) => `${lines.slice(at, at + 3).join('\n')}\n`));
  const property = fc.property(damage, fc.integer({ min: 20, max: 200 }), (spoil, size) => {
    const file = spoil(intact);
    // The format cannot show a cut between two streams.
    fc.pre(
      !file.equals(intact.subarray(0, file.length)) ||
        intact.toString('latin1', file.length, file.length + 3) !== 'BZh',
    );
    let read;
    try {
      read = linesOf(newApi, file, cutAt(size));
    } catch (error) {
      expect(error).toBeInstanceOf(IOException);
      expect(error.message).toContain('/in/file.bz2 is damaged');
      return;
    }
    expect(read).toEqual(lines);
  });
  fc.assert(property, runs(150));
});

test("Hadoop's randomised blocks are read", () => {
  const file = readFileSync(join(FIXTURES, 'hadoop/repetitive.bz2'));
  expect(file[14] >> 7, 'the bit that says so').toBe(1);
  expect(linesOf(newApi, file)).toEqual(Array(2000).fill('again and again'));
});
