import type { Configuration } from '../../conf/configuration.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import { type Timeouts, timeoutOf } from '../http/blocking-http.js';
import { applySymbolicMode } from '../modes.js';

export function timeoutsOf(conf: Configuration): Timeouts {
  const [connect, read] = ['connect', 'read'].map((kind) =>
    timeoutOf(conf.getTimeDuration(`dfs.webhdfs.socket.${kind}-timeout`, 60_000, 'MILLISECONDS')),
  );
  return { connect, read };
}

/** The parameters for something new. Under a default ACL, the NameNode takes the mode from before the umask. */
export function permissionsOf(conf: Configuration, full: 0o666 | 0o777): Record<string, string> {
  const allowed = allowedBy(conf.getTrimmed('fs.permissions.umask-mode', '022'));
  return { permission: (full & allowed).toString(8), unmaskedpermission: full.toString(8) };
}

/** An octal umask says what is withheld, and a symbolic one what is allowed. */
function allowedBy(umask: string): number {
  if (/^\+?[0-7]{1,4}$/.test(umask)) return ~Number.parseInt(umask, 8);
  const allowed = applySymbolicMode(0, umask);
  if (allowed !== undefined) return allowed;
  throw new IllegalArgumentException('fs.permissions.umask-mode must look like 027 or u=rwx,g=rx,o=.');
}
