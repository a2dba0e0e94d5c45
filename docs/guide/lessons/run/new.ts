import { type LongWritable, Path, Text } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  type MapContext,
  Mapper,
} from 'dualmr/mapreduce';

export class Depths extends Mapper<LongWritable, Text, Text, Text> {
  // The loop is a method of the mapper.
  override run(context: MapContext<LongWritable, Text, Text, Text>): void {
    this.setup(context);
    while (context.nextKeyValue()) {
      const offset = context.getCurrentKey();
      if (offset.get() === 0) continue;
      this.map(offset, context.getCurrentValue(), context);
    }
    this.cleanup(context);
  }

  override map(
    _offset: LongWritable,
    line: Text,
    context: Context<Text, Text>,
  ): void {
    const [port, depth] = line.toString().split(',');
    context.write(new Text(port), new Text(depth));
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setMapperClass(Depths);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
