import type { ClassTable, Row } from '../../java-source/tables.js';

// Avro's generic records and the Hadoop bindings of Avro and Parquet. The objects are those of java/avro, and dualmr's
// formats convert them at the edge of the job.

const MAPRED = 'dualmr/mapred';
const MAPREDUCE = 'dualmr/mapreduce';
const HADOOP = 'org.apache.hadoop';

const avro = (header: string, rows: readonly Row[], more: Partial<ClassTable> = {}): ClassTable => ({
  java: header.replace(/^\w+ /, '$&org.apache.'),
  rows,
  ...more,
});

/** A class of `dualmr/java` under another name. */
const named = (name: string, parameters: string = ''): Partial<ClassTable> => ({
  type: `@${name}${parameters}`,
  value: `@${name}`,
});

const TYPES = 'RECORD ENUM ARRAY MAP UNION FIXED STRING BYTES INT LONG FLOAT DOUBLE BOOLEAN NULL'.split(' ');
const PARSE = ['String', 'java.io.File', 'java.io.InputStream'].map((source) => `Schema parse(${source})`);
const OBJECT = ['boolean equals(Object)', 'int hashCode()', 'String toString()'];

const generic: readonly ClassTable[] = [
  avro('class avro.AvroRuntimeException extends RuntimeException', ['new(String)']),
  avro('class avro.Schema', [
    ...PARSE.map((row) => `static ${row}`),
    'static Schema create(Schema.Type)',
    'static Schema createArray(Schema)',
    'static Schema createMap(Schema)',
    'static Schema createUnion(List<Schema>)',
    'static Schema createUnion(Schema...) => $this.createUnion($0)',
    'Schema.Type getType()',
    'String getName()',
    'String getFullName()',
    'List<Schema.Field> getFields()',
    'Schema.Field? getField(String)',
    'List<Schema> getTypes()',
    'Schema getElementType()',
    'Schema getValueType()',
    'List<String> getEnumSymbols()',
    ...OBJECT,
  ]),
  // A parser is the class itself, so it does not remember the names of earlier schemas.
  avro('class avro.Schema.Parser', ['new() => @Schema', ...PARSE], { type: 'typeof @Schema' }),
  avro(
    'enum avro.Schema.Type',
    TYPES.map((name) => `static Schema.Type ${name}`),
    named('SchemaType'),
  ),
  avro('class avro.Schema.Field', ['String name()', 'int pos()', 'Schema schema()'], named('SchemaField')),
  avro('class avro.util.Utf8 implements CharSequence, Comparable<Utf8>', [
    'new()',
    'new(String)',
    'new(Utf8)',
    'new(byte[])',
    'Utf8 set(String)',
    'Utf8 set(Utf8)',
    'byte[] getBytes()',
    'int getByteLength() => $this.getBytes().length',
    'int compareTo(Utf8)',
    ...OBJECT,
  ]),
  avro('class avro.generic.GenericData', []),
  avro('class avro.reflect.ReflectData extends GenericData', []),
  avro(
    'interface avro.generic.IndexedRecord',
    ['Schema getSchema()', 'Object? get(int)', 'void put(int, Object?)'],
    named('GenericRecord'),
  ),
  avro(
    'interface avro.generic.GenericRecord extends IndexedRecord',
    ['Object? get(String)', 'void put(String, Object?)', 'boolean hasField(String)'],
    named('GenericRecord'),
  ),
  avro(
    'class avro.generic.GenericData.Record implements GenericRecord',
    ['new(Schema)', ...OBJECT],
    named('GenericRecord'),
  ),
  avro(
    'class avro.generic.GenericData.EnumSymbol',
    ['new(Schema, String)', 'Schema getSchema()', ...OBJECT],
    named('EnumSymbol'),
  ),
  avro(
    'class avro.generic.GenericData.Fixed',
    ['new(Schema)', 'new(Schema, byte[])', 'byte[] bytes()', ...OBJECT],
    named('Fixed'),
  ),
];

/** dualmr takes a schema as its text. */
function schemaSetter(job: string, name: string): string {
  return `static void ${name}(${job}, Schema) => $this.${name}(@java:withAvroModel($0), $1.toString())`;
}

function schemaSettings(job: string, names: string[]): Row[] {
  return [
    ...names.map((name) => schemaSetter(job, `set${name}Schema`)),
    ...names.map(
      (name) => `static Schema? get${name}Schema(Configuration) => @java:schemaOfSetting($this.get${name}Schema($0))`,
    ),
    `static void setDataModelClass(${job}, Class<?>) => @java:setDataModelClass($0, $1 as never)`,
  ];
}

const wrappers: readonly ClassTable[] = [
  avro(
    'class avro.mapred.AvroWrapper<T>',
    ['new()', 'new(T?)', 'T datum()', 'void datum(T?)', 'boolean equals(Object)', 'String toString()'],
    { module: MAPRED },
  ),
  ...['AvroKey', 'AvroValue'].map((name) =>
    avro(`class avro.mapred.${name}<T> extends AvroWrapper<T>`, ['new()', 'new(T?)'], { module: MAPREDUCE }),
  ),
];

const COMPONENT = `extends Configured implements JobConfigurable, java.io.Closeable`;
const LIFE_CYCLE = ['new()', 'void configure(JobConf)', 'void close()'];

const oldApi: readonly ClassTable[] = [
  avro(
    'class avro.mapred.AvroJob',
    [
      ...schemaSettings('JobConf', ['Input', 'MapOutput', 'Output']),
      ...['Mapper', 'Combiner', 'Reducer'].map(
        (role) =>
          `static void set${role}Class(JobConf, Class<?>) => $this.set${role}Class(@java:withAvroModel($0), $1 as never)`,
      ),
      'static void setOutputCodec(JobConf, String)',
      ...['String', 'long*', 'byte[]'].map((type) => `static void setOutputMeta(JobConf, String, ${type})`),
    ],
    { module: MAPRED, type: 'never', value: '@AvroJob' },
  ),
  avro(
    'class avro.mapred.Pair<K, V>',
    [
      'new(K, V)',
      'new(K, Schema, V, Schema) => new $this$T($0, $2)',
      'K key() => $this.key',
      'V value() => $this.value',
      'void set(K, V) => void Object.assign($this, { key: $0, value: $1 })',
      'static Schema getPairSchema(Schema, Schema) => @java:Schema.parse($this.getPairSchema($0.toString(), $1.toString()))',
    ],
    named('GenericPair', '<$0, $1>'),
  ),
  avro('interface avro.mapred.AvroCollector<T>', ['void collect(T)'], { module: MAPRED }),
  avro(
    `class avro.mapred.AvroMapper<IN, OUT> ${COMPONENT}`,
    [...LIFE_CYCLE, 'void map(IN, AvroCollector<OUT>, Reporter)'],
    { module: MAPRED },
  ),
  avro(
    `class avro.mapred.AvroReducer<K, V, OUT> ${COMPONENT}`,
    [...LIFE_CYCLE, 'void reduce(K, Iterable<V>, AvroCollector<OUT>, Reporter)'],
    { module: MAPRED },
  ),
  avro(
    `class avro.mapred.AvroInputFormat<T> extends ${HADOOP}.mapred.FileInputFormat<AvroWrapper<T>, NullWritable>`,
    ['new()'],
    named('GenericInputFormat', '<$0>'),
  ),
  avro(
    `class avro.mapred.AvroUtf8InputFormat extends ${HADOOP}.mapred.FileInputFormat<AvroWrapper<Utf8>, NullWritable>`,
    [],
    { module: MAPRED },
  ),
  avro(
    `class avro.mapred.AvroOutputFormat<T> extends ${HADOOP}.mapred.FileOutputFormat<AvroWrapper<T>, NullWritable>`,
    ['new()', 'static void setDeflateLevel(JobConf, int)', 'static void setSyncInterval(JobConf, int)'],
    { module: MAPRED },
  ),
];

const JOB = `${HADOOP}.mapreduce.Job`;
const INPUT = `extends ${HADOOP}.mapreduce.lib.input.FileInputFormat`;
const OUTPUT = `extends ${HADOOP}.mapreduce.lib.output.FileOutputFormat`;
const CODECS = ['UNCOMPRESSED', 'SNAPPY', 'GZIP', 'ZSTD', 'LZ4', 'LZ4_RAW', 'BROTLI'];

const newApi: readonly ClassTable[] = [
  avro(
    'class avro.mapreduce.AvroJob',
    [
      'static String CONF_OUTPUT_CODEC',
      ...schemaSettings(
        JOB,
        ['Input', 'MapOutput', 'Output'].flatMap((stage) => [`${stage}Key`, `${stage}Value`]),
      ),
    ],
    { module: MAPREDUCE, type: 'never', value: '@AvroJob' },
  ),
  avro(
    `class avro.mapreduce.AvroKeyInputFormat<T> ${INPUT}<AvroKey<T>, NullWritable>`,
    ['new()'],
    named('GenericKeyInputFormat', '<$0>'),
  ),
  avro(
    `class avro.mapreduce.AvroKeyValueInputFormat<K, V> ${INPUT}<AvroKey<K>, AvroValue<V>>`,
    ['new()'],
    named('GenericKeyValueInputFormat', '<$0, $1>'),
  ),
  avro(`class avro.mapreduce.AvroKeyOutputFormat<T> ${OUTPUT}<AvroKey<T>, NullWritable>`, ['new()'], {
    module: MAPREDUCE,
  }),
  avro(`class avro.mapreduce.AvroKeyValueOutputFormat<K, V> ${OUTPUT}<K, V>`, ['new()'], { module: MAPREDUCE }),
  avro(
    `class parquet.avro.AvroParquetInputFormat<T> ${INPUT}<Void, T>`,
    ['new()', schemaSetter(JOB, 'setRequestedProjection'), schemaSetter(JOB, 'setAvroReadSchema')],
    named('GenericParquetInputFormat', '<$0>'),
  ),
  avro(
    `class parquet.hadoop.ParquetOutputFormat<T> ${OUTPUT}<Void, T>`,
    [
      `static void setCompression(${JOB}, CompressionCodecName)`,
      `static void setEnableDictionary(${JOB}, boolean)`,
      ...['Block', 'Page', 'DictionaryPage'].map((unit) => `static void set${unit}Size(${JOB}, int)`),
    ],
    { module: MAPREDUCE },
  ),
  avro(
    'class parquet.avro.AvroParquetOutputFormat<T> extends ParquetOutputFormat<T>',
    ['new()', schemaSetter(JOB, 'setSchema')],
    { module: MAPREDUCE },
  ),
  avro(
    'class parquet.hadoop.metadata.CompressionCodecName',
    CODECS.map((name) => `static CompressionCodecName ${name}`),
    { module: 'dualmr' },
  ),
  // Parquet's key. Where a job names it as a class, any class of nothing will do.
  { java: 'class java.lang.Void', rows: [], module: 'dualmr', type: 'null', value: '@NullWritable' },
];

/** Avro's generic records, and the formats of Avro and Parquet. */
export const avroTables: readonly ClassTable[] = [...generic, ...wrappers, ...oldApi, ...newApi];
