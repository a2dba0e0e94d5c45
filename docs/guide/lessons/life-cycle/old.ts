import { IntWritable, type LongWritable, Path, Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  type Mapper,
  MapReduceBase,
  type OutputCollector,
} from 'dualmr/mapred';

export class Longest
  extends MapReduceBase
  implements Mapper<LongWritable, Text, Text, IntWritable>
{
  private longest = 0;
  private output?: OutputCollector<Text, IntWritable>;

  map(
    _offset: LongWritable,
    line: Text,
    output: OutputCollector<Text, IntWritable>,
  ): void {
    this.output = output;
    this.longest = Math.max(this.longest, line.getLength());
  }

  // Only map is given the collector, so it has to be saved there.
  override close(): void {
    this.output?.collect(new Text('longest'), new IntWritable(this.longest));
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setMapperClass(Longest);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(IntWritable);
  await JobClient.runJob(conf);
}
