import { LongWritable, Path, Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  LongSumReducer,
  TokenCountMapper,
} from 'dualmr/mapred';

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setMapperClass(TokenCountMapper);
  conf.setReducerClass(LongSumReducer);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(LongWritable);
  await JobClient.runJob(conf);
}
