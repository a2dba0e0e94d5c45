import { Path, Text, WritableComparator } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  KeyValueTextInputFormat,
  MapReduceBase,
  type OutputCollector,
  type Reducer,
  type ValueIterator,
} from 'dualmr/mapred';

export class Convoy
  extends MapReduceBase
  implements Reducer<Text, Text, Text, Text>
{
  reduce(
    hour: Text,
    ships: ValueIterator<Text>,
    output: OutputCollector<Text, Text>,
  ): void {
    const first = `${hour}`;
    const convoy: string[] = [];
    for (const ship of ships) {
      convoy.push(`${ship}`);
    }
    output.collect(new Text(first), new Text(convoy.join(' ')));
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

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setInputFormat(KeyValueTextInputFormat);
  conf.setOutputValueGroupingComparator(Near);
  conf.setReducerClass(Convoy);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(Text);
  await JobClient.runJob(conf);
}
