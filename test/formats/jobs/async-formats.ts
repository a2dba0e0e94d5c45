import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { createBrotliCompress, createBrotliDecompress } from 'node:zlib';
import { type FSDataInputStream, type FSDataOutputStream, NullWritable, Path, Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  type FileSplit,
  type InputSplit,
  Job,
  RecordReader,
  RecordWriter,
  type TaskAttemptContext,
} from 'dualmr/mapreduce';

class BrotliReader extends RecordReader<Text, NullWritable> {
  private input!: FSDataInputStream;
  private lines!: AsyncIterator<string>;
  private line = new Text();

  initialize(split: InputSplit, context: TaskAttemptContext): void {
    const path = (split as FileSplit).getPath();
    this.input = path.getFileSystem(context.getConfiguration()).open(path);
    const plain = Readable.from(this.input.chunks()).pipe(createBrotliDecompress());
    this.lines = createInterface(plain)[Symbol.asyncIterator]();
  }

  async nextKeyValue(): Promise<boolean> {
    const { done, value } = await this.lines.next();
    if (!done) this.line = new Text(value);
    return !done;
  }

  getCurrentKey = (): Text => this.line;
  getCurrentValue = (): NullWritable => NullWritable.get();
  getProgress = (): number => 0;
  close = (): void => this.input.close();
}

class BrotliWriter extends RecordWriter<Text, NullWritable> {
  private readonly packer = createBrotliCompress();

  constructor(private readonly file: FSDataOutputStream) {
    super();
    this.packer.on('data', (chunk) => file.write(chunk));
  }

  async write(line: Text): Promise<void> {
    if (!this.packer.write(`${line}\n`)) await once(this.packer, 'drain');
  }

  async close(): Promise<void> {
    await once(this.packer.end(), 'end');
    this.file.close();
  }
}

export class BrotliInput extends FileInputFormat<Text, NullWritable> {
  protected override isSplitable = (): boolean => false;
  createRecordReader = (): BrotliReader => new BrotliReader();
}

export class BrotliOutput extends FileOutputFormat<Text, NullWritable> {
  getRecordWriter(context: TaskAttemptContext): BrotliWriter {
    const path = this.getDefaultWorkFile(context, '.br');
    return new BrotliWriter(path.getFileSystem(context.getConfiguration()).create(path));
  }
}

export async function main([input, output]: [string, string]): Promise<number> {
  const job = Job.getInstance();
  job.setInputFormatClass(BrotliInput);
  job.setOutputFormatClass(BrotliOutput);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(NullWritable);
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
