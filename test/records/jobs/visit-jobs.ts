// The jobs of fixtures/programs/VisitJobs.java. Arguments: the fixtures folder, a folder of samples, and the output.
import { readFileSync } from 'node:fs';
import { IntWritable, type NullWritable, Path } from 'dualmr';
import * as mapred from 'dualmr/mapred';
import {
  AvroJob,
  AvroKey,
  AvroKeyInputFormat,
  AvroKeyValueOutputFormat,
  AvroParquetInputFormat,
  AvroParquetOutputFormat,
  type Context,
  Job,
  Mapper,
  Reducer,
} from 'dualmr/mapreduce';

type Visit = Record<string, unknown> & { tags: string[] };

const SLIM = {
  type: 'record',
  name: 'Visit',
  namespace: 'example',
  fields: [
    { name: 'name', type: 'string' },
    { name: 'id', type: 'long' },
  ],
};

export class Keys extends Mapper<AvroKey<Visit>, NullWritable, AvroKey, IntWritable> {
  override map(visit: AvroKey<Visit>, _nothing: NullWritable, context: Context<AvroKey, IntWritable>): void {
    const { kind, paid, counts, either, tags, blob } = visit.datum();
    const field = context.getConfiguration().get('field', '');
    const key = field === 'record' ? { kind, paid, note: counts, either, tags, blob } : visit.datum()[field];
    context.write(new AvroKey(key), new IntWritable(1));
  }
}

export class Counts extends Reducer<AvroKey, IntWritable, AvroKey, IntWritable> {
  override reduce(key: AvroKey, ones: Iterable<IntWritable>, context: Context<AvroKey, IntWritable>): void {
    const count = [...ones].length;
    if (context.getConfiguration().get('field') === 'record') key.datum({ ...(key.datum() as Visit), note: {} });
    context.write(key, new IntWritable(count));
  }
}

type Count = mapred.Pair<string, number>;

export class Tags extends mapred.AvroMapper<Visit, Count> {
  override map(visit: Visit, collector: mapred.AvroCollector<Count>): void {
    for (const tag of visit.tags) collector.collect(new mapred.Pair(tag, 1));
  }
}

export class Sum extends mapred.AvroReducer<string, number, Count> {
  override reduce(tag: string, counts: Iterable<number>, collector: mapred.AvroCollector<Count>): void {
    let sum = 0;
    for (const count of counts) sum += count;
    collector.collect(new mapred.Pair(tag, sum));
  }
}

export class Rows extends mapred.MapReduceBase {
  map(_nothing: null, row: mapred.Container<Visit>, output: mapred.OutputCollector<null, Visit>): void {
    output.collect(null, row.get());
  }
}

function confOf(input: string, output: string, reducers: number): mapred.JobConf {
  const conf = new mapred.JobConf();
  mapred.FileInputFormat.setInputPaths(conf, new Path(input));
  mapred.FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setNumReduceTasks(reducers);
  return conf;
}

async function finish(job: Job): Promise<void> {
  if (!(await job.waitForCompletion(true))) throw new Error('The job failed.');
}

export async function main([fixtures, input, output]: [string, string, string]): Promise<void> {
  const [visit, key] = ['visit', 'key'].map((name) => JSON.parse(readFileSync(`${fixtures}/${name}.avsc`, 'utf8')));
  for (const field of ['record', 'id', 'name', 'score', 'ratio', 'kind', 'digest']) {
    const job = Job.getInstance(confOf(`${input}/deflate.avro`, `${output}/by-${field}`, 2));
    job.getConfiguration().set('field', field);
    job.setInputFormatClass(AvroKeyInputFormat);
    job.setMapperClass(Keys);
    job.setReducerClass(Counts);
    const schema = field === 'record' ? key : visit.fields.find(({ name }: { name: string }) => name === field).type;
    AvroJob.setMapOutputKeySchema(job, schema);
    AvroJob.setOutputKeySchema(job, schema);
    job.setOutputValueClass(IntWritable);
    job.setOutputFormatClass(AvroKeyValueOutputFormat);
    await finish(job);
  }

  const conf = confOf(`${input}/deflate.avro`, `${output}/tags`, 2);
  mapred.AvroJob.setInputSchema(conf, visit);
  mapred.AvroJob.setOutputSchema(conf, mapred.Pair.getPairSchema('string', 'long'));
  mapred.AvroJob.setMapperClass(conf, Tags);
  mapred.AvroJob.setCombinerClass(conf, Sum);
  mapred.AvroJob.setReducerClass(conf, Sum);
  mapred.AvroJob.setOutputMeta(conf, 'mark', Uint8Array.of(0, 32, 43, 255));
  await mapred.JobClient.runJob(conf);

  const slim = Job.getInstance(confOf(`${input}/zstd.parquet`, `${output}/slim`, 0));
  slim.setInputFormatClass(AvroParquetInputFormat);
  AvroParquetInputFormat.setRequestedProjection(slim, SLIM);
  slim.setOutputFormatClass(AvroParquetOutputFormat);
  AvroParquetOutputFormat.setSchema(slim, SLIM);
  AvroParquetOutputFormat.setCompression(slim, 'LZ4_RAW');
  await finish(slim);

  const older = confOf(`${output}/slim`, `${output}/slim-old-api`, 0);
  older.setInputFormat(mapred.DeprecatedParquetInputFormat);
  older.setMapperClass(Rows);
  mapred.DeprecatedParquetOutputFormat.setAsOutputFormat(older);
  mapred.DeprecatedParquetOutputFormat.setSchema(older, SLIM);
  mapred.DeprecatedParquetOutputFormat.setCompression(older, 'GZIP');
  await mapred.JobClient.runJob(older);
}
