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

export class Parse
  extends MapReduceBase
  implements Mapper<LongWritable, Text, LongWritable, Text>
{
  map(
    offset: LongWritable,
    line: Text,
    output: OutputCollector<LongWritable, Text>,
  ): void {
    if (!/^\d+$/.test(`${line}`)) throw new Error('No depth');
    output.collect(offset, line);
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setMapperClass(Parse);
  try {
    await JobClient.runJob(conf);
    console.log('The depths are ready.');
  } catch {
    console.log('The depths are not ready.');
  }
}
