import { type ChildProcess, fork } from 'node:child_process';

import { packageFile } from '../../../util/package-file.node.js';
import type { JobSurroundings, ToTask } from './protocol.js';
import { V8_OPTIONS } from './v8-tuning.js';

const IDLE_MS = 5000;
/** The tasks of a tiny job are over before another process could start. */
const GROWTH_DELAY_MS = 40;

/** A child process that runs one attempt after another. */
export class TaskProcess {
  readonly child: ChildProcess;
  readonly exited: Promise<void>;
  /** How it ended, once it has. */
  ending: string | undefined;
  /** The job whose surroundings it has. */
  job: JobSurroundings | undefined;
  alive = true;
  onExit: ((how: string) => void) | undefined;

  /** @param sdk Entry points of dualmr for it to load while it waits for its first attempt. */
  constructor(sdk: string[]) {
    this.child = fork(packageFile('dist/task.js'), [`${process.pid}`, ...sdk], {
      execArgv: V8_OPTIONS,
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
      this.ending = how;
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

/** An attempt's wish for a process. */
interface Request {
  /** How many processes may be busy at once. */
  limit: number;
  /** Whether the attempt will outlast the start of another process. */
  large: boolean;
  grant(process: TaskProcess): void;
}

// All jobs of a program share the processes, so that jobs side by side do not multiply its memory.
const starting = new Set<TaskProcess>();
const idle = new Map<TaskProcess, NodeJS.Timeout>();
const waiting: Request[] = [];
let busy = 0;
let growth: NodeJS.Timeout | undefined;

/** Starts a process ahead of need, while the driver still has other things to do. */
export function warmUp(...sdk: string[]): void {
  if (starting.size + idle.size + busy === 0) start(sdk);
}

/** Sees that there are `count` processes, and that those which idle stay a while longer. */
export function keepReady(count: number, sdk: string[]): void {
  for (const retirement of [...idle.values()].reverse().slice(0, count)) retirement.refresh();
  while (starting.size + idle.size + busy < count) start(sdk);
}

/** Grants a process once the request's limit allows it. Returns a function that withdraws the request. */
export function requestProcess(request: Request): () => void {
  waiting.push(request);
  queueMicrotask(dispatch);
  return () => {
    if (waiting.includes(request)) waiting.splice(waiting.indexOf(request), 1);
    queueMicrotask(dispatch);
  };
}

export function releaseProcess(released: TaskProcess): void {
  busy--;
  if (released.alive) park(released);
  queueMicrotask(dispatch);
}

function start(sdk: string[] = []): void {
  const fresh = new TaskProcess(sdk);
  starting.add(fresh);
  fresh.hold(waiting.length > 0);
  fresh.child.once('message', () => {
    starting.delete(fresh);
    park(fresh);
    dispatch();
  });
  fresh.exited.then(() => {
    // One that cannot even start fails an attempt, so that a job does not wait for ever.
    if (starting.delete(fresh) && waiting.length > 0) grant(fresh);
    dispatch();
  });
}

function park(parked: TaskProcess): void {
  parked.hold(false);
  const retire = (): void => {
    idle.delete(parked);
    parked.kill();
  };
  idle.set(parked, setTimeout(retire, IDLE_MS).unref());
}

function grant(chosen: TaskProcess): void {
  busy++;
  chosen.hold(true);
  waiting.shift()?.grant(chosen);
}

/** How many more processes the waiting attempts could use. */
function shortfall(): number {
  return Math.min(waiting.length, (waiting[0]?.limit ?? 0) - busy) - starting.size;
}

function grow(): void {
  while (shortfall() > 0) start();
}

function dispatch(): void {
  // The one used last has the warmest code.
  for (const [candidate, retirement] of [...idle].reverse()) {
    if (waiting.length === 0 || busy >= waiting[0].limit) break;
    clearTimeout(retirement);
    idle.delete(candidate);
    if (candidate.alive) grant(candidate);
  }
  if (waiting.length > 0) warmUp();
  for (const fresh of starting) fresh.hold(waiting.length > 0);
  if (waiting[0]?.large) grow();
  if (shortfall() <= 0) {
    clearTimeout(growth);
    growth = undefined;
  } else {
    growth ??= setTimeout(() => {
      growth = undefined;
      grow();
    }, GROWTH_DELAY_MS);
  }
}
