import { type LongWritable, Path, Text } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  Reducer,
} from 'dualmr/mapreduce';

export class Where extends Reducer<LongWritable, Text, Text, Text> {
  override reduce(
    _offset: LongWritable,
    _lines: Iterable<Text>,
    context: Context<Text, Text>,
  ): void {
    const conf = context.getConfiguration();
    const folder = new Path(conf.get('mapreduce.task.output.dir', ''));
    const final = FileOutputFormat.getOutputPath(context);
    const isFinal = folder?.getName() === final?.getName();
    context.write(
      new Text('Side files go to'),
      new Text(isFinal ? 'the final folder' : "the attempt's folder"),
    );
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setReducerClass(Where);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
