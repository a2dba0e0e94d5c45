// Joins two inputs through a split class and a Writable of its own, and keeps what does not parse beside the result.
import {
  CompressionType,
  type DataInput,
  type DataOutput,
  IntWritable,
  LongWritable,
  Path,
  SnappyCodec,
  Text,
  type Writable,
} from 'dualmr';
import {
  type Context,
  FileOutputFormat,
  FileSplit,
  type InputSplit,
  Job,
  type JobContext,
  KeyValueTextInputFormat,
  Mapper,
  MultipleInputs,
  MultipleOutputs,
  SequenceFileOutputFormat,
  TextInputFormat,
  TextOutputFormat,
} from 'dualmr/mapreduce';

export class Reading implements Writable {
  static javaName = 'com.example.Reading';
  degrees = new IntWritable();

  write(output: DataOutput): void {
    this.degrees.write(output);
  }

  readFields(input: DataInput): void {
    this.degrees.readFields(input);
  }

  toString(): string {
    return `${this.degrees}°`;
  }
}

function reading(degrees: string): Reading {
  const result = new Reading();
  result.degrees.set(Number(degrees));
  return result;
}

export class WholeFile extends FileSplit {}

export class WholeFiles extends KeyValueTextInputFormat {
  override getSplits(context: JobContext): InputSplit[] {
    return this.listStatus(context).map((file) => new WholeFile(file.getPath(), 0, file.getLen()));
  }
}

export class TableMapper extends Mapper<Text, Text, Text, Reading> {
  override map(station: Text, degrees: Text, context: Context<Text, Reading>): void {
    context.write(station, reading(`${degrees}`));
  }
}

export class LogMapper extends Mapper<LongWritable, Text, Text, Reading> {
  private outputs!: MultipleOutputs;

  override setup(context: Context<Text, Reading>): void {
    this.outputs = new MultipleOutputs(context);
  }

  override map(offset: LongWritable, line: Text, context: Context<Text, Reading>): void {
    const fields = /^(\w+) at (-?\d+)$/.exec(`${line}`);
    if (fields) context.write(new Text(fields[1]), reading(fields[2]));
    else this.outputs.write('rejects', offset, line);
  }
}

export async function main([table, log, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  MultipleInputs.addInputPath(job, new Path(table), WholeFiles, TableMapper);
  MultipleInputs.addInputPath(job, new Path(log), TextInputFormat, LogMapper);
  MultipleOutputs.addNamedOutput(job, 'rejects', TextOutputFormat, LongWritable, Text);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Reading);
  job.setOutputFormatClass(SequenceFileOutputFormat);
  SequenceFileOutputFormat.setOutputCompressionType(job, CompressionType.BLOCK);
  FileOutputFormat.setOutputCompressorClass(job, SnappyCodec);
  FileOutputFormat.setOutputPath(job, new Path(output));
  return (await job.waitForCompletion()) ? 0 : 1;
}
