import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import * as mapred from 'dualmr/mapred';
import * as mapreduce from 'dualmr/mapreduce';
import { expect, test } from 'vitest';

const diff = (...args) => spawnSync(process.execPath, ['dist/cli.js', 'diff', ...args], { encoding: 'utf8' });

// `npm run docs` makes the same check for interfaces and members, which do not exist at run time.
test('the map has every export of both APIs, and no new-API class that does not exist', () => {
  const rows = diff()
    .stdout.trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split(/ +/));
  const [olds, news] = [0, 1].map((side) => new Set(rows.map((row) => row[side])));
  expect(Object.keys(mapred).filter((name) => !olds.has(name))).toEqual([]);
  expect(Object.keys(mapreduce).filter((name) => !news.has(name))).toEqual([]);
  expect([...news].filter((name) => !(name in mapreduce)).sort()).toEqual(['(none)', 'Sampler', 'StageArguments']);
});

test.each([
  ['outputcollector', 'OutputCollector', 'Context'],
  ['ControlledJob', 'Job', 'ControlledJob'],
  ['org.apache.hadoop.mapred.JobClient#runJob(JobConf)', 'JobClient.runJob', 'Job.waitForCompletion'],
  ['setGroupingComparatorClass', 'JobConf.setOutputValueGroupingComparator', 'Job.setGroupingComparatorClass'],
  ['JobConf.setJobName', 'JobConf.setJobName', 'Job.setJobName'],
  ['IdentityMapper.close', 'IdentityMapper.close', 'Mapper.cleanup'],
  ['io.sort.mb', 'io.sort.mb', 'mapreduce.task.io.sort.mb'],
  ['RecordReader.getPos', 'RecordReader.getPos', '(none)'],
])('diff %s', (name, old, current) => {
  const { stdout, status } = diff(name);
  expect(status).toBe(0);
  expect(stdout).toContain(`old  ${old}\nnew  ${current}\n`);
  expect(existsSync(/See (.*)/.exec(stdout)[1])).toBe(true);
});

test('names that the APIs share are said to be so', () => {
  expect(diff('Text').stdout).toContain('the same in both APIs');
  expect(diff('JobConf.getInt').stdout).toContain('job.getConfiguration().getInt');
});

test('an unknown name fails, with similar ones', () => {
  expect(diff('Collector')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('OutputCollector'),
  });
  expect(diff('JobConf.waitForCompletion').status).toBe(1);
  expect(diff('constructor').status).toBe(1);
});
