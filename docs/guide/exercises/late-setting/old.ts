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

export class Grep
  extends MapReduceBase
  implements Mapper<LongWritable, Text, LongWritable, Text>
{
  private word = '';

  override configure(job: JobConf): void {
    this.word = job.get('search.word', '');
  }

  map(
    offset: LongWritable,
    line: Text,
    output: OutputCollector<LongWritable, Text>,
  ): void {
    if (line.toString().includes(this.word)) output.collect(offset, line);
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setMapperClass(Grep);
  conf.set('search.word', 'out');
  await JobClient.runJob(conf);
}
