import { IntWritable, Path, Text } from 'dualmr';
import {
  ControlledJob,
  FileInputFormat,
  FileOutputFormat,
  IntSumReducer,
  InverseMapper,
  Job,
  JobControl,
  SequenceFileInputFormat,
  SequenceFileOutputFormat,
  TokenCounterMapper,
} from 'dualmr/mapreduce';

// Counts words, and then sorts them by their counts.
export async function main([input, output]: string[]): Promise<number> {
  const counts = new Path(output, 'counts');
  const count = Job.getInstance();
  FileInputFormat.addInputPath(count, new Path(input));
  FileOutputFormat.setOutputPath(count, counts);
  count.setMapperClass(TokenCounterMapper);
  count.setReducerClass(IntSumReducer);
  count.setOutputKeyClass(Text);
  count.setOutputValueClass(IntWritable);
  count.setOutputFormatClass(SequenceFileOutputFormat);

  const sort = Job.getInstance();
  FileInputFormat.addInputPath(sort, counts);
  FileOutputFormat.setOutputPath(sort, new Path(output, 'sorted'));
  sort.setInputFormatClass(SequenceFileInputFormat);
  sort.setMapperClass(InverseMapper);
  sort.setOutputKeyClass(IntWritable);

  const first = new ControlledJob(count);
  const second = new ControlledJob(sort, [first]);
  const control = new JobControl('ranking');
  control.addJobCollection([first, second]);
  await control.run();
  return control.getFailedJobList().length;
}
