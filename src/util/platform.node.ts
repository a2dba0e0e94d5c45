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
