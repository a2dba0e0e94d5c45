import type { IntWritable, Text } from 'dualmr';
import { Partitioner } from 'dualmr/mapreduce';

export { main } from '../lessons/word-count/new.js';

export class ByInitial extends Partitioner<Text, IntWritable> {
  // Words with the same first letter go to the same reducer.
  override getPartition(
    word: Text,
    _count: IntWritable,
    partitions: number,
  ): number {
    return word.getBytes()[0] % partitions;
  }
}
