/// <reference types="node" />
import { test } from 'node:test';
import { IntWritable, LongWritable, Text } from 'dualmr';
import { MapDriver, MapReduceDriver } from 'dualmr/testing';
import { SumReducer, WordMapper } from '../src/word-count.js';

test('the mapper emits each word in lower case', async () => {
  await MapDriver.newMapDriver(WordMapper)
    .withInput(new LongWritable(0), new Text('Ebb, flow.'))
    .withOutput(new Text('ebb'), new IntWritable(1))
    .withOutput(new Text('flow'), new IntWritable(1))
    .runTest();
});

test('words are counted across lines, and come out sorted', async () => {
  await MapReduceDriver.newMapReduceDriver(WordMapper, SumReducer)
    .withCombiner(SumReducer)
    .withInput(new LongWritable(0), new Text('flow and ebb'))
    .withInput(new LongWritable(13), new Text('and flow'))
    .withOutput(new Text('and'), new IntWritable(2))
    .withOutput(new Text('ebb'), new IntWritable(1))
    .withOutput(new Text('flow'), new IntWritable(2))
    .runTest();
});
