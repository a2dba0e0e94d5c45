import { existsSync } from 'node:fs';
import { Path } from 'dualmr';
import * as mapred from 'dualmr/mapred';
import { describe, expect, test } from 'vitest';
import { filesIn, folderWith, partsOf } from '../core/support/files.js';
import { kits, oldKit } from './support.js';

describe.each(kits)('JobControl on the $name API', (api) => {
  function group() {
    const folder = folderWith({ in: 'x\n' });
    const control = new api.lib.JobControl('group');
    function job(name, { from = 'in', after = [], mapper } = {}) {
      const { job, conf } = api.define(folder, name);
      conf.setJobName(name);
      api.lib.FileInputFormat.setInputPaths(job, new Path(folder, from));
      if (mapper) conf.setMapperClass(mapper);
      return new (api === oldKit ? mapred.Job : api.lib.ControlledJob)(job, after);
    }
    return { folder, control, job };
  }
  const states = (...jobs) => jobs.map((job) => job.getJobState());

  test('starts independent jobs together, and a dependant on their output', async () => {
    const { folder, control, job } = group();
    let meanwhile = [];
    const mapper = api.mapper((key, value, { emit }) => {
      meanwhile = states(a, b, both);
      emit(key, value);
    });
    const [a, b] = [job('a', { mapper }), job('b')];
    const both = job('both', { from: '{a,b}', after: [a, b] });
    control.addJobCollection([both, a, b]);
    await control.run();
    expect(meanwhile).toEqual(['RUNNING', 'RUNNING', 'WAITING']);
    expect(control.getSuccessfulJobList()).toEqual([both, a, b]);
    expect(partsOf(filesIn(`${folder}/both`))).toEqual(['0\t0\tx\n0\t0\tx\n']);
  });

  test('fails the dependants of a job that fails or is refused, and runs the rest', async () => {
    const { control, job } = group();
    const [broken, refused, fine] = [
      job('broken', { mapper: api.mapper(() => JSON.parse('{')) }),
      job('refused', { from: 'nowhere' }),
      job('fine'),
    ];
    const child = job('child', { after: [broken, fine] });
    const jobs = [
      job('grandchild', { after: [child] }),
      child,
      job('other', { after: [refused] }),
      broken,
      refused,
      fine,
    ];
    control.addJobCollection(jobs);
    await control.run();
    expect(states(...jobs)).toEqual([...Array(3).fill('DEPENDENT_FAILED'), 'FAILED', 'FAILED', 'SUCCESS']);
    expect(control.getFailedJobList()).toEqual(jobs.slice(0, 5));
    expect(refused.getMessage()).toContain('Input path does not exist');
    expect(child.getMessage()).toBe('It depends on broken, which failed.');
  });

  test('refuses a cycle before it starts anything', async () => {
    const { folder, control, job } = group();
    const a = job('a');
    const b = job('b', { after: [a] });
    a.addDependingJob(b);
    control.addJobCollection([job('free'), a, b]);
    await expect(control.run()).rejects.toThrow('circular dependency: a → b → a');
    expect(control.allFinished()).toBe(true);
    expect(existsSync(`${folder}/free`)).toBe(false);
  });

  test('refuses to wait for a job that nobody runs, but waits for one of another group', async () => {
    const { control, job } = group();
    const first = job('first');
    control.addJob(job('forgotten', { after: [first] }));
    await expect(control.run()).rejects.toThrow('forgotten waits for first, which no JobControl has');

    const [one, another, second] = [group().control, group().control, job('second', { after: [first] })];
    one.addJob(second);
    another.addJob(first);
    await Promise.all([one.run(), another.run()]);
    expect(states(first, second)).toEqual(['SUCCESS', 'SUCCESS']);
  });

  test("serves Java's loop of polling and stopping, with jobs added after the start", async () => {
    const { control, job } = group();
    await control.run();
    control.suspend();
    const late = job('late');
    control.addJob(late);
    await expect.poll(() => control.getReadyJobsList()).toEqual([late]);
    control.resume();
    await expect.poll(() => control.allFinished(), { timeout: 20_000 }).toBe(true);
    control.stop();
    expect([late.getJobState(), control.getThreadState()]).toEqual(['SUCCESS', 'STOPPED']);
  });

  test('kills a running job, which fails its dependant', async () => {
    const { control, job } = group();
    const stuck = job('stuck', { mapper: api.mapper(() => new Promise(() => stuck.killJob())) });
    const next = job('next', { after: [stuck] });
    control.addJobCollection([stuck, next]);
    await control.run();
    expect(states(stuck, next)).toEqual(['FAILED', 'DEPENDENT_FAILED']);
  });
});
