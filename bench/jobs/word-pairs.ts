// Counts pairs of neighbouring words, under a key class of its own.
import {
  type DataInput,
  type DataOutput,
  IntWritable,
  type LongWritable,
  Path,
  Text,
  type WritableComparable,
} from 'dualmr';
import { type Context, FileInputFormat, FileOutputFormat, IntSumReducer, Job, Mapper } from 'dualmr/mapreduce';

export class Pair implements WritableComparable<Pair> {
  readonly first = new Text();
  readonly second = new Text();

  write(output: DataOutput): void {
    this.first.write(output);
    this.second.write(output);
  }

  readFields(input: DataInput): void {
    this.first.readFields(input);
    this.second.readFields(input);
  }

  compareTo(other: Pair): number {
    return this.first.compareTo(other.first) || this.second.compareTo(other.second);
  }

  hashCode(): number {
    return (this.first.hashCode() * 31 + this.second.hashCode()) | 0;
  }

  toString(): string {
    return `${this.first} ${this.second}`;
  }
}

export class Neighbours extends Mapper<LongWritable, Text, Pair, IntWritable> {
  private readonly pair = new Pair();
  private readonly one = new IntWritable(1);

  override map(_offset: LongWritable, line: Text, context: Context<Pair, IntWritable>): void {
    const words = line.toString().split(' ');
    for (let i = 1; i < words.length; i++) {
      this.pair.first.set(words[i - 1]);
      this.pair.second.set(words[i]);
      context.write(this.pair, this.one);
    }
  }
}

export async function main([input, output]: [string, string]): Promise<number> {
  const job = Job.getInstance();
  job.setMapperClass(Neighbours);
  job.setCombinerClass(IntSumReducer);
  job.setReducerClass(IntSumReducer);
  job.setOutputKeyClass(Pair);
  job.setOutputValueClass(IntWritable);
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
