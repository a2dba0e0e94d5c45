import { readSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';

export function writeStandard(stream: 'stdout' | 'stderr', bytes: Uint8Array): void {
  process[stream].write(bytes.slice());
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
