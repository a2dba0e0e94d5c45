import { type LongWritable, Path, type Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  Job,
  Mapper,
} from 'dualmr/mapreduce';

export class FirstTwo extends Mapper<LongWritable, Text, LongWritable, Text> {
  // The inherited run calls map for every line.
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setMapperClass(FirstTwo);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
