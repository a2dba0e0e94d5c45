import { IntWritable, type LongWritable, Path, Text } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  Mapper,
  Reducer,
} from 'dualmr/mapreduce';

export class Words extends Mapper<LongWritable, Text, Text, IntWritable> {
  override map(
    _offset: LongWritable,
    line: Text,
    context: Context<Text, IntWritable>,
  ): void {
    for (const word of line.toString().match(/\S+/g) ?? []) {
      context.write(new Text(word), new IntWritable(1));
    }
  }
}

export class Sum extends Reducer<Text, IntWritable, Text, IntWritable> {
  override reduce(
    word: Text,
    counts: Iterable<IntWritable>,
    context: Context<Text, IntWritable>,
  ): void {
    let sum = 0;
    for (const count of counts) sum += count.get();
    context.write(word, new IntWritable(sum));
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setMapperClass(Words);
  job.setCombinerClass(Sum);
  job.setReducerClass(Sum);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(IntWritable);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
