import { IntWritable, type LongWritable, Path, Text } from 'dualmr';
import { type Context, FileInputFormat, FileOutputFormat, Job, Mapper, Reducer } from 'dualmr/mapreduce';

/** Emits each word of a line, in lower case, with a 1. */
export class WordMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
  override map(_offset: LongWritable, line: Text, context: Context<Text, IntWritable>): void {
    for (const [word] of line.toString().matchAll(/[\p{L}\p{M}\p{N}']+/gu)) {
      context.write(new Text(word.toLowerCase()), new IntWritable(1));
    }
  }
}

/** Adds up a word's counts. Sums can be summed again, so it serves as the combiner too. */
export class SumReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
  override reduce(word: Text, counts: Iterable<IntWritable>, context: Context<Text, IntWritable>): void {
    let total = 0;
    for (const count of counts) total += count.get();
    context.write(word, new IntWritable(total));
  }
}

/** Runs the job over the files of `input`, and returns the exit code. */
export async function main([input, output]: [string, string]): Promise<number> {
  const job = Job.getInstance();
  job.setJobName('word count');
  job.setMapperClass(WordMapper);
  job.setCombinerClass(SumReducer);
  job.setReducerClass(SumReducer);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(IntWritable);
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
