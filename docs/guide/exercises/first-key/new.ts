import { Path, Text, WritableComparator } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  KeyValueTextInputFormat,
  Reducer,
} from 'dualmr/mapreduce';

export class Arrivals extends Reducer<Text, Text, Text, Text> {
  override reduce(
    key: Text,
    ships: Iterable<Text>,
    context: Context<Text, Text>,
  ): void {
    const count = [...ships].length;
    context.write(key, new Text(`first of ${count}`));
  }
}

// Keys sort by port and time, but group by port alone.
export class ByPort extends WritableComparator<Text> {
  constructor() {
    super(Text);
  }

  override compare(a: Text, b: Text): number {
    return `${a}`.split(' ')[0].localeCompare(`${b}`.split(' ')[0]);
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setInputFormatClass(KeyValueTextInputFormat);
  job.setGroupingComparatorClass(ByPort);
  job.setReducerClass(Arrivals);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
