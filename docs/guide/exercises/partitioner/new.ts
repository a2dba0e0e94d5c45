import { type Configuration, Path, Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  Job,
  KeyValueTextInputFormat,
  Partitioner,
} from 'dualmr/mapreduce';

export class ByRange extends Partitioner<Text, Text> {
  private edge = '';

  configure(conf: Configuration): void {
    this.edge = conf.get('ports.edge', '');
  }

  override getPartition(port: Text): number {
    return `${port}` < this.edge ? 0 : 1;
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setInputFormatClass(KeyValueTextInputFormat);
  job.getConfiguration().set('ports.edge', 'p');
  job.setPartitionerClass(ByRange);
  job.setNumReduceTasks(2);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
