// Joins two sorted tables in the map tasks.
import { Path, type Text } from 'dualmr';
import {
  CompositeInputFormat,
  type Context,
  FileOutputFormat,
  Job,
  KeyValueTextInputFormat,
  Mapper,
  type TupleWritable,
} from 'dualmr/mapreduce';

export class Joined extends Mapper<Text, TupleWritable, Text, Text> {
  override map(_account: Text, tuple: TupleWritable, context: Context<Text, Text>): void {
    context.write(tuple.get(0) as Text, tuple.get(1) as Text);
  }
}

export async function main([accounts, entries, output]: [string, string, string]): Promise<number> {
  const job = Job.getInstance();
  const expression = CompositeInputFormat.compose('inner', KeyValueTextInputFormat, accounts, entries);
  job.getConfiguration().set(CompositeInputFormat.JOIN_EXPR, expression);
  job.setInputFormatClass(CompositeInputFormat);
  job.setMapperClass(Joined);
  job.setNumReduceTasks(0);
  FileOutputFormat.setOutputPath(job, new Path(output));
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
