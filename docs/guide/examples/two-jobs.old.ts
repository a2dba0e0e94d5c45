import { LongWritable, Path, Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  InverseMapper,
  Job,
  JobConf,
  JobControl,
  LongSumReducer,
  SequenceFileInputFormat,
  SequenceFileOutputFormat,
  TokenCountMapper,
} from 'dualmr/mapred';

// Counts words, and then sorts them by their counts.
export async function main([input, output]: string[]): Promise<number> {
  const counts = new Path(output, 'counts');
  const count = new JobConf();
  FileInputFormat.setInputPaths(count, new Path(input));
  FileOutputFormat.setOutputPath(count, counts);
  count.setMapperClass(TokenCountMapper);
  count.setReducerClass(LongSumReducer);
  count.setOutputKeyClass(Text);
  count.setOutputValueClass(LongWritable);
  count.setOutputFormat(SequenceFileOutputFormat);

  const sort = new JobConf();
  FileInputFormat.setInputPaths(sort, counts);
  FileOutputFormat.setOutputPath(sort, new Path(output, 'sorted'));
  sort.setInputFormat(SequenceFileInputFormat);
  sort.setMapperClass(InverseMapper);

  const first = new Job(count);
  const second = new Job(sort, [first]);
  const control = new JobControl('ranking');
  control.addJobs([first, second]);
  await control.run();
  return control.getFailedJobs().length;
}
