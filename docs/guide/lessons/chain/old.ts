import { LongWritable, Path, Text } from 'dualmr';
import {
  ChainMapper,
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  LongSumReducer,
  type Mapper,
  MapReduceBase,
  type OutputCollector,
  TokenCountMapper,
} from 'dualmr/mapred';

export class Tidy
  extends MapReduceBase
  implements Mapper<LongWritable, Text, LongWritable, Text>
{
  map(
    offset: LongWritable,
    line: Text,
    output: OutputCollector<LongWritable, Text>,
  ): void {
    const plain = line
      .toString()
      .toLowerCase()
      .replace(/[.,!?]/g, '');
    output.collect(offset, new Text(plain));
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  // Each stage names the classes that it takes and gives.
  const lines = [LongWritable, Text] as const;
  const pairs = [Text, LongWritable] as const;
  ChainMapper.addMapper(conf, Tidy, ...lines, ...lines, true, null);
  ChainMapper.addMapper(conf, TokenCountMapper, ...lines, ...pairs, true, null);
  conf.setReducerClass(LongSumReducer);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(LongWritable);
  await JobClient.runJob(conf);
}
