import { DoubleWritable, type LongWritable, Path, Text } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  Mapper,
  Reducer,
} from 'dualmr/mapreduce';

export class Scores extends Mapper<LongWritable, Text, Text, DoubleWritable> {
  override map(
    _offset: LongWritable,
    line: Text,
    context: Context<Text, DoubleWritable>,
  ): void {
    const [name, score] = line.toString().split(' ');
    context.write(new Text(name), new DoubleWritable(Number(score)));
  }
}

// Right as a reducer, but wrong as a combiner.
export class Mean extends Reducer<Text, DoubleWritable, Text, DoubleWritable> {
  override reduce(
    name: Text,
    scores: Iterable<DoubleWritable>,
    context: Context<Text, DoubleWritable>,
  ): void {
    const all = [...scores].map((score) => score.get());
    const sum = all.reduce((a, b) => a + b);
    context.write(name, new DoubleWritable(sum / all.length));
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setMapperClass(Scores);
  job.setCombinerClass(Mean);
  job.setReducerClass(Mean);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(DoubleWritable);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
