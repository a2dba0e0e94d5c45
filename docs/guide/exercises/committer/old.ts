import { type LongWritable, Path, type Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  type Mapper,
  MapReduceBase,
  NullOutputFormat,
  type OutputCollector,
  type Reporter,
} from 'dualmr/mapred';

export class Count
  extends MapReduceBase
  implements Mapper<LongWritable, Text, LongWritable, Text>
{
  map(
    _offset: LongWritable,
    _line: Text,
    _output: OutputCollector<LongWritable, Text>,
    reporter: Reporter,
  ): void {
    reporter.getCounter('Lines', 'Seen').increment(1);
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setMapperClass(Count);
  conf.setOutputFormat(NullOutputFormat);
  await JobClient.runJob(conf);
  const marker = new Path(output, '_SUCCESS');
  const files = marker.getFileSystem(conf);
  console.log(`Marked as done: ${files.exists(marker)}`);
}
