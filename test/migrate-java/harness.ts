import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import { compileJava, runHadoop, withScratch } from '../../scripts/hadoop/index.js';
import { compileFolder } from './compile.js';
import type { Program } from './generator/index.js';
import { differences, notCompiled, type Outcome, readOutcome } from './outcome.js';

const QUICK = {
  'mapreduce.client.progressmonitor.pollinterval': 10,
  'mapreduce.client.completion.pollinterval': 10,
  'mapreduce.task.io.sort.mb': 1,
};

/** How to run a folder of programs, each a job folder with `src/`, `input/` and `job.json`. */
export interface HarnessOptions {
  /** A javac and a JVM for each program, for those that share class names or static state. */
  isolated?: boolean;
  /** The Java level to compile at, 8 by default. */
  release?: number;
}

/** One program's runs before and after a change. */
export interface Comparison {
  name: string;
  before: Outcome;
  after: Outcome;
  /** A line for each difference; none if both compiled and did the same. */
  differences: string[];
}

/** Writes a generated program as a job folder. */
export async function writeProgram(folder: string, { main, files, input }: Program): Promise<void> {
  const job = { 'job.json': JSON.stringify({ main, args: ['{input}', '{output}'] }) };
  for (const [part, contents] of Object.entries({ src: files, input, '.': job })) {
    for (const [name, text] of Object.entries(contents)) {
      const path = join(folder, part, name);
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, text);
    }
  }
}

/** Runs the programs of two folders on Hadoop, side by side, and compares those of one name. */
export async function comparePrograms(before: string, after: string, options?: HarnessOptions): Promise<Comparison[]> {
  const [olds, news] = await Promise.all([runPrograms(before, options), runPrograms(after, options)]);
  return [...olds].map(([name, old]) => {
    const changed = news.get(name);
    if (!changed) throw new Error(`${after} has no program ${name}`);
    return { name, before: old, after: changed, differences: differences(old, changed) };
  });
}

/** Compiles and runs the programs of a folder, and returns their outcomes by name. */
export async function runPrograms(folder: string, options: HarnessOptions = {}): Promise<Map<string, Outcome>> {
  const { isolated = false, release = 8 } = options;
  const names = readdirSync(folder).filter((name) => existsSync(join(folder, name, 'job.json')));
  if (names.length === 0) throw new Error(`${folder} holds no job folder`);
  const outcomes = new Map<string, Outcome>();
  for (const batch of isolated ? names.map((name) => [name]) : [names]) {
    await withScratch(async (scratch) => {
      const sources = isolated ? join(folder, batch[0]) : folder;
      const { classpath, errors } = await compileFolder(sources, join(scratch, 'classes'), release);
      const runs = new Map<string, string>();
      for (const name of batch) {
        const own = [...errors].filter(([file]) => file.startsWith(resolve(folder, name) + sep));
        if (own.length > 0) outcomes.set(name, notCompiled(own.map(([, error]) => error).join('')));
        else runs.set(name, await prepareRun(join(folder, name), join(scratch, 'runs', name)));
      }
      await runAll([...runs.values()], classpath, scratch);
      for (const [name, run] of runs) outcomes.set(name, readOutcome(run));
    });
  }
  return outcomes;
}

async function prepareRun(program: string, run: string): Promise<string> {
  const job: { main: string; args: string[] } = JSON.parse(readFileSync(join(program, 'job.json'), 'utf8'));
  await cp(join(program, 'input'), join(run, 'input'), { recursive: true });
  const args = job.args.map((arg) => arg.replace(/\{(input|output)\}/g, (_, name) => join(run, name)));
  await writeFile(join(run, 'command'), [job.main, ...args, ''].join('\n'));
  return run;
}

/** Runs all in one JVM. A program that exits or hangs ends it, and the rest go to the next. */
async function runAll(runs: string[], classes: string[], cwd: string): Promise<void> {
  const [runner] = await compileJava([new URL('ProgramRunner.java', import.meta.url)]);
  const options = { classpath: [runner, ...classes], properties: QUICK, cwd, allowFailure: true };
  let waiting = runs;
  while (waiting.length > 0) {
    const { status, stderr } = await runHadoop('ProgramRunner', waiting, options);
    const started = waiting.filter((run) => existsSync(join(run, 'stderr')));
    if (started.length === 0 || status === null) throw new Error(`The JVM did not start, or was killed:\n${stderr}`);
    const last = join(started[started.length - 1], 'status');
    if (!existsSync(last)) await writeFile(last, String(status));
    waiting = waiting.slice(started.length);
  }
}
