import { Path, Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  KeyValueTextInputFormat,
  MapReduceBase,
  MultipleOutputs,
  type OutputCollector,
  type Reducer,
  type Reporter,
  TextOutputFormat,
  type ValueIterator,
} from 'dualmr/mapred';

export class Route
  extends MapReduceBase
  implements Reducer<Text, Text, Text, Text>
{
  private outputs!: MultipleOutputs;

  override configure(job: JobConf): void {
    this.outputs = new MultipleOutputs(job);
  }

  reduce(
    port: Text,
    depths: ValueIterator<Text>,
    _output: OutputCollector<Text, Text>,
    reporter: Reporter,
  ): void {
    for (const depth of depths) {
      this.outputs
        .getCollector('port', `${port}`, reporter)
        .collect(port, depth);
    }
  }

  override close(): void {
    this.outputs.close();
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setInputFormat(KeyValueTextInputFormat);
  conf.setReducerClass(Route);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(Text);
  MultipleOutputs.addMultiNamedOutput(
    conf,
    'port',
    TextOutputFormat,
    Text,
    Text,
  );
  await JobClient.runJob(conf);
}
