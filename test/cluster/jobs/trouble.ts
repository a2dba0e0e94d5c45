import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type LongWritable, Path, Text } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  Mapper,
  MultipleOutputs,
  Reducer,
  TextOutputFormat,
} from 'dualmr/mapreduce';

// Groups lines by their first three characters, in input order. Each attempt notes itself in the folder
// `trouble.notes`. When its work is done but not committed, it throws if its id matches `trouble.throw`, and waits for
// the file `go` if it matches `trouble.wait`. With `trouble.scatter`, keys are random.

function meetTrouble(context: Context<Text, Text>): void {
  const conf = context.getConfiguration();
  const notes = conf.get('trouble.notes');
  if (!notes) return;
  const attempt = `${context.getTaskAttemptID()}`.replace(/.*_([mr])_0*(\d+)_/, '$1$2_');
  const matches = (name: string): boolean => new RegExp(`^(${conf.get(name, '')})$`).test(attempt);
  const { SPARK_LOCAL_IP: host, HADOOP_USER_NAME: user, DUALMR_WEBHDFS_TOKEN: token } = process.env;
  writeFileSync(join(notes, attempt), JSON.stringify({ pid: process.pid, host, user, token }));
  if (matches('trouble.throw')) throw new RangeError(`Trouble in ${attempt}`);
  while (matches('trouble.wait') && !existsSync(join(notes, 'go'))) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
  }
}

export class Prefixes extends Mapper<LongWritable, Text, Text, Text> {
  private outputs!: MultipleOutputs;

  override setup(context: Context<Text, Text>): void {
    this.outputs = new MultipleOutputs(context);
  }

  override map(offset: LongWritable, line: Text, context: Context<Text, Text>): void {
    const scatters = context.getConfiguration().getBoolean('trouble.scatter', false);
    context.write(new Text(scatters ? `${Math.random()}` : line.toString().slice(0, 3)), line);
    context.getCounter('Trouble', 'Lines').increment(1);
    if (offset.get() % 100 === 0) this.outputs.write('sample', offset, line);
  }

  override cleanup(context: Context<Text, Text>): void {
    this.outputs.close();
    meetTrouble(context);
  }
}

export class Lines extends Reducer<Text, Text, Text, Text> {
  override reduce(prefix: Text, lines: Iterable<Text>, context: Context<Text, Text>): void {
    for (const line of lines) context.write(prefix, line);
    context.getCounter('Trouble', 'Prefixes').increment(1);
  }

  override cleanup(context: Context<Text, Text>): void {
    meetTrouble(context);
  }
}

export async function main([input, output]: [string, string]): Promise<number> {
  const job = Job.getInstance();
  job.setMapperClass(Prefixes);
  job.setReducerClass(Lines);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  MultipleOutputs.addNamedOutput(job, 'sample', TextOutputFormat, Text, Text);
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.events().subscribe((event) => event.type === 'progress' && console.log(event.map, event.reduce));
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
