import { LongWritable, Path, Text } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  Mapper,
  MultipleOutputs,
  TextOutputFormat,
} from 'dualmr/mapreduce';

export class Check extends Mapper<LongWritable, Text, Text, Text> {
  private outputs!: MultipleOutputs;

  override setup(context: Context<Text, Text>): void {
    this.outputs = new MultipleOutputs(context);
  }

  override map(
    offset: LongWritable,
    line: Text,
    context: Context<Text, Text>,
  ): void {
    const [port, depth] = line.toString().split(',');
    if (/^\d+$/.test(depth)) {
      context.write(new Text(port), new Text(depth));
    } else {
      this.outputs.write('rejects', offset, line);
      context.getCounter('Check', 'Rejected').increment(1);
    }
  }

  override cleanup(): void {
    this.outputs.close();
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setMapperClass(Check);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  MultipleOutputs.addNamedOutput(
    job,
    'rejects',
    TextOutputFormat,
    LongWritable,
    Text,
  );
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
