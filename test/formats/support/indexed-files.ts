// dualmr's side of the comparison of MapFiles, joins and the rarer Writables. The other is fixtures/java/IndexedFiles.java.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as io from 'dualmr';
import { confWith, oldApi } from './apis.js';
import { classes, FIXTURES, onBothApis } from './cases.js';
import { CODECS, writeRecords } from './samples.js';

const { EnumSetWritable, IntWritable, MapFile, ObjectWritable, Path, Text } = io;
const STRINGS = ['', 'fig', 'nul\0é松', '🌲 and 🌳'];
const COMPRESS = 'mapreduce.output.fileoutputformat.compress';

export class Colour {
  static javaName = 'IndexedFiles$Colour';
  static values = () => ['RED', 'GREEN', 'BLUE'];
}

export class Reading extends io.VersionedWritable {
  static javaName = 'IndexedFiles$Reading';
  degrees = 0;
  getVersion = () => 3;
  write(output) {
    super.write(output);
    output.writeInt(this.degrees);
  }
  readFields(input) {
    super.readFields(input);
    this.degrees = input.readInt();
  }
  toString = () => `${this.degrees}°`;
}

// A reader finds a class by its name once the class has been mentioned, as a job's exports are.
for (const cls of [Colour, Reading]) confWith().setClass('mentioned', cls);

const key = (i) => new Text(`k${`${i}`.padStart(6, '0')}`);

export function writeIndexed(count, folder) {
  const conf = confWith({ 'io.seqfile.compress.blocksize': count * 5, 'io.map.index.interval': 7 });
  const fileSystem = io.FileSystem.getLocal(conf);
  const writeMap = (records, name, type, codec) => {
    const writer = new MapFile.Writer(conf, fileSystem, join(folder, 'maps', name), Text, IntWritable, type, codec);
    for (let i = 0; i < records; i++) writer.append(key(3 * i + 1), new IntWritable(i));
    writer.close();
  };
  writeMap(count, 'NONE', 'NONE');
  writeMap(0, 'empty', 'NONE');
  for (const [name, Codec] of Object.entries(CODECS)) {
    writeMap(Math.min(count, 20), `RECORD-${name}`, 'RECORD', new Codec());
    writeMap(count, `BLOCK-${name}`, 'BLOCK', new Codec());
  }
  for (const name of ['NONE', 'BLOCK-gzip']) {
    cpSync(join(folder, 'maps', name, 'data'), join(folder, `maps/fixed-${name}/data`));
    MapFile.fix(fileSystem, new Path(folder, `maps/fixed-${name}`), Text, IntWritable, false, conf);
  }
  for (const writer of [
    new io.ArrayFile.Writer(conf, fileSystem, join(folder, 'array'), Text, 'NONE'),
    new io.SetFile.Writer(conf, fileSystem, join(folder, 'set'), Text, 'NONE'),
  ]) {
    for (let i = 0; i < 20; i++) writer.append(key(i));
    writer.close();
  }
  for (const [name, values] of Object.entries(writables())) {
    const records = values.map((value) => [new IntWritable(value.compareTo ? value.hashCode() : 0), value]);
    writeRecords(new Path(folder, `writables/${name}.seq`), records, conf, 'NONE');
  }
}

export const ARRAYS = [
  ['[[I', [[1, 2], []]],
  ['[Ljava.lang.String;', ['a', null]],
  ['[Lorg.apache.hadoop.io.Text;', [new Text('b')]],
  ['[B', Uint8Array.of(1, 255)],
];

function writables() {
  const reading = Object.assign(new Reading(), { degrees: -4 });
  const primitives = {
    int: -7,
    long: -(2n ** 63n),
    char: 'é',
    float: 0.1,
    double: 2,
    boolean: true,
    byte: -1,
    short: 300,
  };
  const typed = [
    ...['fig', 7, 2n ** 60n, new io.DoubleWritable(2), new io.FloatWritable(0.1), new io.ByteWritable(-1), true],
    ...[Uint8Array.of(0, 255), [1, 'a', []], new Map().set(10, 'x').set(9, 1.5)],
  ];
  const arrays = new io.DataOutputBuffer();
  for (const [type, array] of ARRAYS) ObjectWritable.writeObject(arrays, array, type);
  const conf = confWith();
  io.DefaultStringifier.store(conf, new Text(STRINGS[3]), 'one');
  io.DefaultStringifier.storeArray(conf, [new IntWritable(1), new IntWritable(-1)], 'many');
  return {
    utf8: STRINGS.map((string) => new io.UTF8(string)),
    md5: STRINGS.map((string) => io.MD5Hash.digest(string)),
    versioned: [reading],
    objects: [
      ...[[new Text('fig')], [reading], [STRINGS[3]], ['org.apache.hadoop.io.Writable', new IntWritable(7)]],
      ...[[Text, null], [Colour, 'GREEN'], ...Object.entries(primitives)],
    ].map((given) => new ObjectWritable(...given)),
    'enum-sets': [['BLUE', 'RED'], []].map((names) => new EnumSetWritable(new Set(names), Colour)),
    typed: typed.map((value) => {
      const writable = new io.TypedBytesWritable();
      writable.setValue(value);
      return writable;
    }),
    arrays: [new io.BytesWritable(arrays.getData())],
    stringified: [new Text(conf.get('one')), new Text(conf.get('many'))],
  };
}

/** What lookups find in each MapFile of a folder, in the layout of Hadoop's side. */
export function lookUp(maps) {
  const found = readdirSync(maps).map((name) => {
    const reader = new MapFile.Reader(new Path(maps, name), confWith());
    const last = key(0);
    reader.finalKey(last);
    let text = `${reader.midKey()} ${last}\n`;
    const span = Number(`${last}`.slice(1)) + 3;
    for (let i = 0; i < 40; i++) {
      const [wanted, value, next] = [
        key(i < 3 ? span - 1 - i : ((i - 3) * 7919) % span),
        new IntWritable(-1),
        new Text(),
      ];
      text += `${wanted} ${reader.get(wanted, value)} ${reader.getClosest(wanted, value)} ${value}`;
      text += reader.next(next, value) ? ` ${next}` : ' end';
      text += name.includes('NONE') ? ` ${reader.getClosest(wanted, value, true)}\n` : '\n';
    }
    reader.close();
    return [name, text];
  });
  return Object.fromEntries(found);
}

/** Jobs that join, filter, partition and index, over Hadoop's samples and the tables in `fixtures/input/join`. */
export function indexedCasesOver(samples) {
  const data = `${samples}/maps/NONE/data`;
  const pairs = { in: data, from: 'SequenceFileInputFormat', ...classes('Text', 'IntWritable') };
  const cases = onBothApis((api) => {
    const { CompositeInputFormat, KeyValueTextInputFormat, SequenceFileInputFormat, SequenceFileInputFilter } = api.lib;
    const [a, b, c] = [...'abc'].map((name) =>
      CompositeInputFormat.compose(KeyValueTextInputFormat, `${FIXTURES}/input/join/${name}/*`),
    );
    const joined = (expression, more) => ({
      in: data,
      from: 'CompositeInputFormat',
      'mapred.join.expr': expression,
      ...more,
    });
    const maps = ['BLOCK-gzip', 'RECORD-lz4'].map((name) => `${samples}/maps/${name}/data`);
    const filtered = (filter, more) => ({
      in: data,
      from: 'SequenceFileInputFilter',
      'sequencefile.filter.class': `${SequenceFileInputFilter.javaName}$${filter}`,
      ...more,
    });
    const partitioned = (partitioner, more) => ({
      ...pairs,
      'mapreduce.job.reduces': 3,
      [api === oldApi ? 'mapred.partitioner.class' : 'mapreduce.job.partitioner.class']: api.lib[partitioner]?.javaName,
      ...more,
    });
    const indexed = { ...pairs, to: 'MapFileOutputFormat', 'mapreduce.job.reduces': 2 };
    return {
      inner: joined(`inner(${a},${b},${c})`),
      outer: joined(`outer(${a},${b},${c})`),
      override: joined(`override(${a},${b},${c})`),
      nested: joined(`outer( inner(${a}, ${b}), ${c} )`),
      tuples: joined(CompositeInputFormat.compose('outer', SequenceFileInputFormat, ...maps), {
        to: 'SequenceFileOutputFormat',
        'mapreduce.job.output.key.class': Text.javaName,
        'mapreduce.job.output.value.class': api.lib.TupleWritable.javaName,
      }),
      regex: filtered('RegexFilter', { 'sequencefile.filter.regex': 'k\\d*[37]' }),
      percent: filtered('PercentFilter', { 'sequencefile.filter.frequency': 7, 'mapreduce.job.maps': 1 }),
      md5: filtered('MD5Filter', { 'sequencefile.filter.frequency': 3 }),
      'binary-partitioner': partitioned('BinaryPartitioner', {
        'mapred.binary.partitioner.left.offset': -3,
        'mapred.binary.partitioner.right.offset': -2,
      }),
      'rehash-partitioner': partitioned('RehashPartitioner'),
      'binary-out': {
        in: data,
        from: 'SequenceFileAsBinaryInputFormat',
        to: 'SequenceFileAsBinaryOutputFormat',
        'mapred.seqbinary.output.key.class': Text.javaName,
        'mapred.seqbinary.output.value.class': IntWritable.javaName,
      },
      'map-files': indexed,
      'record-map-files': { ...indexed, in: maps[1], [COMPRESS]: true },
    };
  });
  // Hadoop's old API has no RehashPartitioner.
  return cases.filter(({ name }) => name !== 'old-rehash-partitioner');
}

/** Without the indexes of compressed data, whose positions depend on the compressor, and those of fix, whose compression differs. */
export function comparable(files) {
  return Object.fromEntries(
    Object.entries(files).filter(([name]) => !/(RECORD|BLOCK|record-|fixed-).*\/index$/.test(name)),
  );
}
