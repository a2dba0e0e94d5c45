import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from '../jvm/java.js';

const LOG_CHARACTERS = 4000;
const LAST_WORDS_MS = 1000;

export interface Ending {
  /** What went wrong, if anything did. */
  problem: string | undefined;
  /** The end of what it printed. */
  log: string;
}

/** Runs a side's process to its end, or for `seconds`. */
export async function runChild({ program, args, env }: Command, seconds: number | undefined): Promise<Ending> {
  const child = spawn(program, args, { env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const streams = [child.stdout, child.stderr];
  let log = '';
  for (const stream of streams) {
    stream.setEncoding('utf8').on('data', (text) => {
      log = (log + text).slice(-LOG_CHARACTERS);
    });
  }
  // A driver in an endless loop runs no signal handler. Its task processes end when it has died.
  const stop = (): void => void child.kill('SIGKILL');
  const timer = seconds === undefined ? undefined : setTimeout(stop, seconds * 1000);
  const closed = new Promise((resolve) => child.once('close', resolve));
  process.prependOnceListener('exit', stop);
  const [exitCode, signal] = await once(child, 'exit').finally(() => {
    clearTimeout(timer);
    process.off('exit', stop);
  });
  // A program that the driver started may hold the pipes open.
  await Promise.race([closed, sleep(LAST_WORDS_MS, undefined, { ref: false })]);
  for (const stream of streams) stream.destroy();

  // With Java, the logging library remarks on every back end that is not used.
  log = log.replace(/^SLF4J: .*\n/gm, '');
  if (child.killed) return { problem: `it timed out after ${seconds} s`, log };
  if (signal) return { problem: `it was ended by ${signal}`, log };
  return { problem: exitCode === 0 ? undefined : `exit code ${exitCode}`, log };
}
