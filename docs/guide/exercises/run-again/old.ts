import { Path } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
} from 'dualmr/mapred';

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  for (const reducers of [1, 2]) {
    conf.setNumReduceTasks(reducers);
    FileOutputFormat.setOutputPath(conf, new Path(output, `round${reducers}`));
    await JobClient.runJob(conf);
  }
}
