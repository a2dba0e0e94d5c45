// Joins orders to their customers in the reducer, and names each country from a cache file.
//   dualmr run examples/join/join.ts CUSTOMERS ORDERS COUNTRIES OUTPUT
import { readFileSync } from 'node:fs';
import { counterGroup, Path, Text } from 'dualmr';
import {
  type Context,
  FileOutputFormat,
  Job,
  KeyFieldBasedComparator,
  KeyFieldBasedPartitioner,
  KeyValueTextInputFormat,
  Mapper,
  MultipleInputs,
  Reducer,
} from 'dualmr/mapreduce';

export const Orders = counterGroup('Orders', ['WITHOUT_CUSTOMER']);

// A key is a customer's id and one of these, so that the customer sorts before the orders.
const [CUSTOMER, ORDER] = ['0', '1'];

/** Reads `id, name, country code`. */
export class Customers extends Mapper<Text, Text, Text, Text> {
  private readonly countries = new Map<string, string>();

  override setup(): void {
    const table = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync('countries'));
    for (const line of table.split(/[\r\n]+/)) {
      const [code, name] = line.split('\t');
      this.countries.set(code, name);
    }
  }

  override map(id: Text, rest: Text, context: Context<Text, Text>): void {
    const [name, code] = rest.toString().split('\t');
    context.write(new Text(`${id}\t${CUSTOMER}`), new Text(`${name}\t${this.countries.get(code) ?? code}`));
  }
}

/** Reads `customer's id, item`. */
export class Purchases extends Mapper<Text, Text, Text, Text> {
  override map(id: Text, item: Text, context: Context<Text, Text>): void {
    context.write(new Text(`${id}\t${ORDER}`), item);
  }
}

export class Join extends Reducer<Text, Text, Text, Text> {
  override reduce(key: Text, values: Iterable<Text>, context: Context<Text, Text>): void {
    let customer: Text | undefined;
    for (const value of values) {
      if (key.toString().endsWith(CUSTOMER)) customer = value;
      else if (customer) context.write(customer, value);
      else context.getCounter(Orders.WITHOUT_CUSTOMER).increment(1);
    }
  }
}

export async function main([customers, orders, countries, output]: string[]): Promise<number> {
  const job = Job.getInstance(undefined, 'join');
  job.addCacheFile(`${countries}#countries`);
  MultipleInputs.addInputPath(job, new Path(customers), KeyValueTextInputFormat, Customers);
  MultipleInputs.addInputPath(job, new Path(orders), KeyValueTextInputFormat, Purchases);
  job.setReducerClass(Join);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);

  job.setPartitionerClass(KeyFieldBasedPartitioner);
  job.getConfiguration().set(KeyFieldBasedPartitioner.PARTITIONER_OPTIONS, '-k1,1');
  job.setGroupingComparatorClass(KeyFieldBasedComparator);
  KeyFieldBasedComparator.setKeyFieldComparatorOptions(job, '-k1,1');

  FileOutputFormat.setOutputPath(job, new Path(output));
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
