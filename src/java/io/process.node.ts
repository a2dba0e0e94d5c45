import { readSync } from 'node:fs';
import { availableParallelism, homedir, tmpdir } from 'node:os';
import { getHeapStatistics } from 'node:v8';

export function writeStandard(stream: 'stdout' | 'stderr', data: string | Uint8Array): void {
  process[stream].write(typeof data === 'string' ? data : data.slice());
}

export function readStandardInput(target: Uint8Array, offset: number, length: number): number {
  return readSync(0, target, offset, length, null) || -1;
}

export function exitProcess(status: number): never {
  process.exit(status);
}

export function environment(): Record<string, string | undefined> {
  return process.env;
}

export function machineProperties(): Record<string, string | undefined> {
  return {
    'user.dir': process.cwd(),
    'user.home': homedir(),
    'user.name': process.env.USER,
    'java.io.tmpdir': tmpdir(),
  };
}

export function resources(): Record<'processors' | 'heapLimit' | 'heapSize' | 'heapUsed', number> {
  const heap = getHeapStatistics();
  return {
    processors: availableParallelism(),
    heapLimit: heap.heap_size_limit,
    heapSize: heap.total_heap_size,
    heapUsed: heap.used_heap_size,
  };
}
