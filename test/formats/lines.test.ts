import { gzipSync } from 'node:zlib';
import { FileInputFormatCounter, FileSystem, IOException, Path, Text } from 'dualmr';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { apis, confWith, inMemory, newApi, oldApi } from './support/apis.js';
import { runs, utf16 } from './support/bytes.js';

const DELIMITER = 'textinputformat.record.delimiter';
const MAX_LENGTH = 'mapreduce.input.linerecordreader.line.maxlength';
const SEPARATOR = 'mapreduce.input.keyvaluelinerecordreader.key.value.separator';
const splitsOf = (size) => ({ 'fs.local.block.size': size });

/** The naive model: one pass over the whole file, giving each line's offset, bytes and length with its terminator. */
function linesOf(file, delimiter) {
  const text = file.toString('latin1');
  const terminators = delimiter ? [Buffer.from(delimiter).toString('latin1')] : ['\r\n', '\r', '\n'];
  const lines = [];
  let offset = 0;
  let start = text.startsWith('\xef\xbb\xbf') ? 3 : 0;
  for (let at = start; start < text.length; ) {
    const terminator = at === text.length ? '' : terminators.find((candidate) => text.startsWith(candidate, at));
    if (terminator === undefined) at++;
    else {
      lines.push({ offset, content: text.slice(start, at), length: at + terminator.length - offset });
      offset = start = at += terminator.length;
    }
  }
  return lines;
}

const latin1 = (text) => Buffer.from(text.getBytes()).toString('latin1');
const content = fc
  .tuple(
    fc.boolean(),
    fc.array(fc.constantFrom('a', 'b', 'ab', '\n', '\n', '\r', '\r\n', 'é', '\ufeff', '\0', '\x0b', 'long line'), {
      maxLength: 40,
      size: 'max',
    }),
  )
  .map(([mark, pieces]) => Buffer.from((mark ? '\ufeff' : '') + pieces.join('')));
const delimiter = fc.constantFrom(
  undefined,
  undefined,
  '\n',
  '\n\n',
  '\r\n',
  'aa',
  'aba',
  'abab',
  'aab',
  '\n\n\n',
  'é',
  'éé',
);

describe.each(apis)('$name API', (api) => {
  const lines = (file, properties) => api.read('TextInputFormat', { file }, properties);
  const values = (file, properties) => lines(file, properties).map(([, value]) => value);
  const exactly = (format, files, properties) =>
    api
      .readSplits(format, files, properties)
      .flat()
      .map(([key, value]) => [key.get(), latin1(value)]);
  const modelled = (file, delimiter) => linesOf(file, delimiter).map(({ offset, content }) => [offset, content]);

  test('reads what the model does, at any split size and with any delimiter', () => {
    const property = fc.property(content, delimiter, fc.integer({ min: 1, max: 24 }), (file, delimiter, size) => {
      expect(exactly('TextInputFormat', { file }, { ...splitsOf(size), [DELIMITER]: delimiter })).toEqual(
        modelled(file, delimiter),
      );
    });
    fc.assert(property, runs(600));
  });

  test('reads what the model does across the edges of its buffers, compressed or not', () => {
    const cases = [content, delimiter, fc.nat(50), fc.constantFrom(65_530, 1 << 20), fc.boolean()];
    const property = fc.property(...cases, (middle, delimiter, shift, size, compressed) => {
      const file = Buffer.concat([Buffer.alloc(65_536 - shift, 'x'), middle, Buffer.alloc(8_000, 'y')]);
      const files = compressed ? { 'file.gz': gzipSync(file) } : { file };
      expect(exactly('TextInputFormat', files, { ...splitsOf(size), [DELIMITER]: delimiter })).toEqual(
        modelled(file, delimiter),
      );
    });
    fc.assert(property, runs(60));
  });

  test('drops the lines that the model finds too long', () => {
    const sizes = fc.integer({ min: 1, max: 24 });
    const property = fc.property(content, delimiter, sizes, sizes, (file, delimiter, size, limit) => {
      const read = exactly(
        'TextInputFormat',
        { file },
        { ...splitsOf(size), [DELIMITER]: delimiter, [MAX_LENGTH]: limit },
      );
      const kept = linesOf(file, delimiter).filter(({ length }) => length < limit);
      expect(read.map(([, line]) => line)).toEqual(kept.map((line) => line.content));
    });
    fc.assert(property, runs(200));
  });

  test('NLineInputFormat gives each split exactly its lines, however the file is stored', () => {
    const property = fc.property(content, fc.integer({ min: 1, max: 4 }), fc.boolean(), (file, count, compressed) => {
      const files = compressed ? { 'file.gz': gzipSync(file) } : { file };
      const splits = api.readSplits('NLineInputFormat', files, {
        'mapreduce.input.lineinputformat.linespermap': count,
      });
      const read = splits.flatMap((records, index) => records.map(([key, value]) => [index, key.get(), latin1(value)]));
      expect(read).toEqual(modelled(file).map((line, index) => [Math.floor(index / count), ...line]));
    });
    fc.assert(property, runs(200));
  });

  test('arbitrary bytes give their lines or a clear error', () => {
    const start = fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb], [0x1f, 0x8b, 8], [0xff, 0xfe, 0, 0]);
    const property = fc.property(
      start,
      fc.uint8Array({ maxLength: 60 }),
      fc.integer({ min: 1, max: 30 }),
      (head, rest, size) => {
        const file = Buffer.from([...head, ...rest]);
        let read;
        try {
          read = exactly('TextInputFormat', { file }, splitsOf(size));
        } catch (error) {
          expect(error.message).toMatch(/\/in\/file (is not valid utf-16|is not text but gzip|as utf-32)/);
          return;
        }
        if (!/^(fffe|feff)/.test(file.toString('hex'))) expect(read).toEqual(modelled(file));
      },
    );
    fc.assert(property, runs(300));
  });

  test('a line ends at LF, CR or CRLF, and at nothing else', () => {
    expect(values('a\nb\rc\r\nd\n\re')).toEqual(['a', 'b', 'c', 'd', '', 'e']);
    expect(values('a\u2028b\u0085c\fd\0e\n')).toEqual(['a\u2028b\u0085c\fd\0e']);
  });

  test('a byte order mark is dropped at offset 0 only, and counts in later offsets', () => {
    expect(lines('\ufeffa\n\ufeffb')).toEqual([
      ['0', 'a'],
      ['5', '\ufeffb'],
    ]);
    expect(lines('\ufeff')).toEqual([]);
  });

  test('a line that starts at an edge belongs to the earlier split, and a split can be empty', () => {
    const bySplit = (file, size) =>
      api
        .readSplits('TextInputFormat', { file }, splitsOf(size))
        .map((records) => records.map(([, value]) => `${value}`));
    expect(bySplit('abc\ndef\nghi\n', 4)).toEqual([['abc', 'def'], ['ghi'], []]);
    expect(bySplit('abc\r\nde\n', 4)).toEqual([['abc'], ['de']]);
    expect(bySplit('', 4)).toEqual([[]]);
  });

  test('a file in UTF-16 gives the records of the same text in UTF-8', () => {
    const text = `${'名前\t😀\r\n'.repeat(9000)}last`;
    const records = lines(text);
    expect(lines(utf16(text), splitsOf(50_000))).toEqual(records);
    expect(lines(utf16(text).swap16())).toEqual(records);
    expect(api.read('TextInputFormat', { 'file.gz': gzipSync(utf16(text)) })).toEqual(records);
    expect(
      api.read('NLineInputFormat', { file: utf16(text) }, { 'mapreduce.input.lineinputformat.linespermap': 4000 }),
    ).toEqual(records);
    expect(
      api.read(
        'CombineTextInputFormat',
        { file: utf16(text) },
        { 'mapreduce.input.fileinputformat.split.maxsize': 50_000 },
      ),
    ).toEqual(records);
  });

  test('dualmr.input.encoding names the encoding of files without a mark', () => {
    expect(values(Buffer.from('d6d0cec40a', 'hex'), { 'dualmr.input.encoding': 'gbk' })).toEqual(['中文']);
    expect(values(Buffer.from('80939fe9', 'hex'), { 'dualmr.input.encoding': 'windows-1252' })).toEqual(['€“Ÿé']);
    expect(values('\ufeffé', { 'dualmr.input.encoding': 'gbk' })).toEqual(['é']);
    expect(() => values('a', { 'dualmr.input.encoding': 'klingon' })).toThrow(/as klingon: there is no such decoder/);
    expect(() => values(Buffer.from('61d6', 'hex'), { 'dualmr.input.encoding': 'gbk' })).toThrow(
      /file is not valid gbk at its end/,
    );
  });

  test('bytes that are not UTF-8 pass through, and decoding them fails the task even if the mapper catches it', async () => {
    const files = { data: Buffer.from('ok\ncaf\xe9\n', 'latin1') };
    const decoding = (job) =>
      job.setMapperClass(
        api.mapper((_offset, line, { emit }) => {
          try {
            emit(new Text(line.toString()), null);
          } catch {}
        }),
      );
    const copied = await api.run(files, (job) =>
      job.setMapperClass(api.mapper((_offset, line, { emit }) => emit(line, null))),
    );
    expect(
      FileSystem.getLocal(confWith())
        .open(new Path(copied.output, api.part(0)))
        .readAllBytes(),
    ).toEqual(new Uint8Array(files.data));

    const { failure } = await api.run(files, decoding);
    for (const part of ['in/data at offset 3', 'dualmr.input.encoding', 'dualmr.text.malformed=replace'])
      expect(failure).toContain(part);
    const replaced = await api.run(files, decoding, { 'dualmr.text.malformed': 'replace' });
    expect(replaced.files[api.part(0)]).toBe('ok\ncaf\ufffd\n');
  });

  test('a key ends at the first whole separator, and the record delimiter does not apply', () => {
    const pairs = (file, properties) => api.read('KeyValueTextInputFormat', { file }, properties);
    expect(pairs('a\tb\tc\nalone\n\tv', { [DELIMITER]: 'b' })).toEqual([
      ['a', 'b\tc'],
      ['alone', ''],
      ['', 'v'],
    ]);
    expect(pairs('©1§2§3', { [SEPARATOR]: '§' })).toEqual([['©1', '2§3']]);
    expect(pairs('a:b::c', { 'key.value.separator.in.input.line': '::' })).toEqual([['a:b', 'c']]);
  });

  test('lines dropped for their length are counted', async () => {
    const job = await api.run({ data: `ok\n${'x'.repeat(200_000)}\nlonger\nend\n` }, undefined, {
      [MAX_LENGTH]: 7,
      ...splitsOf(70_000),
    });
    expect(job.counter('dualmr.Dropped', 'LINES_OVER_MAXLENGTH')).toBe(2);
    expect(
      Object.values(job.files)
        .join('')
        .match(/[a-z]+/g)
        .sort(),
    ).toEqual(['end', 'ok']);
  });

  test('BYTES_READ adds up to the files, whatever the splits', async () => {
    const text = `\ufeff${'a line of text\r\n'.repeat(40)}`;
    const files = { plain: text, wide: utf16(text), 'packed.gz': gzipSync(text), empty: '' };
    const job = await api.run(files, undefined, splitsOf(100));
    const total = Object.values(files).reduce((sum, file) => sum + Buffer.byteLength(file), 0);
    expect(job.counter(FileInputFormatCounter.BYTES_READ)).toBe(total);
  });

  test('a line of 64 MB is read, once', () => {
    const file = Buffer.alloc((64 << 20) + 5, 'x');
    file.write('\nend\n', 64 << 20);
    const records = api.readSplits('TextInputFormat', { file }).flat();
    expect(records.map(([key, value]) => [key.get(), value.getLength()])).toEqual([
      [0, 64 << 20],
      [(64 << 20) + 1, 3],
    ]);
  });

  test('LineReader serves a reader of your own', () => {
    const file = new Path(inMemory({ file: 'one\r\nthree\n' }), 'file');
    const reader = new api.lib.LineReader(file.getFileSystem(confWith()).open(file), confWith());
    const line = new Text();
    expect([reader.readLine(line), `${line}`, reader.readLine(line, 2), `${line}`, reader.readLine(line)]).toEqual([
      5,
      'one',
      6,
      'th',
      0,
    ]);
  });
});

test('after dropped lines, the old API gives the true offset and the new one that of the first dropped', () => {
  const files = { file: `abc\n${'x'.repeat(19)}\ndef\n` };
  expect(oldApi.read('TextInputFormat', files, { [MAX_LENGTH]: 10 })[1]).toEqual(['24', 'def']);
  expect(newApi.read('TextInputFormat', files, { [MAX_LENGTH]: 10 })[1]).toEqual(['4', 'def']);
});

test('a line past the limit is refused', () => {
  const endless = { read: (target, offset, length) => target.fill(120, offset, offset + length) && length, close() {} };
  const read = () => new oldApi.lib.LineReader(endless).readLine(new Text());
  expect(read).toThrow(
    new IOException('A line is longer than the limit of 256 MB. Is the file text, and is its delimiter right?'),
  );
});
