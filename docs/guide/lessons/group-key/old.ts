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

export class Readings
  extends MapReduceBase
  implements Reducer<Text, Text, Text, Text>
{
  reduce(
    key: Text,
    readings: ValueIterator<Text>,
    output: OutputCollector<Text, Text>,
  ): void {
    const all = [...readings].join(' ');
    // The key is still the group's first.
    output.collect(key, new Text(all));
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

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setInputFormat(KeyValueTextInputFormat);
  conf.setOutputValueGroupingComparator(ByStation);
  conf.setReducerClass(Readings);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(Text);
  await JobClient.runJob(conf);
}
