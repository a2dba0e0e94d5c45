export function writeStandard(stream: 'stdout' | 'stderr', bytes: Uint8Array): void {
  console[stream === 'stdout' ? 'log' : 'error'](new TextDecoder().decode(bytes).replace(/\n$/, ''));
}

export function readStandardInput(): number {
  return -1;
}

export function exitProcess(status: number): never {
  throw new Error(`System.exit(${status}) cannot end a page.`);
}

export function environment(): Record<string, string | undefined> {
  return {};
}

export function machineProperties(): Record<string, string | undefined> {
  return { 'user.dir': '/', 'user.home': '/', 'java.io.tmpdir': '/tmp' };
}

/** A page is told nothing of its heap. */
export function resources(): Record<'processors' | 'heapLimit' | 'heapSize' | 'heapUsed', number> {
  return { processors: 1, heapLimit: 2 ** 30, heapSize: 2 ** 30, heapUsed: 0 };
}
