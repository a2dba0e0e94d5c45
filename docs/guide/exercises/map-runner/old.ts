import { type LongWritable, Path, type Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  MapRunner,
  type OutputCollector,
  type RecordReader,
} from 'dualmr/mapred';

export class FirstTwo extends MapRunner<
  LongWritable,
  Text,
  LongWritable,
  Text
> {
  override run(
    input: RecordReader<LongWritable, Text>,
    output: OutputCollector<LongWritable, Text>,
  ): void {
    const offset = input.createKey();
    const line = input.createValue();
    for (let i = 0; i < 2 && input.next(offset, line); i++) {
      output.collect(offset, line);
    }
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setMapRunnerClass(FirstTwo);
  await JobClient.runJob(conf);
}
