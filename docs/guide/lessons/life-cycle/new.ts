import { IntWritable, type LongWritable, Path, Text } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  Mapper,
} from 'dualmr/mapreduce';

export class Longest extends Mapper<LongWritable, Text, Text, IntWritable> {
  private longest = 0;

  override map(_offset: LongWritable, line: Text): void {
    this.longest = Math.max(this.longest, line.getLength());
  }

  // The context is here even if map was never called.
  override cleanup(context: Context<Text, IntWritable>): void {
    context.write(new Text('longest'), new IntWritable(this.longest));
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setMapperClass(Longest);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(IntWritable);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
