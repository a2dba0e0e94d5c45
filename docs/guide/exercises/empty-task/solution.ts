import { Path, Text } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  KeyValueTextInputFormat,
  Reducer,
} from 'dualmr/mapreduce';

export class Tally extends Reducer<Text, Text, Text, Text> {
  private ports = 0;

  override reduce(): void {
    this.ports++;
  }

  override cleanup(context: Context<Text, Text>): void {
    if (this.ports === 0) return;
    context.write(new Text('ports'), new Text(`${this.ports}`));
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setInputFormatClass(KeyValueTextInputFormat);
  job.setReducerClass(Tally);
  job.setNumReduceTasks(3);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
