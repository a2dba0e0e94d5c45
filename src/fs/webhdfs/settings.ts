import type { Configuration } from '../../conf/configuration.js';
import { IllegalArgumentException, IOException } from '../../io/errors.js';
import type { Path } from '../path.js';
import type { Timeouts } from './blocking-http.js';

const MILLISECONDS: Record<string, number> = { ms: 1, s: 1e3, m: 60e3, h: 3600e3, d: 86_400e3 };
const LONGEST_TIMER = 2 ** 31 - 1;
const ADDRESS = /^(\[[\da-f:]+\]|[^\s:/@?#[\]]+)(?::(\d+))?$/i;

/** The HTTP origins of the NameNodes that serve a root: one, or several for a nameservice with failover. */
export function nameNodesOf(root: Path, conf: Configuration): string[] {
  const secure =
    root.scheme === 'hdfs' ? /^https_only$/i.test(conf.getTrimmed('dfs.http.policy', '')) : root.scheme === 'swebhdfs';
  const [protocol, defaultPort] = secure ? ['https', '9871'] : ['http', '9870'];
  const property = `dfs.namenode.${protocol}-address`;
  const origin = ([host, port = defaultPort]: Address): string => `${protocol}://${host}:${port}`;

  const { authority } = root;
  if (!authority) {
    throw new IOException(`${root.scheme}:/// names no NameNode. Put its host in the path, or set fs.defaultFS.`);
  }
  const members = conf.getTrimmedStrings(`dfs.ha.namenodes.${authority}`).map((id) => `.${authority}.${id}`);
  if (members.length === 0 && conf.getTrimmedStrings('dfs.nameservices').includes(authority)) {
    members.push(`.${authority}`);
  }
  if (members.length > 0) {
    return members.map((suffix) => {
      const rpcHost = addressIn(conf, `dfs.namenode.rpc-address${suffix}`)?.[0];
      const [host, port] = addressIn(conf, property + suffix) ?? addressIn(conf, property) ?? ['0.0.0.0'];
      if (host !== '0.0.0.0' || rpcHost) return origin([host === '0.0.0.0' ? (rpcHost as string) : host, port]);
      throw new IOException(`The nameservice ${authority} needs ${property}${suffix}.`);
    });
  }

  const named = parseAddress(authority, `The path ${root.scheme}://…`);
  if (root.scheme !== 'hdfs') return [origin(named)];
  const [host, port] = addressIn(conf, property) ?? ['0.0.0.0'];
  if (host === '0.0.0.0') return [origin([named[0], port])];
  // The configured address belongs to the configured cluster, and must not answer for another.
  const [, home] = /^hdfs:\/\/([^/]+)/.exec(conf.getTrimmed('fs.defaultFS', '')) ?? [];
  const isHome = !home || host === named[0] || parseAddress(home, 'fs.defaultFS')[0] === named[0];
  return [origin(isHome ? [host, port] : [named[0]])];
}

type Address = [host: string, port?: string];

function addressIn(conf: Configuration, property: string): Address | undefined {
  const address = conf.getTrimmed(property);
  return address ? parseAddress(address, property) : undefined;
}

function parseAddress(address: string, source: string): Address {
  const [, host, port] = ADDRESS.exec(address) ?? [];
  if (host && URL.canParse(`http://${address}`)) return [host, port];
  throw new IllegalArgumentException(`${source} must give a host and perhaps a port, such as namenode:9870.`);
}

export function timeoutsOf(conf: Configuration): Timeouts {
  const [connect, read] = ['connect', 'read'].map((kind) => {
    const property = `dfs.webhdfs.socket.${kind}-timeout`;
    const [, number, unit = 'ms'] = /^(\d+)(ms|s|m|h|d)?$/.exec(conf.getTrimmed(property, '60s').toLowerCase()) ?? [];
    if (!number) throw new IllegalArgumentException(`${property} must be a time such as 500ms, 60s or 2m.`);
    return Math.min(Number(number) * MILLISECONDS[unit] || LONGEST_TIMER, LONGEST_TIMER);
  });
  return { connect, read };
}

/** The `permission` parameter for something new, or undefined to leave it to the server. */
export function permissionOf(conf: Configuration, full: 0o666 | 0o777): string | undefined {
  const umask = conf.getTrimmed('fs.permissions.umask-mode');
  if (!umask) return undefined;
  if (/^[0-7]{1,4}$/.test(umask)) return (full & ~Number.parseInt(umask, 8)).toString(8);
  // The symbolic form lists what is allowed.
  const [, ...allowed] = /^u=([rwx]*),g=([rwx]*),o=([rwx]*)$/.exec(umask.replaceAll('-', '')) ?? [];
  if (allowed.length === 0) {
    throw new IllegalArgumentException('fs.permissions.umask-mode must look like 027 or u=rwx,g=rx,o=.');
  }
  const bits = allowed.flatMap((letters) => [...'rwx'].map((letter) => Number(letters.includes(letter))));
  return (full & Number.parseInt(bits.join(''), 2)).toString(8);
}
