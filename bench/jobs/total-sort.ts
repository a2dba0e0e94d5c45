// Sorts tab-separated lines by their first field, across all partitions.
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
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setPartitionerClass(TotalOrderPartitioner);
  TotalOrderPartitioner.setPartitionFile(job.getConfiguration(), new Path(`${output}-partitions`));
  InputSampler.writePartitionFile(job, new InputSampler.SplitSampler(10_000, 10));
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
