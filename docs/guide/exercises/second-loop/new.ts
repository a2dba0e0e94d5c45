import { Path, Text } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  KeyValueTextInputFormat,
  Reducer,
} from 'dualmr/mapreduce';

export class Share extends Reducer<Text, Text, Text, Text> {
  override reduce(
    port: Text,
    depths: Iterable<Text>,
    context: Context<Text, Text>,
  ): void {
    let total = 0;
    for (const depth of depths) total += Number(`${depth}`);
    for (const depth of depths) {
      context.write(port, new Text(`${depth} of ${total}`));
    }
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setInputFormatClass(KeyValueTextInputFormat);
  job.setReducerClass(Share);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
