import { IntWritable, LongWritable, Path, Text } from 'dualmr';
import {
  ChainMapper,
  type Context,
  FileInputFormat,
  FileOutputFormat,
  IntSumReducer,
  Job,
  Mapper,
  TokenCounterMapper,
} from 'dualmr/mapreduce';

export class Tidy extends Mapper<LongWritable, Text, LongWritable, Text> {
  override map(
    offset: LongWritable,
    line: Text,
    context: Context<LongWritable, Text>,
  ): void {
    const plain = line
      .toString()
      .toLowerCase()
      .replace(/[.,!?]/g, '');
    context.write(offset, new Text(plain));
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  // Each stage names the classes that it takes and gives.
  const lines = [LongWritable, Text] as const;
  const pairs = [Text, IntWritable] as const;
  ChainMapper.addMapper(job, Tidy, ...lines, ...lines, null);
  ChainMapper.addMapper(job, TokenCounterMapper, ...lines, ...pairs, null);
  job.setReducerClass(IntSumReducer);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(IntWritable);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
