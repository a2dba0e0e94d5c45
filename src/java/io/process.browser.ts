type Stream = 'stdout' | 'stderr';

let write = (stream: Stream, text: string): void =>
  console[stream === 'stdout' ? 'log' : 'error'](text.replace(/\n$/, ''));

/** A console ends a line at each write, which a page that shows the text itself need not. */
export function redirectStandardStreams(listener: typeof write): void {
  write = listener;
}

export function writeStandard(stream: Stream, data: string | Uint8Array): void {
  write(stream, typeof data === 'string' ? data : new TextDecoder().decode(data));
}

/** What `System.exit` throws. */
export class ExitError extends Error {
  constructor(readonly status: number) {
    super(`System.exit(${status}) cannot end a page.`);
  }
}

export function readStandardInput(): number {
  return -1;
}

export function exitProcess(status: number): never {
  throw new ExitError(status);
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
