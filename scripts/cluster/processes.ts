import { readdirSync, readFileSync } from 'node:fs';

/** A process as Linux's `/proc` shows it. */
export interface ProcessInfo {
  pid: number;
  command: string;
  residentBytes: number;
}

/** The living descendants of this process. */
export function descendants(): ProcessInfo[] {
  const children = new Map<number, ProcessInfo[]>();
  for (const pid of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    try {
      const status = readFileSync(`/proc/${pid}/status`, 'latin1');
      const field = (name: string): number => Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(status)?.[1] ?? 0);
      const command = readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ');
      const info = { pid: Number(pid), command, residentBytes: 1024 * field('VmRSS') };
      children.set(field('PPid'), [...(children.get(field('PPid')) ?? []), info]);
    } catch {
      // It has just ended.
    }
  }
  const below = (pid: number): ProcessInfo[] =>
    children.get(pid)?.flatMap((child) => [child, ...below(child.pid)]) ?? [];
  return below(process.pid);
}
