import type { ClassTable } from '../../java-source/tables.js';
import { classesOf, nested } from './table.js';

const hadoop = classesOf('dualmr');

const KEY = 'WritableComparable';
const TYPE = 'SequenceFile.CompressionType';
const OPTION = 'SequenceFile.Writer.Option';
const FOLDER = 'Configuration, FileSystem, String';
const WRITER = 'new $this<any, @Writable>($0, $1, $2, $3, $4';
const READER = 'new $this<any, any>';
const ENTRY = `static <K, V> Writable? getEntry(MapFile.Reader[], Partitioner<K, V>, K, V) => $this.getEntry<any, any>($0, $1, $2, $3)`;

const inMapFile = (path: string, types: string): Partial<ClassTable> => nested(path, `@${path}<${types}>`);

/** MapFile, its two special cases, and its output formats. */
export const mapFileTables: readonly ClassTable[] = [
  hadoop(
    'class io.MapFile',
    [
      'static String DATA_FILE_NAME',
      'static String INDEX_FILE_NAME',
      'static long~ fix(FileSystem, Path, Class<?>, Class<?>, boolean, Configuration)',
      'static void rename(FileSystem, String, String)',
      'static void delete(FileSystem, String)',
    ],
    nested('MapFile', 'never'),
  ),
  hadoop(`interface io.MapFile.Writer.Option extends ${OPTION}`, [], { type: '@MapFile.WriterOption' }),
  hadoop('interface io.MapFile.Reader.Option', [], { type: '@MapFile.ReaderOption' }),
  hadoop(
    'class io.MapFile.Writer implements java.io.Closeable',
    [
      `new(Configuration, Path, ${OPTION}...)`,
      ...['Class<?>', 'WritableComparator'].flatMap((keys) => [
        `new(${FOLDER}, ${keys}, Class<?>) => ${WRITER})`,
        `new(${FOLDER}, ${keys}, Class<?>, ${TYPE}) => ${WRITER}, $5)`,
        `new(${FOLDER}, ${keys}, Class<?>, ${TYPE}, Progressable?) => ${WRITER}, $5)`,
        `new(${FOLDER}, ${keys}, Class<?>, ${TYPE}, CompressionCodec?, Progressable?) => ${WRITER}, $5, $6)`,
      ]),
      'static MapFile.Writer.Option keyClass(Class<?>)',
      'static MapFile.Writer.Option comparator(WritableComparator)',
      `static ${OPTION} valueClass(Class<?>)`,
      `static ${OPTION} compression(${TYPE})`,
      `static ${OPTION} compression(${TYPE}, CompressionCodec?)`,
      `static ${OPTION} progressable(Progressable?) => ({})`,
      'static void setIndexInterval(Configuration, int)',
      'void setIndexInterval(int)',
      'int getIndexInterval()',
      `void append(${KEY}, Writable)`,
      'void close()',
    ],
    inMapFile('MapFile.Writer', 'any, any'),
  ),
  hadoop(
    'class io.MapFile.Reader implements java.io.Closeable',
    [
      `new(Path, Configuration) => ${READER}($0, $1)`,
      `new(Path, Configuration, MapFile.Reader.Option) => ${READER}($0, $1, $2)`,
      `new(FileSystem, String, Configuration) => ${READER}($0, $1, $2)`,
      'static MapFile.Reader.Option comparator(WritableComparator)',
      'Class<?> getKeyClass()',
      'Class<?> getValueClass()',
      `Writable? get(${KEY}, Writable)`,
      `${KEY}? getClosest(${KEY}, Writable)`,
      `${KEY}? getClosest(${KEY}, Writable, boolean)`,
      `boolean seek(${KEY})`,
      `boolean next(${KEY}, Writable)`,
      `${KEY}? midKey()`,
      `void finalKey(${KEY})`,
      'void reset()',
      'void close()',
    ],
    inMapFile('MapFile.Reader', 'any, any'),
  ),

  hadoop('class io.ArrayFile', [], nested('ArrayFile', 'never')),
  hadoop(
    'class io.ArrayFile.Writer implements java.io.Closeable',
    [
      `new(${FOLDER}, Class<?>) => new $this<@Writable>($0, $1, $2, $3)`,
      `new(${FOLDER}, Class<?>, ${TYPE}, Progressable?) => new $this<@Writable>($0, $1, $2, $3, $4)`,
      'void append(Writable)',
      'void close()',
    ],
    inMapFile('ArrayFile.Writer', '@Writable'),
  ),
  hadoop(
    'class io.ArrayFile.Reader implements java.io.Closeable',
    [
      'new(FileSystem, String, Configuration)',
      'Writable? get(long~, Writable)',
      'Writable? next(Writable)',
      'void seek(long~)',
      'long~ key()',
      'void close()',
    ],
    inMapFile('ArrayFile.Reader', '@Writable'),
  ),
  hadoop('class io.SetFile', [], nested('SetFile', 'never')),
  hadoop(
    'class io.SetFile.Writer implements java.io.Closeable',
    [
      ...['Class<?>', 'WritableComparator'].map(
        (keys) => `new(${FOLDER}, ${keys}, ${TYPE}) => new $this<any>($0, $1, $2, $3, $4)`,
      ),
      `void append(${KEY})`,
      'void close()',
    ],
    inMapFile('SetFile.Writer', 'any'),
  ),
  hadoop(
    'class io.SetFile.Reader implements java.io.Closeable',
    ['new(FileSystem, String, Configuration)', `boolean seek(${KEY})`, `boolean next(${KEY})`, 'void close()'],
    inMapFile('SetFile.Reader', 'any'),
  ),

  classesOf('dualmr/mapred')(`class mapred.MapFileOutputFormat extends FileOutputFormat<${KEY}, Writable>`, [
    'new()',
    'static MapFile.Reader[] getReaders(FileSystem?, Path, Configuration)',
    ENTRY,
  ]),
  classesOf('dualmr/mapreduce')(
    `class mapreduce.lib.output.MapFileOutputFormat extends FileOutputFormat<${KEY}, Writable>`,
    ['new()', 'static MapFile.Reader[] getReaders(Path, Configuration)', ENTRY],
  ),
];
