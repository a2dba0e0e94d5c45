import { Path } from 'dualmr';
import { FileInputFormat, FileOutputFormat, Job } from 'dualmr/mapreduce';

export async function main([input, output]: string[]): Promise<number> {
  for (const reducers of [1, 2]) {
    const job = Job.getInstance();
    FileInputFormat.addInputPath(job, new Path(input));
    job.setNumReduceTasks(reducers);
    FileOutputFormat.setOutputPath(job, new Path(output, `round${reducers}`));
    if (!(await job.waitForCompletion(true))) return 1;
  }
  return 0;
}
