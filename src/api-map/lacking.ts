/** Classes of other projects that jobs often name, and that dualmr lacks. */
export const OTHER_PROJECTS: readonly string[] = [
  ...['mapred', 'mapreduce'].flatMap((api) => [
    `org.apache.orc.${api}.OrcInputFormat`,
    `org.apache.orc.${api}.OrcOutputFormat`,
    `org.apache.hadoop.hbase.${api}.TableInputFormat`,
    `org.apache.hadoop.hbase.${api}.TableOutputFormat`,
    `org.apache.hadoop.hbase.${api}.TableMapReduceUtil`,
  ]),
  'org.apache.orc.mapred.OrcStruct',
  'org.apache.hadoop.hbase.mapreduce.TableMapper',
  'org.apache.hadoop.hbase.mapreduce.TableReducer',
  'org.apache.hadoop.hive.ql.io.RCFileInputFormat',
  'org.apache.hadoop.hive.ql.io.RCFileOutputFormat',
];

const OWN_FORMAT = 'A reader or writer of your own may be async, and so can use a client from npm.';

/** What to do without a class, by its qualified name. The first row that fits applies. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/\.orc\.|\.hive\./, 'Convert the files to Parquet, Avro or SequenceFiles.'],
  [/\.lib\.db\.|\.hbase\./, `dualmr talks to no database. ${OWN_FORMAT}`],
  [/\.pipes\./, 'Run the C++ program with `dualmr streaming`, reading stdin and writing stdout.'],
  [/\.aggregate\./, '`dualmr streaming -reducer aggregate` has the aggregators.'],
  [/\.join\./, 'CompositeInputFormat has `inner`, `outer` and `override`, and takes no operators of your own.'],
  [
    /StreamXmlRecordReader$/,
    'Its name works in `-inputreader`, and in `stream.recordreader.class` with StreamInputFormat.',
  ],
  [/\.typedbytes\./, 'TypedBytesWritable and `dualmr streaming -io typedbytes` read and write typed bytes.'],
  [/\.streaming\./, '`dualmr streaming` takes the options of Hadoop’s jar.'],
  [/\.MultiFile(InputFormat|Split)$/, 'Use CombineFileInputFormat, which Hadoop too has put in its place.'],
  [/\.SkipBadRecords$/, 'Catch the error in the mapper, and count the record.'],
  [/\.MarkableIterator$/, 'Each value is a new object, so keep the values in an array.'],
  [/\.BloomMapFile/, 'MapFile.Reader reads such a folder, without its filter.'],
  [/\.(Path|Partial\w*|BindingPath)OutputCommitter|\.committer\./, 'FileOutputCommitter commits to every file system.'],
  [/\.io\.compress\./, 'A codec’s `createInputStream` and `createOutputStream` need no pool and no compressor.'],
  [/\.io\.serializer\.|\.WritableFactor/, 'Keys and values are Writables, made by their constructors.'],
  [/\.TaskInputOutputContext$/, 'Its name in dualmr is Context.'],
  [/\.TaskType$/, 'A TaskID’s `isMap()` tells a task’s kind.'],
  [/\.MR(Job)?Config$/, 'Write the property’s name as a string.'],
  [/RecordReader$/, 'Ask its input format for a reader.'],
  [/\.(TaskCompletionEvent|TaskReport)\b/, 'A job’s `events()` tells of each attempt.'],
  [
    /\.(Cluster\w*|\w*Queue\w*|TaskTrackerInfo|JobPriority|CLI)\b|\.(v2|security|jobhistory)\./,
    'dualmr does not talk to YARN.',
  ],
];

/** What a job can do without a class that dualmr lacks, if there is anything to say. */
export function adviceWithout(qualifiedName: string): string | undefined {
  return ADVICE.find(([pattern]) => pattern.test(qualifiedName))?.[1];
}
