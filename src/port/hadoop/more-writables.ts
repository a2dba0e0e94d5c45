import type { ClassTable } from '../../java-source/tables.js';
import { classesOf, nested } from './table.js';

const hadoop = classesOf('dualmr');

const VALUE_ROWS = ['boolean equals(Object?)', 'int hashCode()', 'String toString()'];

/** What `readFields` leaves is a plain Set. It becomes an EnumSet in place, so that changes to it are written. */
const AS_ENUM_SET = `((held: @EnumSetWritable<any>): any => {
  const constants = held.get();
  if (!(constants instanceof Set)) return constants;
  const set = @java:EnumSet.noneOf<any>(held.getElementType()!);
  for (const constant of constants) set.add(constant);
  held.set(set);
  return set;
})($this)`;

/** Digests, the old string type, versions, and the Writables that name their content's class. */
export const moreWritableTables: readonly ClassTable[] = [
  hadoop('class io.MD5Hash implements WritableComparable<MD5Hash>', [
    'new()',
    'new(String)',
    'new(byte[])',
    'static int MD5_LEN = 16',
    'static MD5Hash digest(String)',
    'static MD5Hash digest(UTF8)',
    'static MD5Hash digest(byte[])',
    'static MD5Hash digest(byte[], int, int)',
    'static MD5Hash read(DataInput)',
    'void set(MD5Hash)',
    'void setDigest(String)',
    'byte[] getDigest()',
    'long halfDigest()',
    'int quarterDigest()',
    ...VALUE_ROWS,
  ]),
  hadoop('class io.UTF8 implements WritableComparable<UTF8>', [
    'new()',
    'new(String)',
    'new(UTF8)',
    'static byte[] getBytes(String)',
    'static String fromBytes(byte[])',
    'static String readString(DataInput)',
    'static int writeString(DataOutput, String)',
    'static void skip(DataInput)',
    'void set(String)',
    'void set(UTF8)',
    'byte[] getBytes()',
    'int getLength()',
    ...VALUE_ROWS,
  ]),
  ...['MD5Hash', 'UTF8'].map((name) =>
    hadoop(`class io.${name}.Comparator extends WritableComparator`, ['new()'], nested(`${name}.Comparator`)),
  ),
  hadoop('class io.BinaryComparable implements Comparable<BinaryComparable>', [
    'new()',
    'byte[] getBytes()',
    'int getLength()',
    'int compareTo(BinaryComparable)',
    'boolean equals(Object?)',
    'int hashCode()',
  ]),
  hadoop('class io.DefaultStringifier', [
    'static void store(Configuration, Writable, String)',
    'static void storeArray(Configuration, Writable[], String)',
    'static <T> T load(Configuration, String, Class<T>)',
    'static <T> T[] loadArray(Configuration, String, Class<T>)',
  ]),
  hadoop('class io.VersionedWritable implements Writable', [
    'new()',
    'byte getVersion()',
    'void write(DataOutput)',
    'void readFields(DataInput)',
  ]),
  hadoop('class io.VersionMismatchException extends IOException', ['new(byte, byte)']),
  hadoop('class io.ObjectWritable implements Writable, Configurable', [
    'new()',
    'new(Object)',
    'new(Class<?>, Object?)',
    'Object? get()',
    'void set(Object)',
    'Configuration? getConf()',
    'static void writeObject(DataOutput, Object?, Class<?>, Configuration?)',
    'static Object? readObject(DataInput, Configuration?)',
    'String toString()',
  ]),
  hadoop(
    'class io.EnumSetWritable<E> implements Writable, Iterable<E>',
    [
      'new(EnumSet<E>) => new @EnumSetWritable<any>($0)',
      'new(EnumSet<E>?, Class<E>?) => new @EnumSetWritable<any>($0, $1 as never)',
      'void set(EnumSet<E>?, Class<E>?) => $this.set($0, $1 as never)',
      `EnumSet<E>? get() => ${AS_ENUM_SET}`,
      'boolean add(E)',
      'boolean contains(Object?)',
      'int size()',
      'boolean isEmpty() => $this.size() === 0',
      'boolean equals(Object?)',
      'String toString()',
    ],
    { type: '@EnumSetWritable<any>', value: '@EnumSetWritable' },
  ),
];
