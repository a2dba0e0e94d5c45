import { type LongWritable, Path, type Text } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  Mapper,
  NullOutputFormat,
} from 'dualmr/mapreduce';

export class Count extends Mapper<LongWritable, Text, LongWritable, Text> {
  override map(
    _offset: LongWritable,
    _line: Text,
    context: Context<LongWritable, Text>,
  ): void {
    context.getCounter('Lines', 'Seen').increment(1);
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setMapperClass(Count);
  job.setOutputFormatClass(NullOutputFormat);
  if (!(await job.waitForCompletion(true))) return 1;
  const marker = new Path(output, '_SUCCESS');
  const files = marker.getFileSystem(job.getConfiguration());
  console.log(`Marked as done: ${files.exists(marker)}`);
  return 0;
}
