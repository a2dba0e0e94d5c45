import { Path } from 'dualmr';
import { FileInputFormat, JobClient, JobConf } from 'dualmr/mapred';

export async function main([input]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  conf.setNumReduceTasks(0);
  const job = await new JobClient(conf).submitJob(conf);
  await job.waitForCompletion();
  console.log(`Succeeded: ${job.isSuccessful()}`);
}
