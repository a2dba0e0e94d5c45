import { Path, Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  InputSampler,
  Job,
  KeyValueTextInputFormat,
  TotalOrderPartitioner,
} from 'dualmr/mapreduce';

export async function main([input, output]: [string, string]): Promise<number> {
  const job = Job.getInstance();
  job.setInputFormatClass(KeyValueTextInputFormat);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  job.setPartitionerClass(TotalOrderPartitioner);
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  InputSampler.writePartitionFile(job, new InputSampler.IntervalSampler(0.01));
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
