import { Path, Text, WritableComparator } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  KeyValueTextInputFormat,
  Reducer,
} from 'dualmr/mapreduce';

export class Readings extends Reducer<Text, Text, Text, Text> {
  override reduce(
    key: Text,
    readings: Iterable<Text>,
    context: Context<Text, Text>,
  ): void {
    const all = [...readings].join(' ');
    // The key has followed the values: it is now the last.
    context.write(key, new Text(all));
  }
}

// Keys sort by station and time, but group by station alone.
export class ByStation extends WritableComparator<Text> {
  constructor() {
    super(Text);
  }

  override compare(a: Text, b: Text): number {
    const station = (key: Text): Text => new Text(key.toString().split(' ')[0]);
    return station(a).compareTo(station(b));
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setInputFormatClass(KeyValueTextInputFormat);
  job.setGroupingComparatorClass(ByStation);
  job.setReducerClass(Readings);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
