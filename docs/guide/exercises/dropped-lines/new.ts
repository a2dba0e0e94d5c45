import { type LongWritable, Path, type Text } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  Mapper,
} from 'dualmr/mapreduce';

export class Keep extends Mapper<LongWritable, Text, LongWritable, Text> {
  override map(
    offset: LongWritable,
    line: Text,
    context: Context<LongWritable, Text>,
  ): void {
    context.write(offset, line);
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job
    .getConfiguration()
    .setInt('mapreduce.input.linerecordreader.line.maxlength', 10);
  job.setMapperClass(Keep);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
