import { type LongWritable, Path, Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  type Mapper,
  MapReduceBase,
  MapRunner,
  type OutputCollector,
  type RecordReader,
  type Reporter,
} from 'dualmr/mapred';

// The loop is a class of its own, which drives the mapper.
export class SkipHeader extends MapRunner<LongWritable, Text, Text, Text> {
  override run(
    input: RecordReader<LongWritable, Text>,
    output: OutputCollector<Text, Text>,
    reporter: Reporter,
  ): void {
    const offset = input.createKey();
    const line = input.createValue();
    while (input.next(offset, line)) {
      if (offset.get() === 0) continue;
      this.getMapper().map(offset, line, output, reporter);
    }
    this.getMapper().close();
  }
}

export class Depths
  extends MapReduceBase
  implements Mapper<LongWritable, Text, Text, Text>
{
  map(
    _offset: LongWritable,
    line: Text,
    output: OutputCollector<Text, Text>,
  ): void {
    const [port, depth] = line.toString().split(',');
    output.collect(new Text(port), new Text(depth));
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setMapRunnerClass(SkipHeader);
  conf.setMapperClass(Depths);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(Text);
  await JobClient.runJob(conf);
}
