import { type ChildProcess, fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { packageFile } from '../../../util/package-file.node.js';
import type { JobSurroundings, ToTask } from './protocol.js';

const IDLE_MS = 5000;

/** A child process that runs one attempt after another. */
export class TaskProcess {
  readonly child: ChildProcess;
  readonly exited: Promise<void>;
  /** The job whose surroundings it has. */
  job: JobSurroundings | undefined;
  alive = true;
  onExit: ((how: string) => void) | undefined;

  constructor() {
    this.child = fork(packageFile('dist/task.js'), [`${process.pid}`], {
      execArgv: ['--min-semi-space-size=8', '--max-semi-space-size=16'],
      serialization: 'advanced',
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
      // Its own process group, so that one signal also ends the programs that it starts.
      detached: true,
    });
    this.exited = new Promise<string>((resolve) => {
      this.child.once('exit', (code, signal) =>
        resolve(signal ? `was ended by ${signal}` : `exited with status ${code}`),
      );
      this.child.on('error', (error) => resolve(`failed: ${error.message}`));
    }).then((how) => {
      this.alive = false;
      this.onExit?.(how);
    });
  }

  send(message: ToTask): void {
    // If it has died, `exited` tells how.
    this.child.send(message, () => {});
  }

  /** Whether it keeps the driver's process from exiting. */
  hold(held: boolean): void {
    for (const handle of [this.child, this.child.channel]) handle?.[held ? 'ref' : 'unref']();
  }

  kill(): void {
    this.alive = false;
    try {
      process.kill(-(this.child.pid as number), 'SIGKILL');
    } catch {
      // It has gone already.
    }
  }
}

// All jobs of a program share the processes, so that jobs side by side do not multiply its memory.
const idle = new Map<TaskProcess, NodeJS.Timeout>();
const waiting: { limit: number; grant(process: TaskProcess): void }[] = [];
let busy = 0;

/** Starts a process ahead of need, while the driver still has other things to do. */
export function warmUp(): void {
  if (idle.size + busy < availableParallelism()) park(new TaskProcess());
}

/** Calls `grant` with a process once fewer than `limit` are busy. Returns a function that withdraws the request. */
export function requestProcess(limit: number, grant: (process: TaskProcess) => void): () => void {
  const request = { limit, grant };
  waiting.push(request);
  queueMicrotask(dispatch);
  return () => {
    if (waiting.includes(request)) waiting.splice(waiting.indexOf(request), 1);
  };
}

export function releaseProcess(released: TaskProcess): void {
  busy--;
  if (released.alive) park(released);
  queueMicrotask(dispatch);
}

function park(parked: TaskProcess): void {
  parked.hold(false);
  const retire = (): void => {
    idle.delete(parked);
    parked.kill();
  };
  idle.set(parked, setTimeout(retire, IDLE_MS).unref());
}

function dispatch(): void {
  while (waiting.length > 0 && busy < waiting[0].limit) {
    // The one used last has the warmest code.
    const chosen = [...idle.keys()].findLast((candidate) => candidate.alive) ?? new TaskProcess();
    clearTimeout(idle.get(chosen));
    idle.delete(chosen);
    busy++;
    chosen.hold(true);
    waiting.shift()?.grant(chosen);
  }
}
