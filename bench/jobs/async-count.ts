// Word count with a mapper and a reducer that await a result for every call, as when they ask a cache.
import { IntWritable, type LongWritable, Path, Text } from 'dualmr';
import { type Context, FileInputFormat, FileOutputFormat, Job, Mapper, Reducer } from 'dualmr/mapreduce';
import { Sum } from '../../examples/word-count/word-count.mapreduce.js';

async function tokenize(line: string): Promise<string[]> {
  return line.split(/[ \t\f]+/).filter((token) => token !== '');
}

async function total(counts: Iterable<IntWritable>): Promise<number> {
  let sum = 0;
  for (const count of counts) sum += count.get();
  return sum;
}

export class AsyncWords extends Mapper<LongWritable, Text, Text, IntWritable> {
  private readonly word = new Text();
  private readonly one = new IntWritable(1);

  override async map(_offset: LongWritable, line: Text, context: Context<Text, IntWritable>): Promise<void> {
    for (const token of await tokenize(line.toString())) {
      this.word.set(token);
      context.write(this.word, this.one);
    }
  }
}

export class AsyncSum extends Reducer<Text, IntWritable, Text, IntWritable> {
  override async reduce(word: Text, counts: Iterable<IntWritable>, context: Context<Text, IntWritable>): Promise<void> {
    context.write(word, new IntWritable(await total(counts)));
  }
}

export async function main([input, output]: [string, string]): Promise<number> {
  const job = Job.getInstance();
  job.setMapperClass(AsyncWords);
  job.setCombinerClass(Sum);
  job.setReducerClass(AsyncSum);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(IntWritable);
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
