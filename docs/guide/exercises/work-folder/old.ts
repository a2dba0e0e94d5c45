import { type LongWritable, Path, Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  MapReduceBase,
  type OutputCollector,
  type Reducer,
  type ValueIterator,
} from 'dualmr/mapred';

export class Where
  extends MapReduceBase
  implements Reducer<LongWritable, Text, Text, Text>
{
  private job!: JobConf;

  override configure(job: JobConf): void {
    this.job = job;
  }

  reduce(
    _offset: LongWritable,
    _lines: ValueIterator<Text>,
    output: OutputCollector<Text, Text>,
  ): void {
    const folder = new Path(this.job.get('mapreduce.task.output.dir', ''));
    const final = FileOutputFormat.getOutputPath(this.job);
    const isFinal = folder?.getName() === final?.getName();
    output.collect(
      new Text('Side files go to'),
      new Text(isFinal ? 'the final folder' : "the attempt's folder"),
    );
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setReducerClass(Where);
  await JobClient.runJob(conf);
}
