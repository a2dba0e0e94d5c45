import { IntWritable, type LongWritable, Path, Text } from 'dualmr';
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

export class Words
  extends MapReduceBase
  implements Mapper<LongWritable, Text, Text, IntWritable>
{
  map(
    _offset: LongWritable,
    line: Text,
    output: OutputCollector<Text, IntWritable>,
  ): void {
    for (const word of line.toString().match(/\S+/g) ?? []) {
      output.collect(new Text(word), new IntWritable(1));
    }
  }
}

export class Sum
  extends MapReduceBase
  implements Reducer<Text, IntWritable, Text, IntWritable>
{
  reduce(
    word: Text,
    counts: ValueIterator<IntWritable>,
    output: OutputCollector<Text, IntWritable>,
  ): void {
    let sum = 0;
    while (counts.hasNext()) sum += counts.next().get();
    output.collect(word, new IntWritable(sum));
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setMapperClass(Words);
  conf.setCombinerClass(Sum);
  conf.setReducerClass(Sum);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(IntWritable);
  await JobClient.runJob(conf);
}
