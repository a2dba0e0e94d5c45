import { Path, Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  KeyValueTextInputFormat,
  type Partitioner,
} from 'dualmr/mapred';

export class ByRange implements Partitioner<Text, Text> {
  private edge = '';

  configure(conf: JobConf): void {
    this.edge = conf.get('ports.edge', '');
  }

  getPartition(port: Text): number {
    return `${port}` < this.edge ? 0 : 1;
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setInputFormat(KeyValueTextInputFormat);
  conf.set('ports.edge', 'p');
  conf.setPartitionerClass(ByRange);
  conf.setNumReduceTasks(2);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(Text);
  await JobClient.runJob(conf);
}
