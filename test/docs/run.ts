import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

const CLI = resolve('dist/cli.js');
const root = mkdtempSync(join(tmpdir(), 'dualmr-docs-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

export const LESSONS = JSON.parse(readFileSync('docs/guide/lessons/lessons.json', 'utf8'));

export const newFolder = () => mkdtempSync(join(root, 'run-'));

export function node(args, cwd) {
  return new Promise((done) =>
    execFile(process.execPath, args, { cwd }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

export const dualmr = (args, cwd) => node([CLI, ...args], cwd);

/** Each file of a folder, by name. */
export function filesOf(folder) {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

/** Runs a job that must succeed, and gives its output folder and what it printed. */
export async function runJob(job, input, options = []) {
  const output = join(newFolder(), 'output');
  const { status, stdout, stderr } = await dualmr(['run', '--quiet', ...options, job, input, output]);
  if (status !== 0) throw new Error(stderr);
  return { output, stdout };
}
