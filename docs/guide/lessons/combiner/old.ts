import { DoubleWritable, type LongWritable, Path, Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  type Mapper,
  MapReduceBase,
  type OutputCollector,
  type Reducer,
  type ValueIterator,
} from 'dualmr/mapred';

export class Scores
  extends MapReduceBase
  implements Mapper<LongWritable, Text, Text, DoubleWritable>
{
  map(
    _offset: LongWritable,
    line: Text,
    output: OutputCollector<Text, DoubleWritable>,
  ): void {
    const [name, score] = line.toString().split(' ');
    output.collect(new Text(name), new DoubleWritable(Number(score)));
  }
}

// Right as a reducer, but wrong as a combiner.
export class Mean
  extends MapReduceBase
  implements Reducer<Text, DoubleWritable, Text, DoubleWritable>
{
  reduce(
    name: Text,
    scores: ValueIterator<DoubleWritable>,
    output: OutputCollector<Text, DoubleWritable>,
  ): void {
    const all = [...scores].map((score) => score.get());
    const sum = all.reduce((a, b) => a + b);
    output.collect(name, new DoubleWritable(sum / all.length));
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setMapperClass(Scores);
  conf.setCombinerClass(Mean);
  conf.setReducerClass(Mean);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(DoubleWritable);
  await JobClient.runJob(conf);
}
