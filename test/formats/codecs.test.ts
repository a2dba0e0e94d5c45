import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, gunzipSync, gzipSync, inflateSync } from 'node:zlib';
import {
  CompressionCodec,
  CompressionCodecFactory,
  DataInputStream,
  DefaultCodec,
  FileOutputFormatCounter,
  GzipCodec,
  IntWritable,
  IOException,
  Lz4Codec,
  Path,
  SnappyCodec,
  ZStandardCodec,
} from 'dualmr';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { streamOfBytes } from '../../src/io/streams/streams.js';
import { apis, confWith, newApi } from './support/apis.js';
import { CODECS, compress, damage, runs, sequenceFile } from './support/bytes.js';

const suffixOf = (Codec) => new Codec().getDefaultExtension();
const numbered = (count) => Array.from({ length: count }, (_, index) => `line ${(index * 7919) % 10_007}`);

describe.each(apis)('$name API', (api) => {
  const { FileOutputFormat } = api.lib;
  const values = (name, file) => api.read('TextInputFormat', { [name]: file }).map(([, value]) => value);

  test.each(CODECS)('a job writes %o and reads it back', async (Codec) => {
    const lines = numbered(40_000);
    const job = await api.run({ data: lines.join('\n') }, (job) => {
      job.setMapperClass(api.mapper((_offset, line, { emit }) => emit(line, null)));
      FileOutputFormat.setOutputCompressorClass(job, Codec);
    });
    const name = api.part(0) + suffixOf(Codec);
    expect(Object.keys(job.files)).toEqual(['_SUCCESS', name]);
    const file = readFileSync(join(job.output, name));
    expect(job.counter(FileOutputFormatCounter.BYTES_WRITTEN)).toBe(file.length);
    const splits = api.readSplits('TextInputFormat', { [name]: file }, { 'fs.local.block.size': 1000 });
    expect(splits.flat().map(([, line]) => `${line}`)).toEqual(lines);
  });

  test('compression with no codec named is zlib, and an empty part is valid', async () => {
    const job = await api.run({ a: 'x', b: '' }, (job) => FileOutputFormat.setCompressOutput(job, true));
    const parts = [0, 1].map(
      (number) => `${inflateSync(readFileSync(join(job.output, `${api.part(number)}.deflate`)))}`,
    );
    expect(parts).toEqual(['0\tx\n', '']);
  });

  test('the suffix chooses the codec in either case, and offsets count plain bytes', () => {
    expect(api.read('TextInputFormat', { 'LOG.GZ': gzipSync('abc\nd') })).toEqual([
      ['0', 'abc'],
      ['4', 'd'],
    ]);
  });

  describe.each(CODECS)('%o', (Codec) => {
    const name = `file${suffixOf(Codec)}`;
    const [first, second] = [compress(Codec, 'a\nb'), compress(Codec, 'c\nd\n')];
    const refusal = new RegExp(`/in/${name} is damaged, cut short, or not what the suffix`);

    test('members are read as one stream, and a line may span two', () => {
      const empty = compress(Codec, '');
      expect(values(name, Buffer.concat([first, empty, second]))).toEqual(['a', 'bc', 'd']);
    });

    test('a file of no bytes has no records', () => {
      expect(values(name, '')).toEqual([]);
    });

    test('a file that is cut anywhere, followed by junk, or plain text is an error that names it', () => {
      for (let length = 1; length < second.length; length++)
        expect(() => values(name, second.subarray(0, length))).toThrow(refusal);
      expect(() => values(name, Buffer.concat([second, Buffer.from('junk')]))).toThrow(refusal);
      expect(() => values(name, 'plain text\nunder the wrong name\n')).toThrow(refusal);
    });
  });

  test('zeros after a gzip member do not hide what follows', () => {
    expect(() => values('file.gz', Buffer.concat([gzipSync('a\n'), Buffer.alloc(8), gzipSync('b\n')]))).toThrow(
      /is damaged/,
    );
    expect(() => values('file.gz', Buffer.concat([gzipSync('a\n'), Buffer.alloc(8)]))).toThrow(/is damaged/);
  });

  test('compressed or binary content under another name is an error that says what it is', () => {
    expect(() => values('file', gzipSync('a'))).toThrow(/file is not text but gzip data/);
    expect(() => values('file.gz', gzipSync(gzipSync('a')))).toThrow(/file.gz is not text but gzip data/);
    expect(() => values('file.bz2', gzipSync('a'))).toThrow(/suffix .bz2 says \(it starts as gzip data\)/);
    expect(() => values('file.gz', deflateSync('a'))).toThrow(/suffix .gz says/);
    expect(() => values('file.zstd', Buffer.from('28b52ffd0458', 'hex'))).toThrow(/not text but Zstandard data/);
    expect(() => values('file.lz4', Buffer.from('04224d186440a70100008061', 'hex'))).toThrow(
      /the lz4 program's framing/,
    );
    expect(() => values('file', sequenceFile([[new IntWritable(), new IntWritable()]]))).toThrow(
      /Read it with SequenceFileInputFormat/,
    );
  });
});

test('a gzip member that ends at the edge of a read buffer is followed by the next', () => {
  // Stored blocks add 23 bytes, and the reader takes 10 bytes and then 32 KB at a time.
  for (const length of [32_767, 32_768, 32_769, 32_777, 32_778, 32_779]) {
    const file = Buffer.concat([gzipSync('x'.repeat(length - 23), { level: 0 }), gzipSync('\ny')]);
    expect(newApi.read('TextInputFormat', { 'file.gz': file }).map(([, line]) => line.length)).toEqual([
      length - 23,
      1,
    ]);
  }
});

test('Zstandard streams that overlap, fail or are left early do not disturb the next', () => {
  const text = numbered(50_000).join('\n');
  const file = compress(ZStandardCodec, text);
  const open = (bytes) => new ZStandardCodec().createInputStream(streamOfBytes(bytes));
  const rest = (stream) => `${Buffer.from(stream.readAllBytes())}`;
  expect(rest(open(file))).toBe(text);
  const [early, late, left] = [open(file), open(file), open(file)];
  for (const stream of [early, late, left]) stream.readByte();
  left.close();
  expect(() => rest(open(file.subarray(0, -9)))).toThrow(IOException);
  expect([rest(early), rest(open(file)), rest(late)]).toEqual([text.slice(1), text, text.slice(1)]);
  expect(compress(ZStandardCodec, text)).toEqual(file);
});

test('memory does not grow with the Zstandard files that one task goes through', () => {
  const file = compress(ZStandardCodec, Buffer.alloc(2 << 20));
  const room = new Uint8Array(3 << 20);
  const before = process.memoryUsage.rss();
  for (let count = 0; count < 200; count++) {
    const stream = new ZStandardCodec().createInputStream(streamOfBytes(file));
    while (stream.read(room, 0, room.length) >= 0);
  }
  expect(process.memoryUsage.rss() - before).toBeLessThan(250 << 20);
});

test('a Zstandard window over the limit is named', () => {
  // What zstd 1.5 makes of "a\n" from a pipe, with --long and with --long=31.
  const read = (window) =>
    newApi.read('TextInputFormat', { 'file.zst': Buffer.from(`28b52ffd04${window}110000610a55c8cc1e`, 'hex') });
  expect(read('88')).toEqual([['0', 'a']]);
  expect(() => read('a8')).toThrow(/window of 2048 MB is over the limit of 128 MB/);
});

test('gzip output is one member that any reader takes', () => {
  const text = numbered(50_000).join('\n');
  expect(`${gunzipSync(compress(GzipCodec, text))}`).toBe(text);
});

test('decompression is streamed', () => {
  const member = gzipSync(Buffer.alloc(1 << 20));
  let served = 0;
  const endless = {
    read(target, offset) {
      target.set(member, offset);
      served++;
      return member.length;
    },
    close() {},
  };
  new GzipCodec().createInputStream(endless).readFully(new Uint8Array(3 << 20));
  expect(served).toBeLessThan(10);
});

test.each(CODECS)('damaged %o data gives a clear error, or its content if there is a checksum', (Codec) => {
  const lines = numbered(60);
  const intact = compress(Codec, lines.join('\n'));
  const name = `file${suffixOf(Codec)}`;
  const property = fc.property(damage, (spoil) => {
    const file = spoil(intact);
    let read;
    try {
      read = newApi.readSplits('TextInputFormat', { [name]: file }).flat();
    } catch (error) {
      expect(error).toBeInstanceOf(IOException);
      expect(error.message).toContain(`/in/${name} is damaged`);
      return;
    }
    if (file.length > 0 && ![SnappyCodec, Lz4Codec, ZStandardCodec].includes(Codec))
      expect(read.map(([, line]) => `${line}`)).toEqual(lines);
  });
  fc.assert(property, runs(300));
});

test('the factory finds codecs by suffix and by name, and those of the job too', () => {
  class Shouting extends CompressionCodec {
    getDefaultExtension = () => '.loud';
    createInputStream(source) {
      const read = (target, offset, length) => {
        const count = source.read(target, offset, length);
        for (let at = offset; at < offset + count; at++) target[at] |= 0x20;
        return count;
      };
      return new DataInputStream({ read, close: () => source.close() });
    }
  }
  const conf = confWith();
  conf.setClass('io.compression.codecs', Shouting);
  const factory = new CompressionCodecFactory(conf);
  expect(factory.getCodec(new Path('a.deflate')).constructor).toBe(DefaultCodec);
  expect(factory.getCodec(new Path('gz'))).toBeNull();
  expect(['gzip', 'GzipCodec', GzipCodec.javaName].map((name) => factory.getCodecByName(name).constructor)).toEqual(
    Array(3).fill(GzipCodec),
  );
  expect(CompressionCodecFactory.removeSuffix('a.gz', '.gz')).toBe('a');
  expect(
    newApi.read('TextInputFormat', { 'a.loud': 'HEY' }, { 'io.compression.codecs': conf.get('io.compression.codecs') }),
  ).toEqual([['0', 'hey']]);
});
