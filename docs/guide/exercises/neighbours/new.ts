import { Path, Text, WritableComparator } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  KeyValueTextInputFormat,
  Reducer,
} from 'dualmr/mapreduce';

export class Convoy extends Reducer<Text, Text, Text, Text> {
  override reduce(
    hour: Text,
    ships: Iterable<Text>,
    context: Context<Text, Text>,
  ): void {
    const first = `${hour}`;
    const convoy: string[] = [];
    for (const ship of ships) {
      convoy.push(`${ship}`);
    }
    context.write(new Text(first), new Text(convoy.join(' ')));
  }
}

// Hours that are at most one apart count as equal.
export class Near extends WritableComparator<Text> {
  constructor() {
    super(Text);
  }

  override compare(a: Text, b: Text): number {
    const gap = Number(`${a}`) - Number(`${b}`);
    return Math.abs(gap) <= 1 ? 0 : gap;
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setInputFormatClass(KeyValueTextInputFormat);
  job.setGroupingComparatorClass(Near);
  job.setReducerClass(Convoy);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
