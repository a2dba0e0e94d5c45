import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  BytesWritable,
  ClassNotFoundException,
  DefaultCodec,
  FileInputFormatCounter,
  GzipCodec,
  IntWritable,
  IOException,
  LongWritable,
  NullWritable,
  Path,
  SequenceFile,
  Text,
} from 'dualmr';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../core/support/files.js';
import { apis, confWith, inMemory, newApi } from './support/apis.js';
import { CODECS, damage, runs, sequenceFile } from './support/bytes.js';

const { Reader, Writer, CompressionType } = SequenceFile;
const SMALL_BLOCKS = { 'io.seqfile.compress.blocksize': 60 };
const LAYOUTS = [
  { compression: 'NONE' },
  ...['RECORD', 'BLOCK'].flatMap((compression) => CODECS.map((Codec) => ({ compression, codec: new Codec() }))),
].map((layout) => ({
  ...layout,
  syncInterval: 50,
  title: `${layout.compression} ${layout.codec?.constructor.name ?? ''}`,
}));

const recordsOf = (count) =>
  Array.from({ length: count }, (_, index) => [new IntWritable(index), new Text('v'.repeat(index % 9))]);
const strings = (records) => Array.from(records, (record) => record.map(String));
const open = (file) => new Reader(confWith(), Reader.file(new Path(inMemory({ file }), 'file')));

test('a driver writes a file and reads it back', () => {
  const [conf, path] = [confWith(), new Path(folderWith(), 'counts.seq')];
  const writer = SequenceFile.createWriter(
    conf,
    Writer.file(path),
    Writer.keyClass(Text),
    Writer.valueClass(IntWritable),
    Writer.compression(CompressionType.BLOCK, new GzipCodec()),
  );
  writer.append(new Text('apples'), new IntWritable(3));
  writer.close();

  const reader = new SequenceFile.Reader(conf, Reader.file(path));
  const lines = Array.from(reader, ([key, value]) => `${key}: ${value}`);
  reader.close();
  expect(lines).toEqual(['apples: 3']);
  expect([reader.getKeyClass(), reader.getValueClassName(), reader.isBlockCompressed()]).toEqual([
    Text,
    IntWritable.javaName,
    true,
  ]);
});

test("Hadoop's positional forms work, with its defaults for compression", () => {
  const [conf, path] = [confWith(), new Path(folderWith(), 'file')];
  const fileSystem = path.getFileSystem(conf);
  const typeOf = (writer) => {
    writer.append(new Text('k'), NullWritable.get());
    writer.close();
    const [reader, key] = [new Reader(fileSystem, path, conf), new Text()];
    expect([reader.next(key), `${key}`, reader.next(key)]).toEqual([true, 'k', false]);
    reader.close();
    return [reader.getCompressionType(), reader.getCompressionCodec()?.constructor];
  };
  expect(typeOf(SequenceFile.createWriter(fileSystem, conf, path, Text, NullWritable))).toEqual([
    'RECORD',
    DefaultCodec,
  ]);
  expect(typeOf(new Writer(fileSystem, conf, path, Text, NullWritable))).toEqual(['NONE', undefined]);
  expect(fileSystem.getFileStatus(path).getLen()).toBeGreaterThan(0);
});

test('metadata, seek and sync', () => {
  const metadata = new SequenceFile.Metadata();
  metadata.set(new Text('made by'), new Text('a test'));
  const reader = open(sequenceFile(recordsOf(20), { metadata, syncInterval: 50 }));
  const [key, value] = [new IntWritable(), new Text()];
  expect([`${reader.getMetadata().get(new Text('made by'))}`, reader.getMetadata().get('other')]).toEqual([
    'a test',
    null,
  ]);
  reader.next(key);
  const second = reader.getPosition();
  reader.sync(second);
  expect([reader.next(key), key.get() > 1, reader.syncSeen()]).toEqual([true, true, true]);
  reader.seek(second);
  expect([reader.next(key), key.get(), `${reader.getCurrentValue(value)}`, reader.syncSeen()]).toEqual([
    true,
    1,
    'v',
    false,
  ]);
  reader.sync(1e6);
  expect(reader.next(key)).toBe(false);
});

test('records of another class are refused, both ways', () => {
  expect(() => sequenceFile([...recordsOf(1), [new LongWritable(), new Text()]])).toThrow(
    /wrong key class: .*LongWritable is not .*IntWritable/,
  );
  expect(() => sequenceFile([...recordsOf(1), [new IntWritable(), null]])).toThrow(
    /wrong value class: null .*\n.*NullWritable/,
  );
  expect(() => open(sequenceFile(recordsOf(1))).next(new Text())).toThrow(
    /wrong key class: .*Text is not .*IntWritable/,
  );
});

test('a custom Writable is known by its javaName, and must read all that it wrote', () => {
  class Lopsided {
    static javaName = 'com.example.Lopsided';
    write = (output) => output.writeLong(1);
    readFields(input) {
      input.readInt();
    }
  }
  const file = sequenceFile([[new Text(), new Lopsided()]]);
  expect(() => [...open(file)]).toThrow(/holds no valid Lopsided at byte \d+. It left 4 bytes unread/);
  const foreign = Buffer.from(file.toString('latin1').replace('Lopsided', 'Stranger'), 'latin1');
  expect(() => [...open(foreign)]).toThrow(/static javaName = "com.example.Stranger"/);
  expect(newApi.read('SequenceFileAsBinaryInputFormat', { foreign })).toEqual([['00', '00 00 00 00 00 00 00 01']]);
});

test('what is no SequenceFile is named', () => {
  expect(() => open('plain text')).toThrow(/in\/file is not a SequenceFile. It does not start with "SEQ"/);
  expect(() => open('')).toThrow(/is not a SequenceFile. It is empty/);
});

test.each(LAYOUTS)('a false length allocates nothing: $title', (layout) => {
  const header = sequenceFile([], { ...layout, keyClass: IntWritable, valueClass: Text });
  const sync = Buffer.concat([Buffer.alloc(4, 0xff), header.subarray(-16)]);
  const lie = layout.compression === 'BLOCK' ? [...sync, 1, 0x8c, 0x0f, 0, 0, 0] : [0x0f, 0, 0, 0, 0, 0, 0, 4];
  const reader = open(Buffer.concat([header, Buffer.from(lie), Buffer.alloc(8 << 20)]));
  const before = process.memoryUsage().arrayBuffers;
  expect(() => [...reader]).toThrow(
    /damaged or cut short at byte \d+. It announces 251658240 bytes where 8388608 are left/,
  );
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(1 << 20);
});

test.each(LAYOUTS)('a file that is cut inside a record is an error: $title', (layout) => {
  const file = sequenceFile(recordsOf(8), layout, SMALL_BLOCKS);
  for (let lost = 1; lost < 12; lost++)
    expect(() => [...open(file.subarray(0, -lost))]).toThrow(/in\/file is damaged or cut short/);
});

test.each(LAYOUTS)('damage gives records or a clear error: $title', (layout) => {
  const random = sequenceFile(recordsOf(30), layout, SMALL_BLOCKS);
  const sync = sequenceFile([], { ...layout, keyClass: IntWritable, valueClass: Text }).length - 16;
  // A fixed sync mark makes the runs repeat.
  const intact = Buffer.from(
    random
      .toString('latin1')
      .split(random.toString('latin1', sync, sync + 16))
      .join('sixteen of bytes'),
    'latin1',
  );
  const property = fc.property(damage, (spoil) => {
    try {
      expect([...open(spoil(intact))].length).toBeLessThan(64);
    } catch (error) {
      if (!(error instanceof IOException || error instanceof ClassNotFoundException)) throw error;
      expect(error.message).toContain('/in/file');
    }
  });
  fc.assert(property, runs(250));
});

describe.each(apis)('$name API', (api) => {
  const { FileSplit, SequenceFileOutputFormat } = api.lib;

  test('splits of any size give each record once', () => {
    const property = fc.property(
      fc.constantFrom(...LAYOUTS),
      fc.nat(25),
      fc.integer({ min: 5, max: 200 }),
      (layout, count, size) => {
        const file = sequenceFile(
          recordsOf(count),
          { ...layout, keyClass: IntWritable, valueClass: Text },
          SMALL_BLOCKS,
        );
        const [path, conf] = [new Path(inMemory({ file }), 'file'), confWith()];
        const records = [];
        for (let start = 0; start < file.length; start += size) {
          records.push(
            ...api.records(
              'SequenceFileInputFormat',
              new FileSplit(path, start, Math.min(size, file.length - start)),
              conf,
            ),
          );
        }
        expect(strings(records)).toEqual(strings(recordsOf(count)));
      },
    );
    fc.assert(property, runs(150));
  });

  test.each(['NONE', 'RECORD', 'BLOCK'])("one job's %s output is another's input", async (type) => {
    const lines = Array.from({ length: 3000 }, (_, index) => `${Math.sin(index)} `.repeat(5));
    const first = await api.run({ data: lines.join('\n') }, (job) => {
      api.setOutput(job, SequenceFileOutputFormat);
      SequenceFileOutputFormat.setOutputCompressionType(job, type);
    });
    const file = readFileSync(join(first.output, api.part(0)));
    expect(open(file).getCompressionType()).toBe(type);
    const second = await api.run({ file }, (job) => api.setInput(job, api.lib.SequenceFileInputFormat), {
      'fs.local.block.size': 1,
    });
    expect(Object.keys(second.files).length - 1).toBe(Math.ceil(file.length / SequenceFile.SYNC_INTERVAL - 0.1));
    expect(
      Object.values(second.files)
        .join('')
        .match(/(?<=\t).*/g),
    ).toEqual(lines);
    expect(second.counter(FileInputFormatCounter.BYTES_READ)).toBe(file.length);
  });

  test("output of a class that is not the job's fails with the cure", async () => {
    const job = await api.run({ data: 'x' }, (job) => {
      api.setOutput(job, SequenceFileOutputFormat);
      job.setOutputKeyClass(Text);
    });
    expect(job.failure).toContain('setOutputKeyClass(LongWritable)');
  });

  test('records can be read as text, from many files in a split, and from MapFile folders', () => {
    const file = sequenceFile([[new IntWritable(7), new BytesWritable(Uint8Array.of(1, 255))]]);
    const [[[key, value]]] = api.readSplits('SequenceFileAsTextInputFormat', { file });
    expect([key, value].map((text) => text instanceof Text && `${text}`)).toEqual(['7', '01 ff']);
    expect(
      api.readSplits('CombineSequenceFileInputFormat', { a: file, b: file }).map((records) => records.length),
    ).toEqual([2]);
    expect(api.read('SequenceFileInputFormat', { 'part-0/data': file, 'part-0/index': file })).toEqual([
      ['7', '01 ff'],
    ]);
  });
});
