// Sorts tab-separated lines by their first field, so that the part files together are in order.
//   dualmr run -D mapreduce.job.reduces=4 examples/total-sort/total-sort.ts INPUT OUTPUT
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
  const job = Job.getInstance(undefined, 'total sort');
  job.setInputFormatClass(KeyValueTextInputFormat);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  FileInputFormat.setInputPaths(job, input);
  FileOutputFormat.setOutputPath(job, new Path(output));

  const partitions = new Path(`${output}-partitions`);
  job.setPartitionerClass(TotalOrderPartitioner);
  TotalOrderPartitioner.setPartitionFile(job.getConfiguration(), partitions);
  InputSampler.writePartitionFile(job, new InputSampler.RandomSampler(1, 10_000, 10));
  try {
    return (await job.waitForCompletion(true)) ? 0 : 1;
  } finally {
    partitions.getFileSystem(job.getConfiguration()).delete(partitions);
  }
}
