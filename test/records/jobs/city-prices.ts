// Collects the prices of each city's visits, from Avro into Parquet.
import { type NullWritable, Path } from 'dualmr';
import {
  AvroJob,
  AvroKey,
  AvroKeyInputFormat,
  AvroValue,
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  Mapper,
  ParquetOutputFormat,
  Reducer,
} from 'dualmr/mapreduce';

interface Visit {
  place: { city: string } | null;
  price: string;
}

interface Row {
  city: string;
  prices: string[];
}

const PRICE = { type: 'bytes', logicalType: 'decimal', precision: 9, scale: 2 };

const ROW = {
  type: 'record',
  name: 'Row',
  fields: [
    { name: 'city', type: 'string' },
    { name: 'prices', type: { type: 'array', items: PRICE } },
  ],
};

export class Prices extends Mapper<AvroKey<Visit>, NullWritable, AvroKey<string>, AvroValue<string>> {
  override map(visit: AvroKey<Visit>, _: NullWritable, context: Context<AvroKey<string>, AvroValue<string>>): void {
    const { place, price } = visit.datum();
    if (place) context.write(new AvroKey(place.city), new AvroValue(price));
  }
}

export class Rows extends Reducer<AvroKey<string>, AvroValue<string>, null, Row> {
  override reduce(city: AvroKey<string>, prices: Iterable<AvroValue<string>>, context: Context<null, Row>): void {
    context.write(null, { city: city.datum(), prices: Array.from(prices, (price) => price.datum()) });
  }
}

export async function main([input, output]: [string, string]): Promise<number> {
  const job = Job.getInstance();
  job.setInputFormatClass(AvroKeyInputFormat);
  job.setMapperClass(Prices);
  AvroJob.setMapOutputKeySchema(job, 'string');
  AvroJob.setMapOutputValueSchema(job, PRICE);
  job.setReducerClass(Rows);
  job.setOutputFormatClass(ParquetOutputFormat);
  ParquetOutputFormat.setSchema(job, ROW);
  ParquetOutputFormat.setCompression(job, 'ZSTD');
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
