import type { ClassTable, Row } from '../../java-source/tables.js';
import { classesOf, nested } from './table.js';

const hadoop = classesOf('dualmr');

const WRITER = 'FileSystem, Configuration, Path, Class<?>, Class<?>';
const PRIMITIVES = ['boolean', 'byte', 'char', 'short', 'int', 'long', 'float', 'double'];
const CODECS = ['DefaultCodec', 'DeflateCodec', 'GzipCodec', 'BZip2Codec', 'SnappyCodec', 'Lz4Codec', 'ZStandardCodec'];

/** Hadoop's maps are `java.util.Map`s. dualmr's are not, and give arrays for their views. */
function mapRows(key: string): Row[] {
  const entry = `Map.Entry<${key}, Writable>`;
  return [
    'new()',
    'int size()',
    'boolean isEmpty()',
    `Writable? get(${key})`,
    `Writable getOrDefault(${key}, Writable) => ((map, key, fallback) => map.get(key) ?? fallback)($this, $0, $1)`,
    `boolean containsKey(${key})`,
    'boolean containsValue(Writable)',
    `Writable? put(${key}, Writable)`,
    `void putAll(Map<${key}, Writable>) => $this.putAll([...$0.entrySet()].map((entry) => [entry.getKey(), entry.getValue()]))`,
    `Writable? remove(${key})`,
    'void clear()',
    `Set<${key}>~ keySet()`,
    'Collection<Writable>~ values()',
    `Set<${entry}>~ entrySet() => $this.entrySet() as unknown as @java:MapEntry<${key === 'K' ? 'any' : '@Writable'}, @Writable>[]`,
    `void forEach(BiConsumer<${key}, Writable>) => ((map, action: (key: any, value: @Writable) => void) => { for (const [key, value] of map) action(key, value); })($this, $0)`,
    'boolean equals(Object?)',
    'int hashCode()',
    'String toString()',
  ];
}

/** Writables that hold others, SequenceFiles and codecs. */
export const containerTables: readonly ClassTable[] = [
  hadoop('class io.ArrayWritable implements Writable', [
    'new(Class<?>) => new @ArrayWritable($0 as @Class<@Writable>)',
    'new(Class<?>, Writable[]) => new @ArrayWritable($0 as @Class<@Writable>, $1)',
    'new(String[])',
    'Class<?> getValueClass()',
    'Writable[] get()',
    'void set(Writable[])',
    'Object toArray()',
    'String[] toStrings()',
    'String toString()',
  ]),
  classesOf('dualmr/java')('class io.ArrayPrimitiveWritable implements Writable', [
    'new()',
    'Object get()',
    ...PRIMITIVES.flatMap((type) => [
      `new(${type}[]) => new @ArrayPrimitiveWritable('${type}', $0)`,
      `void set(${type}[]) => $this.set('${type}', $0)`,
    ]),
  ]),
  hadoop('class io.MapWritable implements Writable', [
    'new(MapWritable)',
    'void putAll(MapWritable)',
    ...mapRows('Writable'),
  ]),
  hadoop('class io.SortedMapWritable<K> implements Writable', ['K firstKey()', 'K lastKey()', ...mapRows('K')], {
    type: '@SortedMapWritable<any>',
    value: '@SortedMapWritable',
  }),
  hadoop('class io.TwoDArrayWritable implements Writable', [
    'new(Class<?>) => new @TwoDArrayWritable($0 as @Class<@Writable>)',
    'new(Class<?>, Writable[][]) => new @TwoDArrayWritable($0 as @Class<@Writable>, $1)',
    'Writable[][] get()',
    'void set(Writable[][])',
    'Object toArray()',
  ]),
  hadoop('class io.GenericWritable implements Writable', [
    'new()',
    'Writable? get()',
    'void set(Writable)',
    'Class<Writable>[] getTypes()',
    'String toString()',
  ]),
  hadoop('class io.IOUtils', [
    'static void copyBytes(InputStream, OutputStream, int)',
    'static void copyBytes(InputStream, OutputStream, int, boolean)',
    'static void copyBytes(InputStream, OutputStream, Configuration)',
    'static void copyBytes(InputStream, OutputStream, Configuration, boolean)',
    'static void readFully(InputStream, byte[], int, int)',
    'static void closeStream(java.io.Closeable?)',
    'static void closeStreams(java.io.Closeable...)',
  ]),
  hadoop('class io.WritableUtils', [
    'static void writeVInt(DataOutput, int)',
    'static int readVInt(DataInput)',
    'static void writeVLong(DataOutput, long*)',
    'static long readVLong(DataInput) => BigInt($this.readExactVLong($0))',
    'static int getVIntSize(long*)',
    'static int decodeVIntSize(byte)',
    'static void writeString(DataOutput, String?)',
    'static String readString(DataInput) => $this.readString($0)!',
    'static void writeStringArray(DataOutput, String[])',
    'static String[] readStringArray(DataInput) => $this.readStringArray($0) as string[]',
    'static <E> void writeEnum(DataOutput, Enum<E>) => @Text.writeString($0, $raw1.name())',
    'static <E> E readEnum(DataInput, Class<E>) => ((name, type: any) => @java:enumNamed<any>(type, name))(@Text.readString($0), $raw1)',
    'static void skipFully(DataInput, int)',
    'static <T> T clone(T, Configuration?)',
    'static void cloneInto(Writable, Writable)',
    'static byte[] toByteArray(Writable...)',
  ]),

  hadoop(
    'class io.SequenceFile',
    [
      `static SequenceFile.Writer createWriter(${WRITER}) => $this.createWriter<@Writable, @Writable>($0, $1, $2, $3, $4)`,
      `static SequenceFile.Writer createWriter(${WRITER}, SequenceFile.CompressionType) => $this.createWriter<@Writable, @Writable>($0, $1, $2, $3, $4, $5)`,
      `static SequenceFile.Writer createWriter(${WRITER}, SequenceFile.CompressionType, CompressionCodec?) => $this.createWriter<@Writable, @Writable>($0, $1, $2, $3, $4, $5, $6)`,
      'static SequenceFile.Writer createWriter(Configuration, SequenceFile.Writer.Option...)',
    ],
    nested('SequenceFile', 'never'),
  ),
  hadoop(
    'class io.SequenceFile.CompressionType',
    ['NONE', 'RECORD', 'BLOCK'].map((name) => `static SequenceFile.CompressionType ${name}`),
    nested('CompressionType', '@CompressionType'),
  ),
  hadoop('interface io.SequenceFile.Writer.Option', [], { type: '@SequenceFile.WriterOption' }),
  hadoop('interface io.SequenceFile.Reader.Option', [], { type: '@SequenceFile.ReaderOption' }),
  hadoop(
    'class io.SequenceFile.Writer implements java.io.Closeable',
    [
      `new(${WRITER}) => new $this<@Writable, @Writable>($0, $1, $2, $3, $4)`,
      'static SequenceFile.Writer.Option file(Path)',
      'static SequenceFile.Writer.Option keyClass(Class<?>)',
      'static SequenceFile.Writer.Option valueClass(Class<?>)',
      'static SequenceFile.Writer.Option compression(SequenceFile.CompressionType)',
      'static SequenceFile.Writer.Option compression(SequenceFile.CompressionType, CompressionCodec?)',
      'void append(Writable, Writable)',
      'void append(Object, Object) => $this.append($0 as @Writable, $1 as @Writable)',
      'void sync()',
      'long~ getLength()',
      'void close()',
    ],
    nested('SequenceFile.Writer', '@SequenceFile.Writer'),
  ),
  hadoop(
    'class io.SequenceFile.Reader implements java.io.Closeable',
    [
      'new(FileSystem, Path, Configuration)',
      'new(Configuration, SequenceFile.Reader.Option)',
      'static SequenceFile.Reader.Option file(Path)',
      'boolean next(Writable)',
      'boolean next(Writable, Writable)',
      'void getCurrentValue(Writable)',
      'Class<?> getKeyClass()',
      'Class<?> getValueClass()',
      'String getKeyClassName()',
      'String getValueClassName()',
      'long~ getPosition()',
      'void seek(long~)',
      'void sync(long~)',
      'boolean syncSeen()',
      'void close()',
    ],
    nested('SequenceFile.Reader', '@SequenceFile.Reader'),
  ),

  hadoop(
    'interface io.compress.CompressionCodec',
    [
      'String getDefaultExtension()',
      'CompressionInputStream createInputStream(InputStream)',
      'CompressionOutputStream createOutputStream(OutputStream)',
    ],
    { value: '@CompressionCodec' },
  ),
  hadoop('class io.compress.CompressionInputStream extends InputStream', [], { type: '@DataInputStream' }),
  hadoop('class io.compress.CompressionOutputStream extends OutputStream', [], { type: '@DataOutputStream' }),
  ...CODECS.map((codec) => hadoop(`class io.compress.${codec} implements CompressionCodec`, ['new()'])),
  hadoop('class io.compress.CompressionCodecFactory', [
    'new(Configuration)',
    'CompressionCodec? getCodec(Path)',
    'CompressionCodec? getCodecByName(String)',
    'static String removeSuffix(String, String)',
  ]),
];
