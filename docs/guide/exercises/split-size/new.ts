import { IntWritable, type LongWritable, Path, Text } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  Mapper,
} from 'dualmr/mapreduce';

export class Numbers extends Mapper<LongWritable, Text, IntWritable, Text> {
  private lines = 0;

  override map(
    _offset: LongWritable,
    line: Text,
    context: Context<IntWritable, Text>,
  ): void {
    context.write(new IntWritable(++this.lines), line);
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job
    .getConfiguration()
    .setInt('mapreduce.input.fileinputformat.split.maxsize', 32);
  job.setMapperClass(Numbers);
  job.setOutputKeyClass(IntWritable);
  job.setOutputValueClass(Text);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
