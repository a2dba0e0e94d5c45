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

export class Arrivals
  extends MapReduceBase
  implements Reducer<Text, Text, Text, Text>
{
  reduce(
    key: Text,
    ships: ValueIterator<Text>,
    output: OutputCollector<Text, Text>,
  ): void {
    const count = [...ships].length;
    output.collect(key, new Text(`first of ${count}`));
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

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setInputFormat(KeyValueTextInputFormat);
  conf.setOutputValueGroupingComparator(ByPort);
  conf.setReducerClass(Arrivals);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(Text);
  await JobClient.runJob(conf);
}
