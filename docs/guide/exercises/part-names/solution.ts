import { Path } from 'dualmr';
import { FileInputFormat, FileOutputFormat, Job } from 'dualmr/mapreduce';

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  if (!(await job.waitForCompletion(true))) return 1;
  const result = new Path(output, 'part-r-00000');
  const files = result.getFileSystem(job.getConfiguration());
  console.log(`${files.getFileStatus(result).getLen()} bytes`);
  return 0;
}
