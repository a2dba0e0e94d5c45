// The jobs of orders.ts on the old API.
import { LongWritable, NullWritable, Path, Text } from 'dualmr';
import {
  type AvroCollector,
  AvroInputFormat,
  AvroJob,
  AvroMapper,
  AvroReducer,
  AvroWrapper,
  type Container,
  DeprecatedParquetInputFormat,
  DeprecatedParquetOutputFormat,
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  LongSumReducer,
  MapReduceBase,
  type OutputCollector,
  Pair,
} from 'dualmr/mapred';
import { CITY_AND_ID, ORDER, type Order, parse } from './order.js';

export class ToAvro extends MapReduceBase {
  map(_offset: LongWritable, line: Text, output: OutputCollector<AvroWrapper<Order>, NullWritable>): void {
    output.collect(new AvroWrapper(parse(line)), NullWritable.get());
  }
}

export class ToParquet extends MapReduceBase {
  map(_offset: LongWritable, line: Text, output: OutputCollector<null, Order>): void {
    output.collect(null, parse(line));
  }
}

export class Quantities extends MapReduceBase {
  map(key: AvroWrapper<Order> | null, row: Container<Order>, output: OutputCollector<Text, LongWritable>): void {
    const order = key ? key.datum() : row.get();
    if (order.note !== null) output.collect(new Text(order.city), new LongWritable(order.quantity));
  }
}

export class ByCity extends AvroMapper<Order, Pair<object, Order>> {
  override map(order: Order, collector: AvroCollector<Pair<object, Order>>): void {
    collector.collect(new Pair({ city: order.city, id: order.id }, order));
  }
}

export class Values extends AvroReducer<object, Order, Order> {
  override reduce(_key: object, orders: Iterable<Order>, collector: AvroCollector<Order>): void {
    for (const order of orders) collector.collect(order);
  }
}

export async function main([input, output]: [string, string]): Promise<void> {
  const conf = new JobConf();
  const name = conf.get('orders.job');
  AvroJob.setOutputCodec(conf, 'snappy');
  DeprecatedParquetOutputFormat.setCompression(conf, 'SNAPPY');
  if (name === 'avro-write') {
    conf.setMapperClass(ToAvro);
    conf.setNumReduceTasks(0);
    AvroJob.setOutputSchema(conf, ORDER);
  } else if (name === 'parquet-write') {
    conf.setMapperClass(ToParquet);
    conf.setNumReduceTasks(0);
    DeprecatedParquetOutputFormat.setSchema(conf, ORDER);
    conf.setOutputFormat(DeprecatedParquetOutputFormat);
  } else if (name === 'avro-sort') {
    AvroJob.setMapperClass(conf, ByCity);
    AvroJob.setReducerClass(conf, Values);
    AvroJob.setMapOutputSchema(conf, Pair.getPairSchema(CITY_AND_ID, ORDER));
    AvroJob.setOutputSchema(conf, ORDER);
  } else {
    conf.setInputFormat(name === 'avro-read' ? AvroInputFormat : DeprecatedParquetInputFormat);
    conf.setMapperClass(Quantities);
    conf.setCombinerClass(LongSumReducer);
    conf.setReducerClass(LongSumReducer);
    conf.setOutputKeyClass(Text);
    conf.setOutputValueClass(LongWritable);
  }
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  await JobClient.runJob(conf);
}
