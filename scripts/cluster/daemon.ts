import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** Runs "$@", and ends its process group when stdin closes, so that no daemon outlives this process. */
const TETHER = 'exec 3<&0; (trap "" TERM; read _ <&3; kill -KILL 0) & exec "$@" </dev/null';
const START_MS = 240_000;
const STOP_MS = 15_000;

/** A server in a process group of its own, logging to `NAME.log` in the cluster's folder. */
export class Daemon {
  private readonly child: ChildProcess;
  private readonly exited: Promise<unknown>;
  private readonly logFile: string;

  constructor(
    readonly name: string,
    folder: string,
    argv: string[],
    env: Record<string, string> = {},
  ) {
    this.logFile = join(folder, `${name}.log`);
    const log = openSync(this.logFile, 'a');
    this.child = spawn('sh', ['-c', TETHER, 'sh', ...argv], {
      cwd: folder,
      env: { ...process.env, LC_ALL: 'C.UTF-8', ...env },
      stdio: ['pipe', log, log],
      detached: true,
    });
    closeSync(log);
    this.exited = once(this.child, 'exit');
  }

  get pid(): number {
    return this.child.pid as number;
  }

  get isRunning(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  get log(): string {
    return readFileSync(this.logFile, 'utf8');
  }

  /** Waits for a line of the log that shows the daemon to be ready, and returns the match. */
  async logs(pattern: RegExp): Promise<RegExpExecArray> {
    for (const deadline = Date.now() + START_MS; this.isRunning && Date.now() < deadline; await sleep(100)) {
      const match = pattern.exec(this.log);
      if (match) return match;
    }
    throw new Error(`The ${this.name} did not start:\n${this.log.slice(-4000)}`);
  }

  /** Ends it and its children without warning, as when a machine fails. */
  async kill(): Promise<void> {
    if (this.isRunning) process.kill(-this.pid, 'SIGKILL');
    await this.exited;
  }

  /** Asks it to shut down, and kills it if it takes too long. */
  async stop(): Promise<void> {
    if (this.isRunning) this.child.kill('SIGTERM');
    await Promise.race([this.exited, sleep(STOP_MS, undefined, { ref: false })]);
    await this.kill();
  }
}
