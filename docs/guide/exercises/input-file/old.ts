import { type LongWritable, Path, Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  type Mapper,
  MapReduceBase,
  type OutputCollector,
} from 'dualmr/mapred';

export class Label
  extends MapReduceBase
  implements Mapper<LongWritable, Text, Text, Text>
{
  private file = '';

  override configure(job: JobConf): void {
    this.file = new Path(job.get('map.input.file', 'unknown')).getName();
  }

  map(
    _offset: LongWritable,
    line: Text,
    output: OutputCollector<Text, Text>,
  ): void {
    output.collect(new Text(this.file), line);
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setMapperClass(Label);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(Text);
  await JobClient.runJob(conf);
}
