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

export class Shout
  extends MapReduceBase
  implements Reducer<Text, Text, Text, Text>
{
  reduce(
    port: Text,
    depths: ValueIterator<Text>,
    output: OutputCollector<Text, Text>,
  ): void {
    port.set(port.toString().toUpperCase());
    for (const depth of depths) output.collect(port, depth);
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

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setInputFormat(KeyValueTextInputFormat);
  conf.setOutputValueGroupingComparator(AnyCase);
  conf.setReducerClass(Shout);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(Text);
  await JobClient.runJob(conf);
}
