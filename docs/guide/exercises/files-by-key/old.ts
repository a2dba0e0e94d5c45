import { Path, Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  KeyValueTextInputFormat,
  MultipleTextOutputFormat,
} from 'dualmr/mapred';

export class ByPort extends MultipleTextOutputFormat<Text, Text> {
  protected override generateFileNameForKeyValue(
    port: Text,
    _depth: Text,
    part: string,
  ): string {
    return `${port}/${part}`;
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setInputFormat(KeyValueTextInputFormat);
  conf.setOutputFormat(ByPort);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(Text);
  await JobClient.runJob(conf);
}
