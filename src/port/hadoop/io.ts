import type { ClassTable, Row } from '../../java-source/tables.js';
import { classesOf, nested } from './table.js';

const hadoop = classesOf('dualmr');

const RAW = 'byte[], int, int';
const RAW_COMPARE = `int compare(${RAW}, ${RAW}) => $this.compareRaw($0, $1, $2, $3, $4, $5)`;
const VALUE_ROWS = ['boolean equals(Object?)', 'int hashCode()', 'String toString()'];

/** A Writable of the library, with its nested comparator. The variable-length ones have none. */
function writable(name: string, rows: readonly Row[]): ClassTable[] {
  return [
    hadoop(`class io.${name} implements WritableComparable<${name}>`, [...rows, ...VALUE_ROWS]),
    ...(name.startsWith('V')
      ? []
      : [hadoop(`class io.${name}.Comparator extends WritableComparator`, ['new()'], nested(`${name}.Comparator`))]),
  ];
}

function scalar(name: string, type: string, getter = `${type} get()`): ClassTable[] {
  return writable(name, ['new()', `new(${type})`, getter, `void set(${type})`]);
}

/** `org.apache.hadoop.io`, and the two interfaces of `java.io` that Writables are written through. */
export const ioTables: readonly ClassTable[] = [
  {
    java: 'interface java.io.DataInput',
    module: 'dualmr',
    rows: [
      'boolean readBoolean()',
      'byte readByte()',
      'int readUnsignedByte()',
      'short readShort()',
      'int readUnsignedShort()',
      'char readChar() => @java:toChar($this.readChar())',
      'int readInt()',
      'long readLong() => BigInt($this.readExactLong())',
      'float readFloat()',
      'double readDouble()',
      'String readUTF()',
      'String? readLine()',
      'void readFully(byte[])',
      `void readFully(${RAW})`,
      'int skipBytes(int)',
    ],
  },
  {
    java: 'interface java.io.DataOutput',
    module: 'dualmr',
    rows: [
      'void write(int)',
      'void write(byte[])',
      `void write(${RAW})`,
      'void writeBoolean(boolean)',
      'void writeByte(int)',
      'void writeShort(int)',
      'void writeChar(int)',
      'void writeInt(int)',
      'void writeLong(long*)',
      'void writeFloat(float)',
      'void writeDouble(double)',
      'void writeBytes(String)',
      'void writeChars(String)',
      'void writeUTF(String)',
    ],
  },
  hadoop('class io.DataInputBuffer implements DataInput', [
    'new()',
    'void reset(byte[], int)',
    `void reset(${RAW})`,
    'byte[] getData()',
    'int getPosition()',
    'int getLength()',
  ]),
  hadoop('class io.DataOutputBuffer implements DataOutput', [
    'new()',
    'new(int)',
    'byte[] getData()',
    'int getLength()',
    'DataOutputBuffer reset()',
  ]),

  hadoop('interface io.Writable', ['void write(DataOutput)', 'void readFields(DataInput)']),
  hadoop('interface io.WritableComparable<T> extends Writable, Comparable<T>', ['int compareTo(T)']),
  ...writable('Text', [
    'new()',
    'new(String)',
    'new(Text)',
    'new(byte[])',
    'void set(String)',
    'void set(Text)',
    'void set(byte[])',
    `void set(${RAW})`,
    `void append(${RAW})`,
    'void clear()',
    'int getLength()',
    'int getTextLength() => $this.toString().length',
    'byte[] getBytes()',
    'byte[] copyBytes()',
    'int charAt(int)',
    'int find(String)',
    'int find(String, int)',
    `int compareTo(${RAW}) => $this.compareTo(new @Text($0.subarray($1).subarray(0, $2)))`,
    'static String readString(DataInput)',
    'static void writeString(DataOutput, String)',
    'static String decode(byte[])',
    `static String decode(${RAW})`,
  ]),
  ...writable('BytesWritable', [
    'new()',
    'new(byte[])',
    'new(byte[], int)',
    'byte[] getBytes()',
    'byte[] copyBytes()',
    'int getLength()',
    'int getSize() => $this.getLength()',
    'void setSize(int)',
    'void set(BytesWritable)',
    `void set(${RAW})`,
  ]),
  ...writable('NullWritable', ['static NullWritable get()']),
  ...scalar('BooleanWritable', 'boolean'),
  ...scalar('ByteWritable', 'byte'),
  ...scalar('ShortWritable', 'short'),
  ...scalar('IntWritable', 'int'),
  ...scalar('VIntWritable', 'int'),
  ...scalar('LongWritable', 'long*', 'long get() => $this.getBigInt()'),
  ...scalar('VLongWritable', 'long*', 'long get() => $this.getBigInt()'),
  ...scalar('FloatWritable', 'float'),
  ...scalar('DoubleWritable', 'double'),
  hadoop(
    'class io.LongWritable.DecreasingComparator extends WritableComparator',
    ['new()'],
    nested('LongWritable.DecreasingComparator'),
  ),

  hadoop('interface io.RawComparator<T> extends Comparator<T>', ['int compare(T, T)', RAW_COMPARE]),
  hadoop(
    'class io.WritableComparator implements RawComparator<Object>, Configurable',
    [
      'new()',
      'new(Class<?>)',
      'new(Class<?>, boolean)',
      'new(Class<?>, Configuration?, boolean) => new @WritableComparator($0, $2)',
      'int compare(WritableComparable, WritableComparable)',
      'int compare(Object, Object)',
      RAW_COMPARE,
      'WritableComparable newKey()',
      'Class<WritableComparable> getKeyClass()',
      'static void define(Class<?>, WritableComparator)',
      'static WritableComparator get(Class<?>)',
      `static int compareBytes(${RAW}, ${RAW})`,
      'static int hashBytes(byte[], int)',
      `static int hashBytes(${RAW})`,
      'static int readUnsignedShort(byte[], int)',
      'static int readInt(byte[], int)',
      'static long readLong(byte[], int) => BigInt($this.readExactLong($0, $1))',
      'static float readFloat(byte[], int)',
      'static double readDouble(byte[], int)',
      'static int readVInt(byte[], int)',
      'static long readVLong(byte[], int) => BigInt($this.readVLong($0, $1))',
    ],
    // Java's class is raw: it compares keys of any class.
    { type: '@WritableComparator<any>', value: '@WritableComparator' },
  ),
];
