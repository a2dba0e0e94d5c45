// Lists the words that occur at least twice, whatever their case, in one job of four stages.
//   dualmr run examples/chain/chain.ts INPUT OUTPUT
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
  map(offset: LongWritable, line: Text, output: OutputCollector<LongWritable, Text>): void {
    output.collect(offset, new Text(line.toString().toLowerCase()));
  }
}

export class AtLeast extends MapReduceBase implements Mapper<Text, LongWritable, Text, LongWritable> {
  private least = 1;

  override configure(conf: JobConf): void {
    this.least = conf.getInt('least', 1);
  }

  map(word: Text, count: LongWritable, output: OutputCollector<Text, LongWritable>): void {
    if (count.get() >= this.least) output.collect(word, count);
  }
}

export async function main([input, output]: [string, string]): Promise<void> {
  const conf = new JobConf();
  const twice = new JobConf(false);
  twice.setInt('least', 2);

  ChainMapper.addMapper(conf, LowerCase, LongWritable, Text, LongWritable, Text, false, null);
  ChainMapper.addMapper(conf, TokenCountMapper, LongWritable, Text, Text, LongWritable, false, null);
  ChainReducer.setReducer(conf, LongSumReducer, Text, LongWritable, Text, LongWritable, false, null);
  ChainReducer.addMapper(conf, AtLeast, Text, LongWritable, Text, LongWritable, false, twice);

  FileInputFormat.setInputPaths(conf, input);
  FileOutputFormat.setOutputPath(conf, new Path(output));
  await JobClient.runJob(conf);
}
