import { type LongWritable, Path, type Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  type Mapper,
  MapReduceBase,
  type OutputCollector,
} from 'dualmr/mapred';

export class Keep
  extends MapReduceBase
  implements Mapper<LongWritable, Text, LongWritable, Text>
{
  map(
    offset: LongWritable,
    line: Text,
    output: OutputCollector<LongWritable, Text>,
  ): void {
    output.collect(offset, line);
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setInt('mapreduce.input.linerecordreader.line.maxlength', 10);
  conf.setMapperClass(Keep);
  await JobClient.runJob(conf);
}
