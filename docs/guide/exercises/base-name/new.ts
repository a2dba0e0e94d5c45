import { Path } from 'dualmr';
import { FileInputFormat, FileOutputFormat, Job } from 'dualmr/mapreduce';

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.getConfiguration().set('mapreduce.output.basename', 'tides');
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
