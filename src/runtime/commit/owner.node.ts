import { readFileSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { crc32 } from 'node:zlib';

// An owner is `MACHINE-PID-START`. The start time tells a process from a later one with the same id. Where there is
// no /proc, it is 0.

function fromProc(read: () => string): string | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The start time of a process, or `dead` for one that only waits to be reaped. */
function startOf(pid: number): string {
  const fields = fromProc(() => readFileSync(`/proc/${pid}/stat`, 'utf8'))
    ?.replace(/^.*\) /s, '')
    .split(' ');
  return !fields ? '0' : fields[0] === 'Z' ? 'dead' : fields[19];
}

let self: string | undefined;

/** This process, as text that can be part of a file name. */
export function thisOwner(): string {
  // Containers on one machine have process ids of their own.
  const machine = (): string => `${hostname()}${fromProc(() => readlinkSync('/proc/self/ns/pid'))}`;
  self ??= `${crc32(machine()).toString(16).padStart(8, '0')}-${process.pid}-${startOf(process.pid)}`;
  return self;
}

/** Whether an owner still runs, or undefined if it is on another machine. */
export function isAlive(owner: string): boolean | undefined {
  const [machine, pid, start] = owner.split('-');
  if (machine !== thisOwner().split('-')[0]) return undefined;
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ESRCH') return false;
  }
  return [start, '0'].includes(startOf(Number(pid)));
}

/** Calls `beat` now and then, without keeping the process alive. Returns what stops it. */
export function heartbeat(beat: () => void, millis: number): () => void {
  const timer = setInterval(beat, millis).unref();
  return () => clearInterval(timer);
}
