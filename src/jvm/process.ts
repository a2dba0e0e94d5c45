import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { isExecutable } from '../util/files.node.js';

/** How to run a program. */
export interface RunOptions {
  /** The working directory. */
  cwd?: string;
  /** Variables to add to this process's environment. */
  env?: Record<string, string>;
  /** Return a failure instead of throwing it. */
  allowFailure?: boolean;
}

/** What a finished program left. */
export interface RunResult {
  /** The exit code, or null after a signal. */
  status: number | null;
  /** Its standard output, as UTF-8. */
  stdout: string;
  /** Its standard error, as UTF-8. */
  stderr: string;
}

/** Runs a program to its end. A failure throws, with the end of what the program printed. */
export async function run(program: string, args: string[], options: RunOptions = {}): Promise<RunResult> {
  const env = { ...process.env, ...options.env };
  const child = spawn(program, args, { cwd: options.cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const [[status], stdout, stderr] = await Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
  if (status !== 0 && !options.allowFailure) {
    throw new Error(`${program} exited with ${status}:\n${stdout.slice(-4000)}${stderr.slice(-12000)}`);
  }
  return { status, stdout, stderr };
}

/** Lends `use` an empty folder and removes it afterwards. */
export async function withScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'dualmr-'));
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** The file that a shell would run for this name. */
export function findOnPath(name: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(isExecutable);
}
