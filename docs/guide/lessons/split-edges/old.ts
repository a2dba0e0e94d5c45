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

export class Origin
  extends MapReduceBase
  implements Mapper<LongWritable, Text, Text, Text>
{
  private start = 0;

  override configure(job: JobConf): void {
    // The old API describes the split in the task's settings.
    this.start = job.getInt('map.input.start', -1);
  }

  map(
    _offset: LongWritable,
    line: Text,
    output: OutputCollector<Text, Text>,
  ): void {
    output.collect(new Text(`split at ${this.start}`), line);
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setMapperClass(Origin);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(Text);
  await JobClient.runJob(conf);
}
