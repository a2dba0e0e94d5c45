// The job of csv-totals.ts on the old API.
import { type CsvRow, LongWritable, Path, Text } from 'dualmr';
import {
  CsvInputFormat,
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  LongSumReducer,
  MapReduceBase,
  type OutputCollector,
} from 'dualmr/mapred';

export class Quantities extends MapReduceBase {
  map(_offset: LongWritable, row: CsvRow, output: OutputCollector<Text, LongWritable>): void {
    output.collect(new Text(row.city), new LongWritable(Number(row.quantity)));
  }
}

export async function main([input, output]: [string, string]): Promise<void> {
  const conf = new JobConf();
  conf.setInputFormat(CsvInputFormat);
  conf.setMapperClass(Quantities);
  conf.setCombinerClass(LongSumReducer);
  conf.setReducerClass(LongSumReducer);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(LongWritable);
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  await JobClient.runJob(conf);
}
