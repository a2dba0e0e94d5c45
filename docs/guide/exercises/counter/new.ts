import { Path, TaskCounter, Text } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  KeyValueTextInputFormat,
  Reducer,
} from 'dualmr/mapreduce';

export class First extends Reducer<Text, Text, Text, Text> {
  override reduce(
    port: Text,
    depths: Iterable<Text>,
    context: Context<Text, Text>,
  ): void {
    const [first] = depths;
    context.write(port, first);
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setInputFormatClass(KeyValueTextInputFormat);
  job.setReducerClass(First);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  if (!(await job.waitForCompletion(true))) return 1;
  const used = TaskCounter.REDUCE_INPUT_RECORDS;
  console.log(`${job.getCounters().findCounter(used).getValue()} used`);
  return 0;
}
