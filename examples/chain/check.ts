// Unit tests of the chain's stages. The drivers need no test runner, and work under any.
//   dualmr run examples/chain/check.ts
import { LongWritable, Text } from 'dualmr';
import { LongSumReducer, TokenCountMapper } from 'dualmr/mapreduce';
import { MapDriver, MapReduceDriver, ReduceDriver } from 'dualmr/testing';
import { AtLeast } from './chain.js';

export async function main(): Promise<void> {
  const filter = MapDriver.newMapDriver(AtLeast);
  filter.getConfiguration().setInt('least', 2);
  await filter
    .withInput(new Text('rare'), new LongWritable(1))
    .withInput(new Text('common'), new LongWritable(2))
    .withOutput(new Text('common'), new LongWritable(2))
    .runTest();

  await ReduceDriver.newReduceDriver(new LongSumReducer<Text>())
    .withInput(new Text('a'), [new LongWritable(1), new LongWritable(2)])
    .withOutput(new Text('a'), new LongWritable(3))
    .runTest();

  await MapReduceDriver.newMapReduceDriver(TokenCountMapper<LongWritable>, LongSumReducer<Text>)
    .withNumReduceTasks(2)
    .withInput(new LongWritable(0), new Text('b a b'))
    .withPartitionOutput(0, new Text('a'), new LongWritable(1))
    .withPartitionOutput(1, new Text('b'), new LongWritable(2))
    .runTest();
}
