import { LongWritable, Path, Text } from 'dualmr';
import {
  ChainMapper,
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  Mapper,
} from 'dualmr/mapreduce';

export class Twice extends Mapper<LongWritable, Text, LongWritable, Text> {
  override map(
    offset: LongWritable,
    line: Text,
    context: Context<LongWritable, Text>,
  ): void {
    context.write(offset, line);
    context.write(offset, new Text(`${line}*`));
  }
}

export class Star extends Mapper<LongWritable, Text, LongWritable, Text> {
  override map(
    offset: LongWritable,
    line: Text,
    context: Context<LongWritable, Text>,
  ): void {
    line.set(`${line}*`);
    context.write(offset, line);
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  const lines = [LongWritable, Text] as const;
  ChainMapper.addMapper(job, Twice, ...lines, ...lines, null);
  ChainMapper.addMapper(job, Star, ...lines, ...lines, null);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
