import { LongWritable, Path, Text } from 'dualmr';
import {
  ChainMapper,
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  type Mapper,
  MapReduceBase,
  type OutputCollector,
} from 'dualmr/mapred';

export class Twice
  extends MapReduceBase
  implements Mapper<LongWritable, Text, LongWritable, Text>
{
  map(
    offset: LongWritable,
    line: Text,
    output: OutputCollector<LongWritable, Text>,
  ): void {
    output.collect(offset, line);
    output.collect(offset, line);
  }
}

export class Star
  extends MapReduceBase
  implements Mapper<LongWritable, Text, LongWritable, Text>
{
  map(
    offset: LongWritable,
    line: Text,
    output: OutputCollector<LongWritable, Text>,
  ): void {
    line.set(`${line}*`);
    output.collect(offset, line);
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  const lines = [LongWritable, Text] as const;
  ChainMapper.addMapper(conf, Twice, ...lines, ...lines, false, null);
  ChainMapper.addMapper(conf, Star, ...lines, ...lines, false, null);
  await JobClient.runJob(conf);
}
