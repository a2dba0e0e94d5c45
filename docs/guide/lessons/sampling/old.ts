import { Path, Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  InputSampler,
  JobClient,
  JobConf,
  KeyValueTextInputFormat,
  TotalOrderPartitioner,
} from 'dualmr/mapred';

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setInputFormat(KeyValueTextInputFormat);
  conf.setOutputKeyClass(Text);
  conf.setPartitionerClass(TotalOrderPartitioner);
  // Sample last: it needs the format, the key class and the reducers.
  const partitions = new Path(`${output}.partitions`);
  TotalOrderPartitioner.setPartitionFile(conf, partitions);
  InputSampler.writePartitionFile(conf, new InputSampler.SplitSampler(10));
  await JobClient.runJob(conf);
}
