import { homedir, tmpdir } from 'node:os';

/** An environment variable. */
export function environmentVariable(name: string): string | undefined {
  return process.env[name];
}

/** The Java system properties that configuration files refer to. */
export function systemProperty(name: string): string | undefined {
  if (name === 'user.name') return process.env.USER ?? process.env.LOGNAME ?? process.env.USERNAME;
  if (name === 'user.home') return homedir();
  if (name === 'user.dir') return process.cwd();
  if (name === 'java.io.tmpdir') return tmpdir();
  return undefined;
}
