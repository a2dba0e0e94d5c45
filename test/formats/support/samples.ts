// dualmr's side of the comparison with Hadoop. The other is fixtures/java/Formats.java.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as io from 'dualmr';
import { listOutput } from '../../../scripts/hadoop/output.js';
import { confWith } from './apis.js';
import { compress } from './bytes.js';

const { IntWritable, Path, SequenceFile, Text, WritableUtils } = io;
export const CODECS = {
  default: io.DefaultCodec,
  gzip: io.GzipCodec,
  snappy: io.SnappyCodec,
  lz4: io.Lz4Codec,
  bzip2: io.BZip2Codec,
  zstandard: io.ZStandardCodec,
};

class Words extends io.ArrayWritable {
  static javaName = 'Formats$Words';
  constructor(words = []) {
    super(
      Text,
      words.map((word) => new Text(word)),
    );
  }
}
// Naming a class in a Configuration lets readers find it by its javaName.
confWith().setClass('words', Words);

function mapRecord(size) {
  const values = [
    new io.DoubleWritable(0.5),
    new Words(['one', '']),
    new io.BooleanWritable(true),
    new io.BytesWritable(Uint8Array.of(1, 255)),
    new io.FloatWritable(2),
    new io.LongWritable(-3),
    new io.MapWritable(),
    io.NullWritable.get(),
    new io.VIntWritable(300),
    new io.VLongWritable(2 ** 40),
    new io.ShortWritable(7),
  ];
  const map = new io.MapWritable();
  for (let i = 0; i < size; i++) map.put(i % 3 === 0 ? new IntWritable(i * 40503) : new Text(`k${i}`), values[i % 11]);
  const key = new io.DataOutputBuffer();
  WritableUtils.writeStringArray(key, ['é', null]);
  WritableUtils.writeVLong(key, -1000 * size);
  return [new io.BytesWritable(key.getData()), map];
}

function otherRecords() {
  const sorted = new io.SortedMapWritable();
  for (const key of 'bca') sorted.put(new Text(key), new io.DoubleWritable(key.charCodeAt(0)));
  const outer = new io.MapWritable();
  outer.put(io.NullWritable.get(), sorted);
  const either = new (class extends io.GenericWritable {
    getTypes = () => [IntWritable, Text];
  })();
  either.set(new Text('right'));
  const grid = new io.TwoDArrayWritable(Text, [[new Text('x'), new Text('y')], []]);
  const splits = ['', 'a,,b,,', 'a\\,b,c\\\\,d', ','].map((text) => {
    const plain = io.StringUtils.split(text, ',');
    return [
      new Text(`${io.StringUtils.split(text).join('|')} ${plain.length} ${plain.join('|')}`),
      new io.BytesWritable(),
    ];
  });
  return [
    [new Text(`${either} ${outer.hashCode()}`), new io.BytesWritable(WritableUtils.toByteArray(outer, either, grid))],
    ...splits,
  ];
}

export function writeRecords(file, records, conf, compression, codec) {
  const metadata = new SequenceFile.Metadata();
  metadata.set('purpose', 'sample');
  metadata.set('language', 'español');
  const [keyClass, valueClass] = records[0].map((field) => field.constructor);
  const writer = SequenceFile.createWriter(conf, { file, keyClass, valueClass, compression, codec, metadata });
  for (const record of records) writer.append(...record);
  writer.close();
}

/** A file in each format and codec that dualmr writes. */
export function writeSamples(count, folder) {
  mkdirSync(folder, { recursive: true });
  const lines = Array.from({ length: count }, (_, i) => `línea ${(i * 7919) % 10007} ${'ab'.repeat(i % 23)}`);
  const records = lines.map((line, i) => [new IntWritable(i), new Text(line)]);
  const conf = confWith({ 'io.seqfile.compress.blocksize': count * 15 });
  const write = (name, records, ...how) => writeRecords(new Path(folder, name), records, conf, ...how);
  write('NONE.seq', records, 'NONE');
  write('maps.seq', [0, 5, 12, 13, 40].map(mapRecord), 'NONE');
  write('others.seq', otherRecords(), 'NONE');
  writeFileSync(join(folder, 'repetitive.bz2'), compress(io.BZip2Codec, 'again and again\n'.repeat(2000)));
  for (const [name, Codec] of Object.entries(CODECS)) {
    write(`RECORD-${name}.seq`, records.slice(0, 200), 'RECORD', new Codec());
    write(`BLOCK-${name}.seq`, records, 'BLOCK', new Codec());
    const suffix = new Codec().getDefaultExtension();
    writeFileSync(join(folder, `empty${suffix}`), compress(Codec, ''));
    writeFileSync(join(folder, `text${suffix}`), compress(Codec, `${lines.join('\n')}\n`));
  }
}

const byName = (folder, read) => Object.fromEntries(listOutput(folder).map((name) => [name, read(join(folder, name))]));

/** Each file under a folder as dualmr's readers give it, in the layout of Hadoop's dump. */
export function dump(folder) {
  const conf = confWith();
  return byName(folder, (file) => {
    const path = new Path(file);
    const codec = new io.CompressionCodecFactory(conf).getCodec(path);
    if (!codec)
      return readFileSync(file, 'latin1').startsWith('SEQ') ? recordsOf(path, conf) : readFileSync(file, 'utf8');
    const input = codec.createInputStream(path.getFileSystem(conf).open(path));
    const text = Text.decode(input.readAllBytes());
    input.close();
    return text;
  });
}

function recordsOf(path, conf) {
  const reader = new SequenceFile.Reader(conf, SequenceFile.Reader.file(path));
  const codec = reader.getCompressionCodec()?.constructor.javaName ?? '-';
  let text = `${reader.getKeyClassName()} ${reader.getValueClassName()} ${reader.getCompressionType()} ${codec} ${reader.getMetadata().get('language')}\n`;
  for (const [key, value] of reader)
    text += `${reader.syncSeen() && !reader.isBlockCompressed() ? 'sync ' : ''}${key}\t${value}\n`;
  reader.close();
  return text;
}

/** The bytes of the files that are not compressed, with each SequenceFile's random sync mark blanked. */
export function plainBytes(folder) {
  const conf = confWith();
  const files = byName(folder, (file) => {
    const bytes = readFileSync(file, 'latin1');
    if (new io.CompressionCodecFactory(conf).getCodec(new Path(file))) return undefined;
    if (!bytes.startsWith('SEQ')) return bytes;
    const reader = new SequenceFile.Reader(conf, SequenceFile.Reader.file(new Path(file)));
    const sync = bytes.slice(reader.getPosition() - 16, reader.getPosition());
    reader.close();
    return reader.isCompressed() ? undefined : bytes.replaceAll(sync, '(sync)');
  });
  return Object.fromEntries(Object.entries(files).filter(([, bytes]) => bytes !== undefined));
}
