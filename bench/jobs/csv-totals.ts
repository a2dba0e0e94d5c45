// Sums a column of a CSV file for each city.
import { type CsvRow, LongWritable, Path, Text } from 'dualmr';
import {
  type Context,
  CsvInputFormat,
  FileInputFormat,
  FileOutputFormat,
  Job,
  LongSumReducer,
  Mapper,
} from 'dualmr/mapreduce';

export class Quantities extends Mapper<LongWritable, CsvRow, Text, LongWritable> {
  override map(_offset: LongWritable, row: CsvRow, context: Context<Text, LongWritable>): void {
    context.write(new Text(row.city), new LongWritable(Number(row.quantity)));
  }
}

export async function main([input, output]: [string, string]): Promise<number> {
  const job = Job.getInstance();
  job.setInputFormatClass(CsvInputFormat);
  job.setMapperClass(Quantities);
  job.setCombinerClass(LongSumReducer);
  job.setReducerClass(LongSumReducer);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(LongWritable);
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
