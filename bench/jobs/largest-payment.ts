// From "account,amount" lines: each account's largest payment.
import { DoubleWritable, LongWritable, Path, type Text } from 'dualmr';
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

type Output = OutputCollector<LongWritable, DoubleWritable>;

export class Payments extends MapReduceBase implements Mapper<LongWritable, Text, LongWritable, DoubleWritable> {
  private readonly account = new LongWritable();
  private readonly amount = new DoubleWritable();

  map(_offset: LongWritable, line: Text, output: Output): void {
    const [account, amount] = line.toString().split(',');
    this.account.set(Number(account));
    this.amount.set(Number(amount));
    output.collect(this.account, this.amount);
  }
}

export class Largest
  extends MapReduceBase
  implements Reducer<LongWritable, DoubleWritable, LongWritable, DoubleWritable>
{
  reduce(account: LongWritable, amounts: ValueIterator<DoubleWritable>, output: Output): void {
    let largest = 0;
    while (amounts.hasNext()) largest = Math.max(largest, amounts.next().get());
    output.collect(account, new DoubleWritable(largest));
  }
}

export async function main([input, output]: [string, string]): Promise<void> {
  const conf = new JobConf();
  conf.setMapperClass(Payments);
  conf.setCombinerClass(Largest);
  conf.setReducerClass(Largest);
  conf.setOutputKeyClass(LongWritable);
  conf.setOutputValueClass(DoubleWritable);
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  await JobClient.runJob(conf);
}
