// Orders to and from Avro and Parquet, with Snappy. The property orders.job chooses the job.
import { LongWritable, NullWritable, Path, Text } from 'dualmr';
import {
  AvroJob,
  AvroKey,
  AvroKeyInputFormat,
  AvroKeyOutputFormat,
  AvroValue,
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  LongSumReducer,
  Mapper,
  ParquetInputFormat,
  ParquetOutputFormat,
  Reducer,
} from 'dualmr/mapreduce';
import { CITY_AND_ID, ORDER, type Order, parse } from './order.js';

export class ToAvro extends Mapper<LongWritable, Text, AvroKey<Order>, NullWritable> {
  override map(_offset: LongWritable, line: Text, context: Context<AvroKey<Order>, NullWritable>): void {
    context.write(new AvroKey(parse(line)), NullWritable.get());
  }
}

export class ToParquet extends Mapper<LongWritable, Text, null, Order> {
  override map(_offset: LongWritable, line: Text, context: Context<null, Order>): void {
    context.write(null, parse(line));
  }
}

export class Quantities extends Mapper<AvroKey<Order> | null, Order, Text, LongWritable> {
  override map(key: AvroKey<Order> | null, row: Order, context: Context<Text, LongWritable>): void {
    const order = key ? key.datum() : row;
    if (order.note !== null) context.write(new Text(order.city), new LongWritable(order.quantity));
  }
}

export class ByCity extends Mapper<AvroKey<Order>, NullWritable, AvroKey, AvroValue<Order>> {
  override map(key: AvroKey<Order>, _nothing: NullWritable, context: Context<AvroKey, AvroValue<Order>>): void {
    const order = key.datum();
    context.write(new AvroKey({ city: order.city, id: order.id }), new AvroValue(order));
  }
}

export class Values extends Reducer<AvroKey, AvroValue<Order>, AvroKey<Order>, NullWritable> {
  override reduce(
    _key: AvroKey,
    orders: Iterable<AvroValue<Order>>,
    context: Context<AvroKey<Order>, NullWritable>,
  ): void {
    for (const order of orders) context.write(new AvroKey(order.datum()), NullWritable.get());
  }
}

export async function main([input, output]: [string, string]): Promise<number> {
  const job = Job.getInstance();
  const name = job.getConfiguration().get('orders.job');
  job.getConfiguration().set(AvroJob.CONF_OUTPUT_CODEC, 'snappy');
  ParquetOutputFormat.setCompression(job, 'SNAPPY');
  if (name === 'avro-write') {
    job.setMapperClass(ToAvro);
    job.setNumReduceTasks(0);
    AvroJob.setOutputKeySchema(job, ORDER);
    job.setOutputFormatClass(AvroKeyOutputFormat);
  } else if (name === 'parquet-write') {
    job.setMapperClass(ToParquet);
    job.setNumReduceTasks(0);
    ParquetOutputFormat.setSchema(job, ORDER);
    job.setOutputFormatClass(ParquetOutputFormat);
  } else if (name === 'avro-sort') {
    job.setInputFormatClass(AvroKeyInputFormat);
    job.setMapperClass(ByCity);
    job.setReducerClass(Values);
    AvroJob.setMapOutputKeySchema(job, CITY_AND_ID);
    AvroJob.setMapOutputValueSchema(job, ORDER);
    AvroJob.setOutputKeySchema(job, ORDER);
    job.setOutputFormatClass(AvroKeyOutputFormat);
  } else {
    job.setInputFormatClass(name === 'avro-read' ? AvroKeyInputFormat : ParquetInputFormat);
    job.setMapperClass(Quantities);
    job.setCombinerClass(LongSumReducer);
    job.setReducerClass(LongSumReducer);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(LongWritable);
  }
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
