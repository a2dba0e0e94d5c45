import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import * as mapred from 'dualmr/mapred';
import * as mapreduce from 'dualmr/mapreduce';
import { expect, test } from 'vitest';

const diff = (...args) =>
  spawnSync(process.execPath, ['dist/cli.js', 'diff', ...args], { encoding: 'utf8', maxBuffer: 1e8 });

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
  expect(diff('org.apache.hadoop.io.Writable').stdout).toContain('the same in both APIs');
  expect(diff('MapFile.Reader').stdout).toContain('import MapFile from dualmr');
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

test.each([
  ['DBInputFormat', 'mapred.lib.db.DBInputFormat', 'mapreduce.lib.db.DBInputFormat'],
  ['org.apache.hadoop.mapreduce.lib.db.DBInputFormat#setInput(Job)', 'mapred.lib.db.DBInputFormat', 'no database'],
  ['org.apache.hadoop.mapred.ClusterStatus', 'mapred.ClusterStatus', 'mapreduce.ClusterMetrics'],
  ['org.apache.hadoop.mapred.Task$Counter', 'mapred.Task.Counter', '(TaskCounter in dualmr/mapreduce)'],
  ['OrcInputFormat', 'orc.mapred.OrcInputFormat', 'orc.mapreduce.OrcInputFormat'],
  ['Pipes', 'mapred.pipes.Submitter', 'dualmr streaming'],
])('%s is said to be lacking, with what there is instead', (name, old, instead) => {
  const { stdout, status } = diff(name);
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`^dualmr does not have .*\nold  org.apache.\\S*${old}\n`));
  expect(stdout).toContain(instead);
});

test('a full name tells a class from its namesake', () => {
  expect(diff('org.apache.hadoop.mapreduce.Counter').stdout).toContain('old  Counter\nnew  Counter');
  expect(diff('org.apache.hadoop.mapreduce.v2.api.records.Counter').stdout).toContain('does not have');
});

test('--lacking lists what diff says is lacking, and counts the rest', () => {
  const { stdout } = diff('--lacking');
  const names = stdout.match(/(?<=^ {2}.*)\b\w+/gm);
  const [, has, all] = /has (\d+) of the (\d+)/.exec(stdout);
  expect(names).toContain('SkipBadRecords');
  expect(names).not.toContain('MapFileOutputFormat');
  expect(names).toHaveLength(all - has);
});

test('each public class of Hadoop is known, by its full and by its simple name', () => {
  const names = readFileSync('assets/hadoop-classes.txt', 'utf8').match(/^\S+/gm);
  expect(names.length).toBeGreaterThan(1000);
  const { status, stderr } = diff(...names.flatMap((name) => [`org.apache.hadoop.${name}`, name.split('.').at(-1)]));
  expect([status, stderr]).toEqual([0, '']);
});
