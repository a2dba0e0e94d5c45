import { GzipCodec, IntWritable, Text } from 'dualmr';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { apis } from './support/apis.js';
import { compress, runs, sequenceFile, utf16 } from './support/bytes.js';

const splitsOf = (size) => ({ 'mapred.max.split.size': size, 'fs.local.block.size': size });

/** Each stretch from a begin mark to the next end mark, or undefined if one has no end. */
function elementsOf(text, begin, end) {
  const elements = [];
  for (let at = text.indexOf(begin); at >= 0; ) {
    const close = text.indexOf(end, at);
    if (close < 0) return undefined;
    elements.push(text.slice(at, close + end.length));
    at = text.indexOf(begin, close + end.length);
  }
  return elements;
}

describe.each(apis)('StreamInputFormat of the $name API', (api) => {
  const marks = (begin, end) => ({
    'stream.recordreader.class': 'StreamXmlRecordReader',
    'stream.recordreader.begin': begin,
    'stream.recordreader.end': end,
  });
  const read = (files, more) =>
    api.read('StreamInputFormat', files, { ...marks('<a>', '</a>'), ...more }).map(([key]) => key);

  test('any split size gives the records of the whole file, with nested, stray and overlapping marks', () => {
    const pieces = fc.array(fc.constantFrom('<a>', '</a>', '<a>', '</a>', '<', '<a', '/>', 'é', '\n', 'aa'), {
      size: 'medium',
    });
    const pairs = fc.constantFrom(['<a>', '</a>'], ['<a', '/>'], ['<a>', '</a>'], ['\n<a>', '</a>\n'], ['aa', 'a>']);
    const check = (parts, [begin, end], size) => {
      const text = parts.join('');
      const all = () => read({ 'in.xml': text }, { ...marks(begin, end), ...splitsOf(size) });
      const expected = elementsOf(text, begin, end);
      if (expected) expect(all()).toEqual(expected);
      else expect(all).toThrow(/in\.xml ends inside the record that begins at byte \d+/);
    };
    fc.assert(fc.property(pieces, pairs, fc.integer({ min: 1, max: 40 }), check), runs(150));
  });

  test('so it is where records, gaps and marks cross the buffers', () => {
    const filler = fc.integer({ min: -12, max: 12 }).map((extra) => 'x'.repeat(65_536 + extra));
    const pieces = fc.array(fc.oneof(filler, fc.constantFrom('<a>', '</a>', '<a>1</a>')), { maxLength: 9 });
    const check = (parts, size, slow) => {
      const text = `${parts.join('')}</a>`;
      const lengths = (records) => records.map((record) => record.length);
      const records = read({ 'in.xml': text }, { ...splitsOf(size), 'stream.recordreader.slowmatch': slow });
      expect(lengths(records)).toEqual(lengths(elementsOf(text, '<a>', '</a>')));
    };
    fc.assert(fc.property(pieces, fc.integer({ min: 20_000, max: 140_000 }), fc.boolean(), check), runs(30));
  });

  test('a plain file is split, and a compressed or UTF-16 one gives its records once', () => {
    const text = '<r><a>é</a> <a>松</a></r>';
    expect(api.readSplits('StreamInputFormat', { a: text }, { ...marks('<a>', '</a>'), ...splitsOf(10) })).toHaveLength(
      3,
    );
    for (const files of [{ 'a.gz': compress(GzipCodec, text) }, { a: utf16(text) }, { a: `\ufeff${text}` }])
      expect(read(files, splitsOf(10))).toEqual(['<a>é</a>', '<a>松</a>']);
  });

  test('with slowmatch, marks are patterns that do not match inside CDATA', () => {
    const records = ['<a n="Å">1</a>', '<a><![CDATA[ </a> ]]></a >', `<a><![CDATA[${'</a>'.repeat(30_000)}]]></a>`];
    const text = `<ab>no</ab><![CDATA[<a>]]>${records.join('\n')}`;
    const patterns = { ...marks('<a( n=".*?")?>', '</a\\s*>'), 'stream.recordreader.slowmatch': true };
    expect(read({ a: text }, { ...patterns, ...splitsOf(50_000) })).toEqual(records);
  });

  test('without a reader it gives lines, and a binary file is refused by name', () => {
    expect(api.read('StreamInputFormat', { a: 'k\tv\n' })).toEqual([['k', 'v']]);
    expect(() => read({ a: sequenceFile([[new Text(), new Text()]]) })).toThrow('in/a is not text but a SequenceFile');
  });
});

test.each(apis)('AutoInputFormat of the $name API tells SequenceFiles from text, at any split size', (api) => {
  const records = Array.from({ length: 9 }, (_, i) => [new IntWritable(i), new Text(`v${i}`)]);
  const files = {
    a: sequenceFile(records, { syncInterval: 30 }),
    b: 'SEQUEL\nx\n',
    'c.gz': compress(GzipCodec, 'z\n'),
    d: '',
  };
  const expected = [...records.map((record) => record.map(String)), ['0', 'SEQUEL'], ['7', 'x'], ['0', 'z']];
  const check = (size) => void expect(api.read('AutoInputFormat', files, splitsOf(size))).toEqual(expected);
  fc.assert(fc.property(fc.integer({ min: 1, max: 300 }), check), runs(25));
});
