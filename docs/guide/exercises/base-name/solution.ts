import { Path } from 'dualmr';
import { FileInputFormat, FileOutputFormat, Job } from 'dualmr/mapreduce';

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
