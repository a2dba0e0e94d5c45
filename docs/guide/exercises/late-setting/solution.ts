import { Configuration, type LongWritable, Path, type Text } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  Mapper,
} from 'dualmr/mapreduce';

export class Grep extends Mapper<LongWritable, Text, LongWritable, Text> {
  private word = '';

  override setup(context: Context<LongWritable, Text>): void {
    this.word = context.getConfiguration().get('search.word', '');
  }

  override map(
    offset: LongWritable,
    line: Text,
    context: Context<LongWritable, Text>,
  ): void {
    if (line.toString().includes(this.word)) context.write(offset, line);
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const conf = new Configuration();
  const job = Job.getInstance(conf);
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setMapperClass(Grep);
  job.getConfiguration().set('search.word', 'out');
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
