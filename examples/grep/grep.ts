// Counts the matches of a Java pattern, and lists them from the most frequent down.
//   dualmr run examples/grep/grep.ts INPUT OUTPUT PATTERN
import { LongWritable, Path, Text } from 'dualmr';
import {
  ControlledJob,
  FileInputFormat,
  FileOutputFormat,
  InverseMapper,
  Job,
  JobControl,
  LongSumReducer,
  RegexMapper,
  SequenceFileInputFormat,
  SequenceFileOutputFormat,
} from 'dualmr/mapreduce';

export async function main([input, output, pattern]: [string, string, string]): Promise<number> {
  const counts = new Path(`${output}-counts`);

  const search = Job.getInstance(undefined, 'search');
  search.getConfiguration().set(RegexMapper.PATTERN, pattern);
  search.setMapperClass(RegexMapper);
  search.setCombinerClass(LongSumReducer);
  search.setReducerClass(LongSumReducer);
  search.setOutputKeyClass(Text);
  search.setOutputValueClass(LongWritable);
  search.setOutputFormatClass(SequenceFileOutputFormat);
  FileInputFormat.setInputPaths(search, input);
  FileOutputFormat.setOutputPath(search, counts);

  const rank = Job.getInstance(undefined, 'rank');
  rank.setInputFormatClass(SequenceFileInputFormat);
  rank.setMapperClass(InverseMapper);
  rank.setSortComparatorClass(LongWritable.DecreasingComparator);
  rank.setNumReduceTasks(1);
  FileInputFormat.setInputPaths(rank, counts);
  FileOutputFormat.setOutputPath(rank, new Path(output));

  const first = new ControlledJob(search);
  const control = new JobControl('grep');
  control.addJobCollection([first, new ControlledJob(rank, [first])]);
  await control.run();

  if (first.getJobState() === 'SUCCESS') counts.getFileSystem(search.getConfiguration()).delete(counts, true);
  return control.getFailedJobList().length === 0 ? 0 : 1;
}
