import { type LongWritable, Path, type Text } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  Mapper,
} from 'dualmr/mapreduce';

export class Parse extends Mapper<LongWritable, Text, LongWritable, Text> {
  override map(
    offset: LongWritable,
    line: Text,
    context: Context<LongWritable, Text>,
  ): void {
    if (!/^\d+$/.test(`${line}`)) throw new Error('No depth');
    context.write(offset, line);
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setMapperClass(Parse);
  try {
    await job.waitForCompletion(true);
    console.log('The depths are ready.');
  } catch {
    console.log('The depths are not ready.');
  }
}
