import { mkdirSync, readdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Configuration, Path } from 'dualmr';
import { FileInputFormat, FileOutputFormat, Job, Mapper } from 'dualmr/mapreduce';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { dualmr, startDualmr, startNode } from './support/command.js';
import { filesIn, folderWith } from './support/files.js';

const OLD = { 'out/part-m-00000': 'old\n', 'out/part-m-00001': 'older\n', 'out/_SUCCESS': '' };
const LATER = new Date(Date.now() + 60_000);

class Copy extends Mapper {
  map(_key, value, context) {
    context.write(null, value);
  }
}

/** Runs a map-only job in this thread, with the property that `--overwrite` sets. */
async function overwrite(folder, { mapper = Copy, input = 'in', output = 'out', setUp } = {}) {
  const job = Job.getInstance(new Configuration());
  job.getConfiguration().setBoolean('dualmr.output.overwrite', true);
  job.getConfiguration().setInt('mapreduce.map.maxattempts', 1);
  job.setNumReduceTasks(0);
  job.setMapperClass(mapper);
  FileInputFormat.addInputPath(job, new Path(folder, input));
  FileOutputFormat.setOutputPath(job, new Path(folder, output));
  setUp?.(job);
  await job.waitForCompletion(false);
  return job;
}

describe('overwriting', () => {
  test('replaces the whole folder once the job has succeeded, and leaves nothing beside it', async () => {
    const folder = folderWith({ in: 'new\n', ...OLD, 'out/.part-m-00000.crc': '', '.out.dualmr-new/dead': '' });
    let meanwhile;
    class Looking extends Copy {
      cleanup() {
        meanwhile = filesIn(join(folder, 'out'))['part-m-00000'];
      }
    }
    await overwrite(folder, { mapper: Looking });
    expect(meanwhile).toBe('old\n');
    expect(filesIn(folder)).toEqual({ in: 'new\n', 'out/part-m-00000': 'new\n', 'out/_SUCCESS': '' });
    expect(readdirSync(folder).sort()).toEqual(['in', 'out']);
  });

  test('keeps the old output when the job fails', async () => {
    const folder = folderWith({ in: 'new\n', ...OLD });
    vi.spyOn(console, 'error').mockImplementationOnce(() => {});
    class Failing extends Copy {
      cleanup() {
        throw new Error('no');
      }
    }
    expect((await overwrite(folder, { mapper: Failing })).isSuccessful()).toBe(false);
    expect(filesIn(folder)).toEqual({ in: 'new\n', ...OLD });
    expect(readdirSync(folder).sort()).toEqual(['in', 'out']);
  });

  test.each([
    ['a file', { out: 'mine' }, /it is a file/],
    ["a user's folder", { 'out/part-00000': 'mine' }, /has no _SUCCESS/],
    ['an added file', { 'out/notes.txt': 'mine', ...OLD }, /holds notes.txt/],
    ['an added hidden file', { 'out/.git/HEAD': 'mine', ...OLD }, /holds .git\/HEAD/],
    ['a renamed part', { 'out/part-m-00000.good': 'mine', ...OLD }, /holds part-m-00000.good/],
    ['an added folder', OLD, /holds mine/, (at) => mkdirSync(join(at, 'out/mine'))],
    [
      'an edited part',
      OLD,
      /00001 was added or changed/,
      (at) => utimesSync(join(at, 'out/part-m-00001'), LATER, LATER),
    ],
  ])('refuses %s', async (_, files, why, change) => {
    const folder = folderWith({ in: 'new\n', ...files });
    change?.(folder);
    await expect(overwrite(folder)).rejects.toThrow(why);
    expect(filesIn(folder)).toEqual({ in: 'new\n', ...files });
  });

  test.each([
    ['by name', () => ({ input: 'out' })],
    ['by a pattern', () => ({ input: 'o*/part-*' })],
    ['through a link', () => ({ input: 'link/part-m-00000' })],
    ['written through a link', () => ({ input: 'out', output: 'link' })],
    ['in the cache', (at) => ({ setUp: (job) => job.addCacheFile(join(at, 'out/part-m-00000')) })],
  ])("refuses the job's own input, %s", async (_, job) => {
    const folder = folderWith({ in: 'new\n', ...OLD });
    symlinkSync('out', join(folder, 'link'));
    await expect(overwrite(folder, job(folder))).rejects.toThrow(/it is input/);
    expect(filesIn(join(folder, 'out'))['part-m-00000']).toBe('old\n');
  });

  test('refuses what an earlier job of the program read or wrote', async () => {
    const folder = folderWith({ in: 'new\n', ...OLD });
    await overwrite(folder, { input: 'out', output: 'between' });
    await expect(overwrite(folder, { input: 'between' })).rejects.toThrow(/it is input/);
    await expect(overwrite(folder, { output: 'between' })).rejects.toThrow(/another job of this program/);
  });

  test('keeps both outputs if a file is added while the job runs', async () => {
    const folder = folderWith({ in: 'new\n', ...OLD });
    vi.spyOn(console, 'error').mockImplementationOnce(() => {});
    class Meddling extends Copy {
      cleanup() {
        writeFileSync(join(folder, 'out/notes.txt'), 'mine');
      }
    }
    const job = await overwrite(folder, { mapper: Meddling });
    const [, kept] = /holds notes.txt.*The new output is in file:(\S+)\./s.exec(job.getFailureInfo());
    expect(filesIn(kept)['part-m-00000']).toBe('new\n');
    expect(filesIn(folder)).toMatchObject({ ...OLD, 'out/notes.txt': 'mine' });
  });

  test('refuses a second job while the first replaces the folder', async () => {
    const folder = folderWith({ in: 'new\n', ...OLD });
    const first = overwrite(folder);
    await expect(overwrite(folder)).rejects.toThrow(/\/out is being written/);
    expect((await first).isSuccessful()).toBe(true);
  });
});

const JOB = `
  import { GenericOptionsParser, Path, Text } from 'dualmr';
  import { FileInputFormat, FileOutputFormat, JobClient, JobConf, MapReduceBase, MultipleTextOutputFormat } from 'dualmr/mapred';
  import { prefix } from './lib/prefix.js';
  export class Prefixer extends MapReduceBase { map(key, value, output) { output.collect(null, new Text(prefix + value)); } }
  export class ByValue extends MultipleTextOutputFormat { generateFileNameForKeyValue(key, value) { return String(value); } }
  export async function main(args) {
    const job = new JobConf();
    if (args.includes('parse')) new GenericOptionsParser(job, args);
    job.setNumReduceTasks(0);
    job.setNumMapTasks(1);
    job.setMapperClass(Prefixer);
    if (args.includes('named')) job.setOutputFormat(ByValue);
    FileInputFormat.addInputPath(job, new Path('in'));
    FileOutputFormat.setOutputPath(job, new Path('out'));
    await JobClient.runJob(job);
  }`;
const PROJECT = { 'job.ts': JOB, 'lib/prefix.ts': "export const prefix = 'a';", 'in/1': '1\n' };

/** Starts `run --watch`. `after` makes a change, and resolves with what is said until something waits. */
function watching(job, args, cwd) {
  const { child, ended } = startDualmr(['run', '--watch', '--quiet', job, ...args], { cwd });
  const stop = () => {
    child.kill();
    return ended;
  };
  onTestFinished(stop);
  const after = (change) =>
    new Promise((done) => {
      let said = '';
      child.stderr.on('data', (text) => {
        said += text;
        if (said.includes('Waiting')) done(said);
      });
      change?.();
    });
  return { after, stop, write: (name, text) => () => writeFileSync(join(cwd, name), text) };
}

describe('dualmr run', () => {
  test('names --overwrite, which also knows files that the job named itself', async () => {
    const cwd = folderWith({ ...PROJECT, ...OLD });
    const run = (...options) => dualmr(['run', '--quiet', ...options, 'job.ts', 'named'], { cwd });
    expect((await run()).stderr).toMatch(/out already exists.*--overwrite/);
    await run('--overwrite');
    writeFileSync(join(cwd, 'in/1'), '2\n');
    expect(await run('--overwrite')).toMatchObject({ status: 0, stderr: '' });
    expect(filesIn(join(cwd, 'out'))).toEqual({ _SUCCESS: '', a2: 'a2\n' });
    writeFileSync(join(cwd, 'out/a3'), 'mine');
    expect(await run('--overwrite')).toMatchObject({ status: 1, stderr: expect.stringContaining('a3 was added') });
  });

  test('hints at a -D that nothing parsed, without its value', async () => {
    const args = ['-D', 'mapreduce.job.reduces=2', 'parse', '-Dlate=hunter2'];
    const { stderr } = await dualmr(['run', '--quiet', 'job.ts', ...args], { cwd: folderWith(PROJECT) });
    expect(stderr).toMatch(/^-D late is not set: [^=\n]* Put it before job.ts.\n$/);
  });

  test('--watch follows the code and the input, and outlasts errors in both', async () => {
    const cwd = folderWith({ 'job.ts': JOB, 'lib/prefix.ts': 'export const = ;' });
    const { after, write, stop } = watching('job.ts', [], cwd);
    const output = () => filesIn(join(cwd, 'out'))['part-00000'];

    expect(await after()).toMatch(/does not compile.*Failed/s);
    expect(await after(write('lib/prefix.ts', "export const prefix = 'a';"))).toMatch(/prefix.ts changed.*not exist/s);
    expect(await after(write('in', '1\n'))).toMatch(/in changed.*Done/s);
    expect(output()).toBe('a1\n');
    await after(write('lib/prefix.ts', "export const prefix = 'b';"));
    expect(output()).toBe('b1\n');
    expect((await stop()).stderr.match(/Waiting/g)).toHaveLength(4);
  });

  test('--watch stops a run whose code has changed, and takes Java', async () => {
    const java = readFileSync('docs/guide/lessons/word-count/new.java', 'utf8');
    const endless = java.replace('int sum = 0;', '$& System.err.println("Waiting"); while (sum == 0) sum *= 2;');
    const cwd = folderWith({ 'WordCount.java': endless, in: 'b a b', ...OLD });
    const { after, write, stop } = watching('WordCount.java', ['in', 'out'], cwd);
    await after();
    expect(filesIn(cwd)).toMatchObject(OLD);
    expect(await after(write('WordCount.java', java))).toMatch(/WordCount.java changed.*Done/s);
    await stop();
    expect(filesIn(join(cwd, 'out'))).toEqual({ _SUCCESS: '', 'part-r-00000': 'a\t1\nb\t2\n' });
    expect(readdirSync(cwd).sort()).toEqual(['WordCount.java', 'in', 'out']);
  });
});

test("a debugger stops in a task, and is given the job's source", async () => {
  const probe = `
    import { Session } from 'node:inspector';
    const session = new Session();
    const maps = new Map();
    session.connect();
    session.on('Debugger.scriptParsed', ({ params }) => maps.set(params.scriptId, params.sourceMapURL));
    session.on('Debugger.paused', ({ params: { callFrames: [{ callFrameId, location }] } }) => {
      const { sources, sourcesContent } = JSON.parse(atob(maps.get(location.scriptId).split(',')[1]));
      session.post('Debugger.evaluateOnCallFrame', { callFrameId, expression: 'String(value)' }, (_, { result }) =>
        console.log(JSON.stringify([result.value, sourcesContent[sources.indexOf('job.ts')]])));
    });
    session.post('Debugger.enable');`;
  const job = JOB.replace('output.collect', 'debugger; $&');
  const cwd = folderWith({ ...PROJECT, 'job.ts': job, 'probe.mjs': probe });
  const command = [resolve('dist/cli.js'), 'run', '--engine', 'thread', 'job.ts'];
  const { stdout } = await startNode(['--inspect=127.0.0.1:0', '--import=./probe.mjs', ...command], { cwd }).ended;
  expect(JSON.parse(stdout)).toEqual(['1', job]);
});
