import { homedir, tmpdir, userInfo } from 'node:os';

/** An environment variable. */
export function environmentVariable(name: string): string | undefined {
  return process.env[name];
}

/** The Java system properties that configuration files refer to. */
export function systemProperty(name: string): string | undefined {
  if (name === 'user.name') return process.env.USER || process.env.LOGNAME || process.env.USERNAME || accountName();
  if (name === 'user.home') return homedir();
  if (name === 'user.dir') return process.cwd();
  if (name === 'java.io.tmpdir') return tmpdir();
  return undefined;
}

function accountName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run under an id that has no account.
    return `${process.getuid?.()}`;
  }
}

const { indexOf } = Buffer.prototype;

/** The first index of a byte at or after `from`, or -1. A Buffer's search is several times as fast as a typed array's. */
export function indexOfByte(bytes: Uint8Array, byte: number, from: number): number {
  return indexOf.call(bytes, byte, from);
}

/** The same for a run of bytes. */
export function indexOfPattern(bytes: Uint8Array, pattern: Uint8Array, from: number): number {
  return indexOf.call(bytes, pattern, from);
}

const { latin1Slice } = Buffer.prototype;

/** A string with a character for each byte of a range. */
export function latin1Of(bytes: Uint8Array, start: number, end: number): string {
  return latin1Slice.call(bytes, start, end);
}

export function base64(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('base64');
}

/** The bytes that typed arrays hold, dead ones included until they are collected. */
export function bufferMemory(): number {
  return process.memoryUsage().arrayBuffers;
}

const complaints = new Set<{ message: string }>();

/** Until the returned function is called, turns an exit with 0 into one with 1, and says why. */
export function failAtExit(message: string): () => void {
  const complaint = { message };
  if (complaints.size === 0) process.on('exit', complain);
  complaints.add(complaint);
  return () => {
    if (complaints.delete(complaint) && complaints.size === 0) process.off('exit', complain);
  };
}

function complain(code: number): void {
  if (code !== 0) return;
  console.error([...complaints].at(-1)?.message);
  process.exitCode = 1;
}
