import { LongWritable, Path, Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  type Mapper,
  MapReduceBase,
  MultipleOutputs,
  type OutputCollector,
  type Reporter,
  TextOutputFormat,
} from 'dualmr/mapred';

export class Check
  extends MapReduceBase
  implements Mapper<LongWritable, Text, Text, Text>
{
  private outputs!: MultipleOutputs;

  override configure(job: JobConf): void {
    this.outputs = new MultipleOutputs(job);
  }

  map(
    offset: LongWritable,
    line: Text,
    output: OutputCollector<Text, Text>,
    reporter: Reporter,
  ): void {
    const [port, depth] = line.toString().split(',');
    if (/^\d+$/.test(depth)) {
      output.collect(new Text(port), new Text(depth));
    } else {
      this.outputs.getCollector('rejects', reporter).collect(offset, line);
      reporter.incrCounter('Check', 'Rejected', 1);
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
  conf.setMapperClass(Check);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(Text);
  MultipleOutputs.addNamedOutput(
    conf,
    'rejects',
    TextOutputFormat,
    LongWritable,
    Text,
  );
  await JobClient.runJob(conf);
}
