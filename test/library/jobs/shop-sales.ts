// Indexes a table of shops and one of sales, joins them in the map tasks, and looks a shop up.
import { Configuration, Path, Text } from 'dualmr';
import {
  CompositeInputFormat,
  type Context,
  FileInputFormat,
  FileOutputFormat,
  HashPartitioner,
  Job,
  KeyValueTextInputFormat,
  MapFileOutputFormat,
  Mapper,
  SequenceFileInputFormat,
  type TupleWritable,
} from 'dualmr/mapreduce';

/** A format of the job's own, which the tasks must find by the expression's name for it. */
export class IndexedTables extends SequenceFileInputFormat<Text, Text> {}

export class SalesByCity extends Mapper<Text, TupleWritable, Text, Text> {
  override map(_shop: Text, tuple: TupleWritable, context: Context<Text, Text>): void {
    if (tuple.has(1)) context.write(tuple.has(0) ? (tuple.get(0) as Text) : new Text('?'), tuple.get(1) as Text);
  }
}

async function index(table: string): Promise<Path> {
  const job = Job.getInstance();
  job.setInputFormatClass(KeyValueTextInputFormat);
  job.setOutputFormatClass(MapFileOutputFormat);
  job.setOutputKeyClass(Text);
  job.setNumReduceTasks(3);
  FileInputFormat.addInputPath(job, new Path(table));
  FileOutputFormat.setOutputPath(job, new Path(`${table}-index`));
  await job.waitForCompletion();
  return new Path(`${table}-index`);
}

export async function main([shopTable, saleTable, output]: [string, string, string]): Promise<boolean> {
  const [shops, sales] = [await index(shopTable), await index(saleTable)];
  const conf = new Configuration();

  const readers = MapFileOutputFormat.getReaders<Text, Text>(shops, conf);
  const city = MapFileOutputFormat.getEntry(readers, new HashPartitioner(), new Text('north'), new Text());
  for (const reader of readers) reader.close();
  console.log(`${city}`);

  conf.set(CompositeInputFormat.JOIN_EXPR, CompositeInputFormat.compose('outer', IndexedTables, shops, sales));
  const job = Job.getInstance(conf);
  job.setInputFormatClass(CompositeInputFormat);
  job.setMapperClass(SalesByCity);
  job.setOutputKeyClass(Text);
  FileOutputFormat.setOutputPath(job, new Path(output));
  return job.waitForCompletion();
}
