import { type LongWritable, Path, type Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  Job,
  type MapContext,
  Mapper,
} from 'dualmr/mapreduce';

export class FirstTwo extends Mapper<LongWritable, Text, LongWritable, Text> {
  override run(
    context: MapContext<LongWritable, Text, LongWritable, Text>,
  ): void {
    for (let i = 0; i < 2 && context.nextKeyValue(); i++) {
      context.write(context.getCurrentKey(), context.getCurrentValue());
    }
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setMapperClass(FirstTwo);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
