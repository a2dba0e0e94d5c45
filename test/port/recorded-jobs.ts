import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect } from 'vitest';
import { parseCounters, readOutput, userCounters } from '../../scripts/hadoop/index.js';
import { dualmr, sourcesIn } from './support.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** The job folders in a folder, in the layout that scripts/hadoop records. */
export function jobsIn(folder) {
  return readdirSync(folder)
    .filter((name) => existsSync(join(folder, name, 'job.json')))
    .map((name) => ({ name, folder: join(folder, name), ...readJson(join(folder, name, 'job.json')) }));
}

/** Ports a job into `out`, and expects nothing to be reported. */
export async function portJob(job, out) {
  const { status, stdout, stderr } = await dualmr(['port', join(job.folder, 'src'), '--out', out, '--no-type-check']);
  expect(status, stdout + stderr).toBe(0);
}

/** Runs the TypeScript in `code` within the folder `work`, and expects the bytes and counters that Hadoop gave. */
export async function expectHadoopResults(job, code, work, rename = (name) => name) {
  const main = sourcesIn(code).find((path) => basename(path, '.ts') === job.main.replace(/.*\./, ''));
  cpSync(join(job.folder, 'input'), join(work, 'input'), { recursive: true });
  const args = job.args.map((arg) =>
    arg.replaceAll('{input}', join(work, 'input')).replaceAll('{output}', join(work, 'output')),
  );
  const { status, stderr } = await dualmr(['run', main, ...args], work);
  expect(status, stderr).toBe(0);
  const files = (folder) =>
    Object.fromEntries(Object.entries(readOutput(folder)).map(([name, bytes]) => [rename(name), bytes]));
  expect(files(join(work, 'output'))).toEqual(files(join(job.folder, 'expected')));
  const counters = join(job.folder, 'counters.json');
  expect(userCounters(parseCounters(stderr))).toEqual(existsSync(counters) ? readJson(counters) : {});
}
