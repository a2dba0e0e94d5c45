// Converts a table to SequenceFiles, and sorts those back into text.
import { Path, Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  KeyValueTextInputFormat,
  SequenceFileInputFormat,
  SequenceFileOutputFormat,
} from 'dualmr/mapred';

function step(input: string, output: string): JobConf {
  const conf = new JobConf();
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(Text);
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  return conf;
}

export async function main([input, output]: [string, string]): Promise<void> {
  const convert = step(input, `${output}-sequence`);
  convert.setInputFormat(KeyValueTextInputFormat);
  convert.setOutputFormat(SequenceFileOutputFormat);
  convert.setNumReduceTasks(0);
  await JobClient.runJob(convert);

  const sort = step(`${output}-sequence`, output);
  sort.setInputFormat(SequenceFileInputFormat);
  await JobClient.runJob(sort);
}
