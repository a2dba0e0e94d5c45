import { Path } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  TextInputFormat,
} from 'dualmr/mapred';

// Prints the numbers that go into the formula.
export class Explained extends TextInputFormat {
  protected override computeSplitSize(
    goalSize: number,
    minSize: number,
    blockSize: number,
  ): number {
    const size = super.computeSplitSize(goalSize, minSize, blockSize);
    console.log(
      `max(minSize ${minSize}, min(goalSize ${goalSize}, blockSize ${blockSize})) = ${size}`,
    );
    return size;
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setInputFormat(Explained);
  // A wish for a number of splits: goalSize is totalSize / 3.
  conf.setNumMapTasks(3);
  await JobClient.runJob(conf);
}
