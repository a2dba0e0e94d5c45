import { Path, Text } from 'dualmr';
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

export class Share
  extends MapReduceBase
  implements Reducer<Text, Text, Text, Text>
{
  reduce(
    port: Text,
    depths: ValueIterator<Text>,
    output: OutputCollector<Text, Text>,
  ): void {
    const kept = [...depths];
    let total = 0;
    for (const depth of kept) total += Number(`${depth}`);
    for (const depth of kept) {
      output.collect(port, new Text(`${depth} of ${total}`));
    }
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setInputFormat(KeyValueTextInputFormat);
  conf.setReducerClass(Share);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(Text);
  await JobClient.runJob(conf);
}
