import { Path, Text } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  KeyValueTextInputFormat,
  MultipleOutputs,
  Reducer,
  TextOutputFormat,
} from 'dualmr/mapreduce';

export class Route extends Reducer<Text, Text, Text, Text> {
  private outputs!: MultipleOutputs;

  override setup(context: Context<Text, Text>): void {
    this.outputs = new MultipleOutputs(context);
  }

  override reduce(port: Text, depths: Iterable<Text>): void {
    for (const depth of depths) {
      this.outputs.write('port', port, depth);
    }
  }

  override cleanup(): void {
    this.outputs.close();
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setInputFormatClass(KeyValueTextInputFormat);
  job.setReducerClass(Route);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  MultipleOutputs.addNamedOutput(job, 'port', TextOutputFormat, Text, Text);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
