import { Path } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  Job,
  TextInputFormat,
} from 'dualmr/mapreduce';

// Prints the numbers that go into the formula.
export class Explained extends TextInputFormat {
  protected override computeSplitSize(
    blockSize: number,
    minSize: number,
    maxSize: number,
  ): number {
    const size = super.computeSplitSize(blockSize, minSize, maxSize);
    console.log(
      `max(minSize ${minSize}, min(maxSize ${maxSize}, blockSize ${blockSize})) = ${size}`,
    );
    return size;
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setInputFormatClass(Explained);
  // A limit on the size of a split, whatever their number.
  FileInputFormat.setMaxInputSplitSize(job, 50);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
