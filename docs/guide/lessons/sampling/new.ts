import { Path, Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  InputSampler,
  Job,
  KeyValueTextInputFormat,
  TotalOrderPartitioner,
} from 'dualmr/mapreduce';

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setInputFormatClass(KeyValueTextInputFormat);
  job.setOutputKeyClass(Text);
  job.setPartitionerClass(TotalOrderPartitioner);
  // Sample last: it needs the format, the key class and the reducers.
  const partitions = new Path(`${output}.partitions`);
  TotalOrderPartitioner.setPartitionFile(job.getConfiguration(), partitions);
  InputSampler.writePartitionFile(job, new InputSampler.SplitSampler(10));
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
