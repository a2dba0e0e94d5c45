import { Path } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
} from 'dualmr/mapred';

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  await JobClient.runJob(conf);
  const result = new Path(output, 'part-00000');
  const files = result.getFileSystem(conf);
  console.log(`${files.getFileStatus(result).getLen()} bytes`);
}
