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

export class Tally
  extends MapReduceBase
  implements Reducer<Text, Text, Text, Text>
{
  private ports = 0;
  private output?: OutputCollector<Text, Text>;

  reduce(
    _port: Text,
    _depths: ValueIterator<Text>,
    output: OutputCollector<Text, Text>,
  ): void {
    this.output = output;
    this.ports++;
  }

  override close(): void {
    this.output?.collect(new Text('ports'), new Text(`${this.ports}`));
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setInputFormat(KeyValueTextInputFormat);
  conf.setReducerClass(Tally);
  conf.setNumReduceTasks(3);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(Text);
  await JobClient.runJob(conf);
}
