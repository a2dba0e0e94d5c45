import type { IntWritable, Text } from 'dualmr';
import type { Partitioner } from 'dualmr/mapred';

export { main } from '../lessons/word-count/old.js';

export class ByInitial implements Partitioner<Text, IntWritable> {
  configure(): void {}

  // Words with the same first letter go to the same reducer.
  getPartition(word: Text, _count: IntWritable, partitions: number): number {
    return word.getBytes()[0] % partitions;
  }
}
