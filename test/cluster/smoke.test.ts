import { expect, test } from 'vitest';
import { ENGLISH, prose } from '../../bench/data/prose.js';
import { defines } from '../../scripts/hadoop/index.js';
import { beyondLoopback, expectSame, jobFile, listening, useCluster } from './support.js';

const cluster = useCluster();

test('word count runs on Spark over HDFS, and nothing listens beyond loopback', async () => {
  const input = await cluster.upload({ source: prose(ENGLISH), bytes: 1e6 }, 256 << 10);
  const options = defines({ 'mapreduce.job.reduces': 2 });
  const command = (output) => [
    'run',
    ...options,
    jobFile('../../../examples/word-count/word-count.mapreduce.ts'),
    input,
    output,
  ];
  const ofDaemons = await listening();
  const samples = [];
  const sampler = setInterval(() => samples.push(listening()), 500);
  const result = await cluster.onSpark(command).finally(() => clearInterval(sampler));
  expectSame(result, await cluster.locally(command));

  const addresses = [...new Set((await Promise.all(samples)).flat())];
  expect(addresses.length).toBeGreaterThan(ofDaemons.length);
  expect(beyondLoopback(addresses)).toEqual([]);
});

test('stopping leaves no daemon', async () => {
  expect(cluster.site.daemons.filter((daemon) => daemon.isRunning)).toHaveLength(7);
  await cluster.site.stop();
  expect(await listening()).toEqual([]);
});
