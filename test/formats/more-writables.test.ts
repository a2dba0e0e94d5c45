import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as io from 'dualmr';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { confWith, oldApi } from './support/apis.js';
import { damage, runs } from './support/bytes.js';
import { FIXTURES } from './support/cases.js';
import { ARRAYS, Colour, Reading } from './support/indexed-files.js';

const { EnumSetWritable, MD5Hash, ObjectWritable, Text, TypedBytesWritable, UTF8, WritableUtils } = io;
const clone = (writable) => WritableUtils.clone(writable);

function inputOf(bytes) {
  const input = new io.DataInputBuffer();
  input.reset(Uint8Array.from(bytes));
  return input;
}

test('a UTF8 keeps any string, also with lone surrogates, and refuses one that Hadoop would cut short', () => {
  const strings = fc
    .array(fc.constantFrom('a', '\0', 'é', '\ud7ff', '\ud83c', '\udf32', '\ufffd'))
    .map((units) => units.join(''));
  fc.assert(
    fc.property(strings, (string) => `${clone(new UTF8(string))}` === string),
    runs(100),
  );
  expect(UTF8.fromBytes(Buffer.from('🌲'))).toBe('🌲');
  expect(() => UTF8.fromBytes(Uint8Array.of(0xed, 0xa0))).toThrow('not UTF-8');
  expect(new UTF8('x'.repeat(65_535)).getLength()).toBe(65_535);
  expect(() => new UTF8('é'.repeat(40_000))).toThrow('Use a Text');
});

test('an MD5Hash is a digest, in hex or bytes', () => {
  const hash = MD5Hash.digest(Buffer.from('-abc-'), 1, 3);
  expect([`${hash}`, hash.halfDigest()]).toEqual([
    '900150983cd24fb0d6963f7d28e17f72',
    BigInt.asIntN(64, 0x900150983cd24fb0n),
  ]);
  expect(new MD5Hash(`${hash}`.toUpperCase()).equals(clone(hash))).toBe(true);
  for (const given of ['abc', new Uint8Array(3)]) expect(() => new MD5Hash(given)).toThrow('MD5Hash.digest');
});

test.each([
  [UTF8, (text) => new UTF8(text)],
  [MD5Hash, (text) => MD5Hash.digest(text)],
  [TypedBytesWritable, (text) => new TypedBytesWritable(Buffer.from(text))],
])('%o keys come through the shuffle in their own order', async (keyClass, keyOf) => {
  const words = ['b', 'ab', '', 'é', 'a', 'abcde', 'abcdd', '🌲'];
  const prepare = (job) => {
    job.setMapperClass(oldApi.mapper((_, line, { emit }) => emit(keyOf(`${line}`), line)));
    job.setMapOutputKeyClass(keyClass);
    job.setReducerClass(
      class extends oldApi.lib.MapReduceBase {
        reduce = (_key, values, output) => output.collect(null, values.next());
      },
    );
  };
  const { files } = await oldApi.run({ a: `${words.join('\n')}\n` }, prepare, { 'mapreduce.job.reduces': 1 });
  expect(files['part-00000']).toBe(`${words.toSorted((a, b) => keyOf(a).compareTo(keyOf(b))).join('\n')}\n`);
});

test('a record of another version is refused in the words of Hadoop', () => {
  const read = () => new Reading().readFields(inputOf([2, 0, 0, 0, 1]));
  expect(read).toThrow(io.VersionMismatchException);
  expect(read).toThrow('Expecting v3, found v2');
});

test('an ObjectWritable gives back arrays, and wants the type of a number', () => {
  for (const [type, array] of ARRAYS) {
    const copy = clone(new ObjectWritable(type, array));
    expect([copy.getDeclaredClass(), `${copy.get()}`]).toEqual([type, `${array}`]);
  }
  expect(clone(new ObjectWritable(new Text('a'))).getDeclaredClass()).toBe(Text);
  expect(() => new ObjectWritable(7)).toThrow("new ObjectWritable('int', 7)");
});

test("an EnumSetWritable has its enum's order and only its constants", () => {
  const colours = new EnumSetWritable(new Set(['BLUE']), Colour);
  expect([colours.add('RED'), colours.add('RED'), colours.size(), [...clone(colours)]]).toEqual([
    true,
    false,
    2,
    ['RED', 'BLUE'],
  ]);
  expect(`${clone(new EnumSetWritable(null, Colour))}`).toBe('(null)');
  expect(() => clone(new EnumSetWritable(new Set(['PINK']), Colour))).toThrow('has no constant PINK');
});

test('typed bytes give back any value', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(
        fc.string(),
        fc.double(),
        fc.integer(),
        fc.boolean(),
        fc.uint8Array(),
        fc.bigInt({ min: -(2n ** 63n), max: 2n ** 62n }),
      ),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.array(fc.tuple(fc.string(), tie('value')), { maxLength: 3 }).map((entries) => new Map(entries)),
    ),
  }));
  const check = (given) => {
    const typed = new TypedBytesWritable();
    typed.setValue(given);
    expect(clone(typed).getValue()).toEqual(given);
  };
  fc.assert(fc.property(value, check), runs(100));
  expect(new TypedBytesWritable(Uint8Array.of(2, 1)).getType()).toBe('BOOL');
  expect(() => `${new TypedBytesWritable(new Uint8Array(1000).fill(9))}`).toThrow('nested more than 500 deep');
});

test('a Configuration holds Writables', () => {
  const conf = confWith();
  io.DefaultStringifier.storeArray(conf, [new Text('a'), new Text()], 'many');
  io.DefaultStringifier.store(conf, new Text('é'), 'one');
  expect(io.DefaultStringifier.loadArray(conf, 'many', Text).map(String)).toEqual(['a', '']);
  expect(`${io.DefaultStringifier.load(conf, 'one', Text)}`).toBe('é');
});

test.each(['utf8', 'objects', 'enum-sets', 'typed'])(
  'damage to %s.seq gives records or an error that names it',
  (name) => {
    const whole = readFileSync(join(FIXTURES, `indexed/writables/${name}.seq`));
    const check = (edit) => {
      try {
        oldApi.read('SequenceFileAsTextInputFormat', { file: edit(whole) });
      } catch (error) {
        expect(error.message).toContain('in/file');
      }
    };
    fc.assert(fc.property(damage, check), runs(100));
  },
);
