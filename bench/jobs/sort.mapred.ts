// Sorts tab-separated lines by their first field, within each partition.
import { Path, Text } from 'dualmr';
import { FileInputFormat, FileOutputFormat, JobClient, JobConf, KeyValueTextInputFormat } from 'dualmr/mapred';

export async function main([input, output]: [string, string]): Promise<void> {
  const conf = new JobConf();
  conf.setInputFormat(KeyValueTextInputFormat);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(Text);
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  await JobClient.runJob(conf);
}
