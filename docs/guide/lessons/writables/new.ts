import {
  type DataInput,
  type DataOutput,
  type LongWritable,
  Path,
  Text,
  type Writable,
} from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  Mapper,
  Reducer,
} from 'dualmr/mapreduce';

// A sum and a count can be added up in any number of passes.
export class Tally implements Writable {
  constructor(
    public sum = 0,
    public count = 0,
  ) {}

  write(output: DataOutput): void {
    output.writeDouble(this.sum);
    output.writeInt(this.count);
  }

  readFields(input: DataInput): void {
    this.sum = input.readDouble();
    this.count = input.readInt();
  }

  toString(): string {
    return `${this.sum}/${this.count} = ${this.sum / this.count}`;
  }
}

export class Scores extends Mapper<LongWritable, Text, Text, Tally> {
  override map(
    _offset: LongWritable,
    line: Text,
    context: Context<Text, Tally>,
  ): void {
    const [name, score] = line.toString().split(' ');
    context.write(new Text(name), new Tally(Number(score), 1));
  }
}

export class Add extends Reducer<Text, Tally, Text, Tally> {
  override reduce(
    name: Text,
    tallies: Iterable<Tally>,
    context: Context<Text, Tally>,
  ): void {
    const total = new Tally();
    for (const { sum, count } of tallies) {
      total.sum += sum;
      total.count += count;
    }
    context.write(name, total);
  }
}

export async function main([input, output]: string[]): Promise<number> {
  const job = Job.getInstance();
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.setMapperClass(Scores);
  job.setCombinerClass(Add);
  job.setReducerClass(Add);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Tally);
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
