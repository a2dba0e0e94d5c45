// The job of composite-join.ts on the old API.
import { Path, type Text } from 'dualmr';
import {
  CompositeInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  KeyValueTextInputFormat,
  MapReduceBase,
  type OutputCollector,
  type TupleWritable,
} from 'dualmr/mapred';

export class Joined extends MapReduceBase {
  map(_account: Text, tuple: TupleWritable, output: OutputCollector<Text, Text>): void {
    output.collect(tuple.get(0) as Text, tuple.get(1) as Text);
  }
}

export async function main([accounts, entries, output]: [string, string, string]): Promise<void> {
  const conf = new JobConf();
  conf.set('mapred.join.expr', CompositeInputFormat.compose('inner', KeyValueTextInputFormat, accounts, entries));
  conf.setInputFormat(CompositeInputFormat);
  conf.setMapperClass(Joined);
  conf.setNumReduceTasks(0);
  FileOutputFormat.setOutputPath(conf, new Path(output));
  await JobClient.runJob(conf);
}
