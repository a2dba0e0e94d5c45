import type { Configuration } from '../../conf/configuration.js';
import { IllegalArgumentException, IOException } from '../../java-base/errors.js';
import type { Path } from '../path.js';
import { defaultUriOf } from '../schemes.js';

const DEFAULT_PORTS: Record<string, string> = { hdfs: '8020', webhdfs: '9870', swebhdfs: '9871' };
const ADDRESS = /^(\[[\da-f:]+\]|[^\s:/@?#[\]]+)(?::(\d+))?$/i;
const ANY_HOST = '0.0.0.0';

type Root = Pick<Path, 'scheme' | 'authority'>;
type Address = [host: string, port?: string];

/** The one spelling of a root's authority: a nameservice's name, or else the host with its port. */
export function clusterName(root: Root, conf: Configuration): string {
  const [host] = addressOf(root);
  if (membersOf(host, conf).length > 0) return host;
  const address = withPort(addressOf(root), root.scheme);
  const isAtAddress = (member: string): boolean => {
    const rpc = addressIn(conf, `dfs.namenode.rpc-address${member}`);
    return rpc !== undefined && withPort(rpc, 'hdfs') === address;
  };
  const nameservices = root.scheme === 'hdfs' ? conf.getTrimmedStringCollection('dfs.nameservices') : [];
  return nameservices.find((name) => membersOf(name, conf).some(isAtAddress)) ?? address;
}

/** The HTTP origins of the NameNodes that serve a root: one, or several for a nameservice with failover. */
export function nameNodesOf(root: Root, conf: Configuration): string[] {
  const secure =
    root.scheme === 'hdfs' ? /^https_only$/i.test(conf.getTrimmed('dfs.http.policy', '')) : root.scheme === 'swebhdfs';
  const [protocol, scheme] = secure ? ['https', 'swebhdfs'] : ['http', 'webhdfs'];
  const property = `dfs.namenode.${protocol}-address`;
  const origin = (address: Address): string => `${protocol}://${withPort(address, scheme)}`;

  const cluster = clusterName(root, conf);
  const members = membersOf(cluster, conf);
  if (members.length === 0)
    return [origin(root.scheme === 'hdfs' ? httpAddressOf(root, property, conf) : addressOf(root))];
  return members.map((member) => {
    const [host, port] = addressIn(conf, property + member) ?? addressIn(conf, property) ?? [ANY_HOST];
    const reachable = host === ANY_HOST ? addressIn(conf, `dfs.namenode.rpc-address${member}`)?.[0] : host;
    if (!reachable) throw new IOException(`The nameservice ${cluster} needs ${property}${member}.`);
    return origin([reachable, port]);
  });
}

/** What the properties of each NameNode of a nameservice end in. There are none if it is no nameservice. */
function membersOf(name: string, conf: Configuration): string[] {
  const ids = conf.getTrimmedStringCollection(`dfs.ha.namenodes.${name}`);
  if (ids.length > 0) return ids.map((id) => `.${name}.${id}`);
  return conf.getTrimmedStringCollection('dfs.nameservices').includes(name) ? [`.${name}`] : [];
}

/** The configured address belongs to the default cluster, and must not answer for another. */
function httpAddressOf(root: Root, property: string, conf: Configuration): Address {
  const [host, rpcPort] = addressOf(root);
  const [, home] = /^hdfs:\/\/([^/]+)/.exec(defaultUriOf(conf)) ?? [];
  const [homeHost, homePort] = home ? parseAddress(home, 'fs.defaultFS') : [host];
  if (homeHost === host && rpcPort && homePort && rpcPort !== homePort) {
    throw new IOException(
      `hdfs://${root.authority} is not the default cluster hdfs://${home} but shares its host, so its HTTP port ` +
        'is unknown. Give that in a webhdfs:// path.',
    );
  }
  const [httpHost, httpPort] = addressIn(conf, property) ?? [ANY_HOST];
  if (httpHost === ANY_HOST) return [host, httpPort];
  return [homeHost, httpHost].includes(host) ? [httpHost, httpPort] : [host];
}

function withPort([host, port]: Address, scheme: string): string {
  return `${host.toLowerCase()}:${port ?? DEFAULT_PORTS[scheme]}`;
}

function addressOf({ scheme, authority }: Root): Address {
  if (authority) return parseAddress(authority, `The path ${scheme}://…`);
  throw new IOException(`${scheme}:/// names no NameNode. Put its host in the path, or set fs.defaultFS.`);
}

function addressIn(conf: Configuration, property: string): Address | undefined {
  // Hadoop takes a URI here too.
  const address = conf.getTrimmed(property)?.replace(/^\w+:\/\/|\/$/g, '');
  return address ? parseAddress(address, property) : undefined;
}

function parseAddress(address: string, source: string): Address {
  const [, host, port] = ADDRESS.exec(address) ?? [];
  if (host && URL.canParse(`http://${address}`)) return [host, port];
  throw new IllegalArgumentException(`${source} must give a host and perhaps a port, such as namenode:9870.`);
}
