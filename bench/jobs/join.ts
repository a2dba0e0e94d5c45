// Joins "id,name,city" customers to their "order,customer,item,quantity" orders, in the reducer.
import { IntWritable, type LongWritable, Path, Text } from 'dualmr';
import {
  type Context,
  FileOutputFormat,
  Job,
  Mapper,
  MultipleInputs,
  Reducer,
  TextInputFormat,
} from 'dualmr/mapreduce';

export class Customers extends Mapper<LongWritable, Text, IntWritable, Text> {
  override map(_offset: LongWritable, line: Text, context: Context<IntWritable, Text>): void {
    const [id, name, city] = line.toString().split(',');
    context.write(new IntWritable(Number(id)), new Text(`C${name},${city}`));
  }
}

export class Orders extends Mapper<LongWritable, Text, IntWritable, Text> {
  override map(_offset: LongWritable, line: Text, context: Context<IntWritable, Text>): void {
    const [order, customer, item, quantity] = line.toString().split(',');
    context.write(new IntWritable(Number(customer)), new Text(`O${order},${item},${quantity}`));
  }
}

export class Match extends Reducer<IntWritable, Text, IntWritable, Text> {
  override reduce(id: IntWritable, rows: Iterable<Text>, context: Context<IntWritable, Text>): void {
    let customer: string | undefined;
    const orders: string[] = [];
    for (const row of rows) {
      const tagged = row.toString();
      if (tagged.startsWith('C')) customer = tagged.slice(1);
      else orders.push(tagged.slice(1));
    }
    if (customer === undefined) return;
    for (const order of orders) context.write(id, new Text(`${customer},${order}`));
  }
}

export async function main([customers, orders, output]: [string, string, string]): Promise<number> {
  const job = Job.getInstance();
  MultipleInputs.addInputPath(job, new Path(customers), TextInputFormat, Customers);
  MultipleInputs.addInputPath(job, new Path(orders), TextInputFormat, Orders);
  job.setReducerClass(Match);
  job.setOutputKeyClass(IntWritable);
  job.setOutputValueClass(Text);
  FileOutputFormat.setOutputPath(job, new Path(output));
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
