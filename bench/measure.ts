import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';

/** A program to time. */
export interface CommandLine {
  /** The executable and its arguments. */
  argv: string[];
  /** Variables to add to the environment. */
  env?: Record<string, string>;
}

/** What one run cost, over the program and all its descendants. */
export interface Cost {
  /** Seconds from start to exit. */
  wall: number;
  /** Seconds of user and system time. */
  cpu: number;
  /** The most resident bytes at one moment. A page that processes share counts in each. */
  memory: number;
}

const SAMPLE_MS = 25;
const TICKS_PER_SECOND = 100;

/** Runs a program to its end and measures it through Linux's `/proc`. A failure throws. */
export async function measure({ argv: [program, ...args], env }: CommandLine, cwd: string): Promise<Cost> {
  const strangers = new Set(processIds());
  const reapedBefore = readStat('self')?.reapedCpu ?? 0;
  const start = performance.now();
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio: ['ignore', 'ignore', 'pipe'] });
  const tree = new ProcessTree(strangers);
  const sampler = setInterval(() => tree.sample(), SAMPLE_MS);
  const log = text(child.stderr);
  const [status] = await once(child, 'exit').finally(() => clearInterval(sampler));
  const wall = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${[program, ...args].join(' ')}\nexited with ${status}:\n${await log}`);

  // The kernel's account is exact but misses processes that nobody waited for; samples miss only the last moment.
  const reaped = (readStat('self')?.reapedCpu ?? 0) - reapedBefore;
  return { wall, cpu: Math.max(reaped, tree.cpu), memory: tree.memory };
}

/** Follows the processes that descend from this one, other than the `strangers`. */
class ProcessTree {
  cpu = 0;
  memory = 0;
  private readonly members = new Set([String(process.pid)]);

  constructor(private readonly strangers: Set<string>) {}

  sample(): void {
    let [cpu, memory] = [0, 0];
    for (const pid of processIds()) {
      const stat = this.strangers.has(pid) ? undefined : readStat(pid);
      if (!stat) continue;
      if (!this.members.has(pid) && !this.members.has(stat.parent)) {
        this.strangers.add(pid);
        continue;
      }
      this.members.add(pid);
      cpu += stat.ownCpu + stat.reapedCpu;
      // Until it execs, a forked child reports its parent's pages as its own.
      if (!stat.awaitsExec) memory += residentBytes(pid);
    }
    this.cpu = Math.max(this.cpu, cpu);
    this.memory = Math.max(this.memory, memory);
  }
}

interface Stat {
  parent: string;
  awaitsExec: boolean;
  ownCpu: number;
  reapedCpu: number;
}

const PF_FORKNOEXEC = 0x40;

function readStat(pid: string): Stat | undefined {
  const line = readProc(pid, 'stat');
  if (!line) return undefined;
  const fields = line.slice(line.lastIndexOf(')') + 2).split(' ');
  const [user, system, reapedUser, reapedSystem] = fields.slice(11, 15).map((ticks) => +ticks / TICKS_PER_SECOND);
  return {
    parent: fields[1],
    awaitsExec: (Number(fields[6]) & PF_FORKNOEXEC) !== 0,
    ownCpu: user + system,
    reapedCpu: reapedUser + reapedSystem,
  };
}

function residentBytes(pid: string): number {
  return 1024 * Number(/^VmRSS:\s*(\d+)/m.exec(readProc(pid, 'status'))?.[1] ?? 0);
}

function processIds(): string[] {
  return readdirSync('/proc').filter((name) => /^\d+$/.test(name));
}

/** The file's text, or nothing if the process has just ended. */
function readProc(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return '';
  }
}
