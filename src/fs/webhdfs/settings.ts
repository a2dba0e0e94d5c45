import type { Configuration } from '../../conf/configuration.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import { type Timeouts, timeoutOf } from '../http/blocking-http.js';

const BITS: Record<string, number> = { u: 0o700, g: 0o070, o: 0o007, a: 0o777, r: 0o444, w: 0o222, x: 0o111 };

export function timeoutsOf(conf: Configuration): Timeouts {
  const [connect, read] = ['connect', 'read'].map((kind) =>
 timeoutOf(conf.getTimeDuration(`dfs.webhdfs.socket.${kind}-timeout`, 60_000, 'MILLISECONDS')));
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
  const bitsOf = (letters: string): number => [...letters].reduce((bits, letter) => bits | (BITS[letter] ?? 0), 0);
  return umask.split(/[,\s]+/).reduce((allowed, clause) => {
    const [, who, operator, what] = /^([ugoa]*)([=+-])([rwx-]*)$/.exec(clause) ?? [];
    if (!operator) throw new IllegalArgumentException('fs.permissions.umask-mode must look like 027 or u=rwx,g=rx,o=.');
    const bits = bitsOf(who || 'a') & bitsOf(what);
    return operator === '-' ? allowed & ~bits : (operator === '=' ? allowed & ~bitsOf(who || 'a') : allowed) | bits;
  }, 0);
}
