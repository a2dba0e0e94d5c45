import { IntWritable, type LongWritable, Path, Text } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  IntSumReducer,
  Job,
  MapFileOutputFormat,
  Mapper,
  MultipleOutputs,
} from 'dualmr/mapreduce';

/** Counts lines into MapFiles, and writes side files through the output's file system. With `same`, every task picks one name. */
export class Lines extends Mapper<LongWritable, Text, Text, IntWritable> {
  private outputs!: MultipleOutputs;

  override setup(context: Context<Text, IntWritable>): void {
    const conf = context.getConfiguration();
    const fs = FileOutputFormat.getOutputPath(context).getFileSystem(conf);
    const at = (name: string): Path => new Path(FileOutputFormat.getWorkOutputPath(context), name);
    const task = conf.get('same') ?? `${context.getTaskAttemptID().getTaskID().getId()}`;
    const draft = fs.create(at('draft'));
    draft.writeBytes(`task ${task}`);
    draft.close();
    fs.create(at(`side/empty-${task}`)).close();
    fs.rename(at('draft'), at(`side/length-${fs.getFileStatus(at('draft')).getLen()}-${task}`));
    this.outputs = new MultipleOutputs(context);
  }

  override map(_offset: LongWritable, line: Text, context: Context<Text, IntWritable>): void {
    context.write(line, new IntWritable(1));
    this.outputs.write(line, new IntWritable(1), `by-line/${line}/part`);
  }
}

export async function main([input, output]: [string, string]): Promise<boolean> {
  const job = Job.getInstance();
  job.setMapperClass(Lines);
  job.setReducerClass(IntSumReducer);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(IntWritable);
  job.setOutputFormatClass(MapFileOutputFormat);
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  return job.waitForCompletion(false);
}
