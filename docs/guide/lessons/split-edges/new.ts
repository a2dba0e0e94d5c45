import { type LongWritable, Path, Text } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  type FileSplit,
  Job,
  Mapper,
} from 'dualmr/mapreduce';

export class Origin extends Mapper<LongWritable, Text, Text, Text> {
  private start = 0;

  override setup(context: Context<Text, Text>): void {
    // The new API sets no such property: ask the split.
    this.start = (context.getInputSplit() as FileSplit).getStart();
  }

  override map(
    _offset: LongWritable,
    line: Text,
    context: Context<Text, Text>,
  ): void {
    context.write(new Text(`split at ${this.start}`), line);
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setMapperClass(Origin);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
