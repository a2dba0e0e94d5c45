import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { defines, startDualmr } from '../core/support/command.js';
import { filesIn, folderWith } from '../core/support/files.js';

const JOB = resolve('test/faults/jobs/misbehaving.ts');
const RECORDS = 'first\t1\nhere\t1\nsecond\t1\n';

function workspace() {
  const folder = folderWith({ 'in/a': 'first\nsecond\n', 'in/b': 'here\n' });
  const at = (name) => join(folder, name);
  const start = (properties, { env, output = 'out' } = {}) => {
    const options = defines({
      'mapreduce.cluster.local.dir': at('scratch'),
      'dualmr.task.slots': 2,
      pids: at('pids'),
      ...properties,
    });
    const started = startDualmr(['run', ...options, JOB, 'in', output], { cwd: folder, env });
    onTestFinished(() => started.child.kill());
    return started;
  };
  return {
    at,
    start,
    run: (...parameters) => start(...parameters).ended,
    leftovers: () => readdirSync(folder, { recursive: true }).filter((name) => !/^(in|pids|scratch$)/.test(name)),
    lingering: () =>
      vi.waitFor(() => /^(\d+) (\d+)$/.exec(readFileSync(at('pids'), 'utf8')).slice(1), { timeout: 60_000 }),
  };
}

function isRunning(pid) {
  try {
    return (
      process.kill(Number(pid), 0) && !(existsSync('/proc') && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')))
    );
  } catch {
    return false;
  }
}

const expectGone = (pids) => vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), { timeout: 30_000 });

describe('an attempt that goes wrong', () => {
  const cases = [
    ['throw', /in\/b at offset 0:\nRangeError: a plain bug\n.*misbehaving\.ts:\d+/],
    ['spin', /silent for 1\.5 s/],
    ['exit', /called process\.exit\(0\)/],
    ['reject', /nobody caught this/],
    ['late', /written after its task had ended/],
    ['pooled', /written after its task had ended/],
    ['hoard', /run out of memory/],
  ];
  const settings = (misbehave) => ({
    misbehave,
    'mapreduce.map.speculative': false,
    ...(misbehave === 'spin' && { 'mapreduce.task.timeout': 1500 }),
  });
  const env = { NODE_OPTIONS: '--max-old-space-size=100' };

  test.each(cases)('by %s is tried again, and only the good one counts', async (misbehave) => {
    const { run, at } = workspace();
    const { stderr } = await run({ ...settings(misbehave), times: 1 }, { env });
    expect(filesIn(at('out')), stderr).toEqual({ _SUCCESS: '', 'part-r-00000': RECORDS, side: 'attempt 1' });
    expect(stderr).toMatch(/attempts? failed on the way.*lines=3\n/s);
  });

  test.each(cases)(
    'by %s each time fails the job, which says why once and leaves nothing',
    async (misbehave, message) => {
      const { run, leftovers } = workspace();
      const attempts = misbehave === 'throw' ? 4 : 1;
      const { status, stderr } = await run(
        { ...settings(misbehave), 'mapreduce.map.maxattempts': attempts },
        { env, output: 'new/parent/out' },
      );
      expect([status, stderr.split(message).length, leftovers()], stderr).toEqual([1, 2, []]);
    },
  );
});

test('progress() keeps a slow task alive', async () => {
  const { run, at } = workspace();
  await run({ misbehave: 'crawl', 'mapreduce.task.timeout': 1500, 'mapreduce.map.speculative': false });
  expect(filesIn(at('out')).side).toBe('attempt 0');
});

test('a straggler gets a twin, and only the winner counts', async () => {
  const { run, at, leftovers } = workspace();
  const { stderr } = await run({ misbehave: 'straggle', times: 1, 'dualmr.speculative.min.millis': 200 });
  expect(filesIn(at('out'))).toEqual({ _SUCCESS: '', 'part-r-00000': RECORDS, side: 'attempt 1' });
  expect(stderr).toContain('lines=3\n');
  expect(leftovers().filter((name) => !name.startsWith('out'))).toEqual([]);
});

test('module state starts fresh in every task, though they share a process', async () => {
  const { run, at } = workspace();
  await run({ 'dualmr.task.slots': 1 });
  expect(filesIn(at('out'))['part-r-00000']).toBe(RECORDS);
});

test('a damaged spill fails the job', async () => {
  const { run, leftovers } = workspace();
  const { stderr } = await run({ misbehave: 'damage', 'dualmr.task.slots': 1, 'mapreduce.reduce.maxattempts': 1 });
  expect([stderr, leftovers()]).toEqual([expect.stringMatching(/spill file .* is damaged/), []]);
});

describe('stopping a job', () => {
  test.each(['SIGINT', 'SIGTERM'])('by %s ends its tasks and their programs, and cleans up', async (signal) => {
    const { start, lingering, leftovers, at } = workspace();
    const { child, ended } = start({ misbehave: 'linger' });
    const pids = await lingering();
    expect(statSync(at(`scratch/${readdirSync(at('scratch'))}`)).mode & 0o777).toBe(0o700);
    child.kill(signal);
    expect(await ended).toMatchObject({ signal, stdout: '' });
    await expectGone(pids);
    expect(leftovers()).toEqual([]);
  });

  test('by killJob does the same', async () => {
    const { run, leftovers } = workspace();
    const { stdout } = await run({ misbehave: 'spin', 'kill.after': 1000 });
    expect([stdout, leftovers()]).toEqual(['KILLED\n', []]);
  });

  test('by kill -9 leaves no task alive, and the same command runs again', async () => {
    const { start, run, lingering, leftovers } = workspace();
    const { child, ended } = start({ misbehave: 'linger' });
    const pids = await lingering();
    child.kill('SIGKILL');
    await ended;
    await expectGone(pids);
    expect((await run({})).status).toBe(0);
    expect(leftovers().sort()).toEqual(['out', 'out/_SUCCESS', 'out/part-r-00000', 'out/side']);
  });
});

describe('the output folder', () => {
  test('is refused to a second job while the first runs', async () => {
    const { start, run, lingering } = workspace();
    const first = start({ misbehave: 'linger' });
    await lingering();
    expect((await run({})).stderr).toContain(`is being written by job_local`);
    expect(first.child.exitCode).toBe(null);
  });

  test('goes to exactly one of several jobs that start together', async () => {
    const { run, at } = workspace();
    const results = await Promise.all([1, 2, 3].map(() => run({})));
    expect(results.map(({ status }) => status).sort()).toEqual([0, 1, 1]);
    expect(filesIn(at('out'))['part-r-00000']).toBe(RECORDS);
  });

  test('is not overwritten if it appears while the job runs', async () => {
    const { start, at, leftovers } = workspace();
    const { ended } = start({ misbehave: 'crawl', 'mapreduce.map.speculative': false });
    await vi.waitFor(() => expect(leftovers().join()).toContain('side'), { timeout: 60_000 });
    mkdirSync(at('out'));
    writeFileSync(at('out/part-r-00000'), 'precious');
    expect((await ended).stderr).toContain('already exists, and is not overwritten');
    expect(filesIn(at('out'))).toEqual({ 'part-r-00000': 'precious' });
  });

  test('keeps what a task wrote straight into it, and after a failure does not block the next run', async () => {
    const { run, at } = workspace();
    expect((await run({ misbehave: 'direct', 'then.fail': true, 'mapreduce.map.maxattempts': 1 })).stderr).toMatch(
      /is now in .*\/_out\.job_/,
    );
    await run({ misbehave: 'direct' });
    expect(Object.keys(filesIn(at('out')))).toEqual(['_SUCCESS', 'direct', 'part-r-00000', 'side']);
  });

  test('may lie inside the input', async () => {
    const { run, at } = workspace();
    await run({}, { output: 'in/out' });
    expect(filesIn(at('in/out'))['part-r-00000']).toBe(RECORDS);
  });
});
