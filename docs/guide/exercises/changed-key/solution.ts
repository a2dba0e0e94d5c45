import { Path, Text, WritableComparator } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  KeyValueTextInputFormat,
  Reducer,
} from 'dualmr/mapreduce';

export class Shout extends Reducer<Text, Text, Text, Text> {
  override reduce(
    port: Text,
    depths: Iterable<Text>,
    context: Context<Text, Text>,
  ): void {
    const capitals = new Text(port.toString().toUpperCase());
    for (const depth of depths) context.write(capitals, depth);
  }
}

// Capitals make no difference to a group.
export class AnyCase extends WritableComparator<Text> {
  constructor() {
    super(Text);
  }

  override compare(a: Text, b: Text): number {
    return `${a}`.toLowerCase().localeCompare(`${b}`.toLowerCase());
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setInputFormatClass(KeyValueTextInputFormat);
  job.setGroupingComparatorClass(AnyCase);
  job.setReducerClass(Shout);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
