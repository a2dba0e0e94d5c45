import { type LongWritable, Path, Text } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  type FileSplit,
  Job,
  Mapper,
} from 'dualmr/mapreduce';

export class Label extends Mapper<LongWritable, Text, Text, Text> {
  private file = '';

  override setup(context: Context<Text, Text>): void {
    this.file = (context.getInputSplit() as FileSplit).getPath().getName();
  }

  override map(
    _offset: LongWritable,
    line: Text,
    context: Context<Text, Text>,
  ): void {
    context.write(new Text(this.file), line);
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setMapperClass(Label);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
