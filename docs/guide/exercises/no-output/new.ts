import { Path } from 'dualmr';
import { FileInputFormat, Job } from 'dualmr/mapreduce';

export async function main([input]: string[]): Promise<void> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  job.setNumReduceTasks(0);
  console.log(`Succeeded: ${await job.waitForCompletion(true)}`);
}
