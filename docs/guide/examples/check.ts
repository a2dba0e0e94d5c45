import { IntWritable, LongWritable, Text } from 'dualmr';
import { MapDriver, MapReduceDriver } from 'dualmr/testing';
import * as next from '../lessons/word-count/new.js';
import * as old from '../lessons/word-count/old.js';

export async function main(): Promise<void> {
  await MapDriver.newMapDriver(old.Words)
    .withInput(new LongWritable(0), new Text('tide in'))
    .withOutput(new Text('tide'), new IntWritable(1))
    .withOutput(new Text('in'), new IntWritable(1))
    .runTest();

  await MapDriver.newMapDriver(next.Words)
    .withInput(new LongWritable(0), new Text('tide in'))
    .withOutput(new Text('tide'), new IntWritable(1))
    .withOutput(new Text('in'), new IntWritable(1))
    .runTest();

  await MapReduceDriver.newMapReduceDriver(old.Words, next.Sum)
    .withCombiner(next.Sum)
    .withInput(new LongWritable(0), new Text('tide in tide'))
    .withOutput(new Text('in'), new IntWritable(1))
    .withOutput(new Text('tide'), new IntWritable(2))
    .runTest();
}
