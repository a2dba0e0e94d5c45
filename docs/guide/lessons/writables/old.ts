import {
  type DataInput,
  type DataOutput,
  type LongWritable,
  Path,
  Text,
  type Writable,
} from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  type Mapper,
  MapReduceBase,
  type OutputCollector,
  type Reducer,
  type ValueIterator,
} from 'dualmr/mapred';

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

export class Scores
  extends MapReduceBase
  implements Mapper<LongWritable, Text, Text, Tally>
{
  map(
    _offset: LongWritable,
    line: Text,
    output: OutputCollector<Text, Tally>,
  ): void {
    const [name, score] = line.toString().split(' ');
    output.collect(new Text(name), new Tally(Number(score), 1));
  }
}

export class Add
  extends MapReduceBase
  implements Reducer<Text, Tally, Text, Tally>
{
  reduce(
    name: Text,
    tallies: ValueIterator<Tally>,
    output: OutputCollector<Text, Tally>,
  ): void {
    const total = new Tally();
    for (const { sum, count } of tallies) {
      total.sum += sum;
      total.count += count;
    }
    output.collect(name, total);
  }
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setMapperClass(Scores);
  conf.setCombinerClass(Add);
  conf.setReducerClass(Add);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(Tally);
  await JobClient.runJob(conf);
}
