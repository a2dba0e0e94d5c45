import { LongWritable, Path, Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  Job,
  LongSumReducer,
  TokenCounterMapper,
} from 'dualmr/mapreduce';

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setMapperClass(TokenCounterMapper);
  job.setReducerClass(LongSumReducer);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(LongWritable);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
