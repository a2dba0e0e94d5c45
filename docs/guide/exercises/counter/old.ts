import { Path, TaskCounter, Text } from 'dualmr';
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

export class First
  extends MapReduceBase
  implements Reducer<Text, Text, Text, Text>
{
  reduce(
    port: Text,
    depths: ValueIterator<Text>,
    output: OutputCollector<Text, Text>,
  ): void {
    output.collect(port, depths.next());
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setInputFormat(KeyValueTextInputFormat);
  conf.setReducerClass(First);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(Text);
  const job = await JobClient.runJob(conf);
  const used = TaskCounter.REDUCE_INPUT_RECORDS;
  console.log(`${job.getCounters().findCounter(used).getValue()} used`);
}
