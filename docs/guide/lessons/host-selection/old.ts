import { BlockLocation, Path } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  TextInputFormat,
} from 'dualmr/mapred';

// Where the copies of the file's three blocks are, as rack/node.
const BLOCKS = [
  block(0, 100, 'r1/n1', 'r2/n3', 'r2/n4'),
  block(100, 150, 'r2/n3', 'r2/n4', 'r3/n5'),
  block(250, 75, 'r1/n1', 'r1/n2', 'r4/n7'),
];

// A browser has no cluster, so this format pretends to be on one.
export class OnCluster extends TextInputFormat {
  protected override getSplitHosts(
    _local: BlockLocation[],
    offset: number,
    length: number,
  ): string[] {
    return super.getSplitHosts(BLOCKS, offset, length);
  }
}

function block(
  offset: number,
  length: number,
  ...copies: string[]
): BlockLocation {
  const hosts = copies.map((copy) => copy.split('/')[1]);
  const paths = copies.map((copy) => `/${copy}`);
  return new BlockLocation(hosts, hosts, paths, offset, length);
}

export async function main([input, output]: string[]): Promise<void> {
  const conf = new JobConf();
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  conf.setInputFormat(OnCluster);
  await JobClient.runJob(conf);
}
