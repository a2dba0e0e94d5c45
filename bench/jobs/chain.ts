// Counts words of four letters or more, whatever their case, and keeps those that occur twice.
import { LongWritable, Path, Text } from 'dualmr';
import {
  ChainMapper,
  ChainReducer,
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

export class LowerCase extends MapReduceBase implements Mapper<LongWritable, Text, LongWritable, Text> {
  private readonly lower = new Text();

  map(offset: LongWritable, line: Text, output: OutputCollector<LongWritable, Text>): void {
    this.lower.set(line.toString().toLowerCase());
    output.collect(offset, this.lower);
  }
}

export class LongWords extends MapReduceBase implements Mapper<Text, LongWritable, Text, LongWritable> {
  map(word: Text, count: LongWritable, output: OutputCollector<Text, LongWritable>): void {
    if (word.getLength() > 3) output.collect(word, count);
  }
}

export class Frequent extends MapReduceBase implements Mapper<Text, LongWritable, Text, LongWritable> {
  map(word: Text, count: LongWritable, output: OutputCollector<Text, LongWritable>): void {
    if (count.get() > 1) output.collect(word, count);
  }
}

export async function main([input, output]: [string, string]): Promise<void> {
  const conf = new JobConf();
  ChainMapper.addMapper(conf, LowerCase, LongWritable, Text, LongWritable, Text, false, new JobConf(false));
  ChainMapper.addMapper(conf, TokenCountMapper, LongWritable, Text, Text, LongWritable, false, new JobConf(false));
  ChainMapper.addMapper(conf, LongWords, Text, LongWritable, Text, LongWritable, false, new JobConf(false));
  ChainReducer.setReducer(conf, LongSumReducer, Text, LongWritable, Text, LongWritable, false, new JobConf(false));
  ChainReducer.addMapper(conf, Frequent, Text, LongWritable, Text, LongWritable, false, new JobConf(false));
  conf.setCombinerClass(LongSumReducer);
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  await JobClient.runJob(conf);
}
