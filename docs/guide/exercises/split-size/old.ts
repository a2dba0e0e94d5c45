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

export class Numbers
  extends MapReduceBase
  implements Mapper<LongWritable, Text, IntWritable, Text>
{
  private lines = 0;

  map(
    _offset: LongWritable,
    line: Text,
    output: OutputCollector<IntWritable, Text>,
  ): void {
    output.collect(new IntWritable(++this.lines), line);
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setInt('mapreduce.input.fileinputformat.split.maxsize', 32);
  conf.setMapperClass(Numbers);
  conf.setOutputKeyClass(IntWritable);
  conf.setOutputValueClass(Text);
  await JobClient.runJob(conf);
}
