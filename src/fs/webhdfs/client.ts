import type { Configuration } from '../../conf/configuration.js';
import { addressesOf, backOff, Exchange, NetworkError, type Timeouts } from '../http/blocking-http.js';
import { Path } from '../path.js';
import { clusterName, nameNodesOf } from './addresses.js';
import { delegationToken, userParameters } from './credentials.js';
import { Fault, networkFault, responseFault, type Server } from './faults.js';
import { timeoutsOf } from './settings.js';
import { encodePath, respelled } from './url-paths.js';

const PREFIX = '/webhdfs/v1';
const MAX_REDIRECTS = 5;
/** How long a NameNode that was found active is taken to stay so. To become an Observer it needs two commands. */
const ACTIVE_MS = 1000;

/** One WebHDFS operation. */
export interface Operation {
  method: 'GET' | 'PUT' | 'POST' | 'DELETE';
  op: string;
  path: Path;
  parameters?: Record<string, string | number | boolean | undefined>;
  /** Whether doing it twice does no harm. Otherwise it is tried again only if it is known not to have been done. */
  repeatable: boolean;
}

/** An exchange, and whom it is with. */
export interface Connection {
  exchange: Exchange;
  server: Server;
}

/** The NameNode that last answered, by each cluster's list of them. It outlives the many short-lived clients. */
const answering = new Map<string, string>();

/** When each NameNode was last found to be no Observer. */
const foundActive = new Map<string, number>();

/** Speaks WebHDFS to one cluster: credentials, redirects, failover and retries. */
export class WebHdfsClient {
  private readonly nameNodes: string[];
  private readonly timeouts: Timeouts;
  private readonly token: string | undefined;
  private readonly headers: Record<string, string>;
  private nameNode: string;

  constructor(
    root: Path,
    private readonly conf: Configuration,
  ) {
    this.nameNodes = nameNodesOf(root, conf);
    this.nameNode = answering.get(`${this.nameNodes}`) ?? this.nameNodes[0];
    this.timeouts = timeoutsOf(conf);
    this.headers = { [conf.getTrimmed('dfs.webhdfs.rest-csrf.custom-header', 'X-XSRF-HEADER')]: '""' };
    this.token = delegationToken(() => {
      const hosts = this.nameNodes.map((origin) => new URL(origin).hostname);
      const names = [root.authority, clusterName(root, conf)].map((name) => name.replace(/:\d+$/, ''));
      return [...names, ...hosts, ...hosts.flatMap((host) => addressesOf(host, this.timeouts))];
    });
  }

  /** Does an operation that the NameNode answers itself, and returns the answer. */
  json<T>(operation: Operation): T {
    return this.retrying(operation, (avoid) => {
      if (operation.method === 'GET') this.requireActive();
      const connection = this.request(operation, avoid);
      const body = this.on(connection, (exchange) => exchange.text());
      try {
        return JSON.parse(body || '{}');
      } catch {
        throw responseFault(200, body, connection.server, this.token);
      }
    });
  }

  /** Sends a request without a body and follows its redirects, up to the body of a successful response. */
  request(operation: Operation, avoid: Set<string>): Connection {
    let connection = this.connect(operation.method, { role: 'NameNode', url: this.urlOf(operation, avoid) });
    for (let redirects = 0; ; redirects++) {
      const next = this.response(connection, redirects < MAX_REDIRECTS ? operation.path : undefined);
      if (!next) return connection;
      connection = this.connect(operation.method, next);
    }
  }

  /** The first step of a write: asks the NameNode where to send the data, and connects there. */
  upload(operation: Operation, avoid: Set<string>): Connection {
    const asking = this.connect(operation.method, { role: 'NameNode', url: this.urlOf(operation, avoid) });
    const dataNode = this.response(asking, operation.path);
    // HttpFS insists on the type.
    if (dataNode) return this.connect(operation.method, dataNode, { 'Content-Type': 'application/octet-stream' });
    asking.exchange.close();
    throw new Fault(
      `${asking.server.url.host} did not redirect the write to a DataNode.`,
      asking.server,
      'refused',
      '',
    );
  }

  /** Adds to the body of an upload. */
  send(connection: Connection, bytes: Uint8Array): void {
    if (this.on(connection, (exchange) => exchange.send(bytes))) return;
    this.finish(connection);
    throw new Fault(`${connection.server.url.host} answered before it had the data.`, connection.server, 'unknown', '');
  }

  /** Ends an upload, and returns once HDFS has the data. */
  finish(connection: Connection): void {
    this.response(connection);
    connection.exchange.close();
  }

  /** Uses a connection, and turns the network's errors into Faults. */
  on<T>({ exchange, server }: Connection, use: (exchange: Exchange) => T): T {
    return atServer(server, () => use(exchange));
  }

  /** Calls `action` until it succeeds or must not be repeated. It gets the DataNodes that have failed. */
  retrying<T>({ op, path, repeatable }: Operation, action: (avoid: Set<string>) => T): T {
    const retries = this.conf.getInt('dfs.http.client.retry.max.attempts', 10);
    const avoid = new Set<string>();
    let last: Fault | undefined;
    for (let tries = 1; ; tries++) {
      try {
        return action(avoid);
      } catch (fault) {
        if (!(fault instanceof Fault)) throw fault;
        // With every replica excluded, the NameNode fails too, but the DataNode's failure is the news.
        const exhausted = fault.server.role === 'NameNode' && fault.kind === 'IOException' && avoid.size > 0;
        if (exhausted) avoid.clear();
        else last = fault;
        const cause = last ?? fault;
        const safe = cause.outcome === 'undone' || (cause.outcome === 'unknown' && repeatable);
        if (!safe || tries > retries || this.isWrongAddress(cause, tries)) throw explain(cause, op, path);
        if (fault.server.role === 'DataNode') this.exclude(fault.server.url.hostname, avoid);
        else if (!exhausted) this.failOver();
        if (cause.kind !== 'ENOTFOUND') this.pause(tries);
      }
    }
  }

  /**
   * An Observer NameNode answers reads from a state that lags behind, and WebHDFS gives no sign of that. But like a
   * standby it turns down every write, so it is shown by one that changes nothing: setting no times on no file.
   */
  private requireActive(): void {
    if (performance.now() < (foundActive.get(this.nameNode) ?? -ACTIVE_MS) + ACTIVE_MS) return;
    const probe: Operation = { method: 'PUT', op: 'SETTIMES', path: new Path('/.dualmr-probe'), repeatable: true };
    try {
      this.on(this.request(probe, new Set()), (exchange) => exchange.text());
    } catch (fault) {
      if (!(fault instanceof Fault) || this.callsForAnother(fault)) throw fault;
    }
    foundActive.set(this.nameNode, performance.now());
  }

  /** An active NameNode in safe mode asks to retry writes, and a gateway may drop them, yet both serve reads. */
  private callsForAnother({ outcome, kind }: Fault): boolean {
    return outcome === 'undone' ? kind !== 'RetriableException' : outcome === 'unknown' && this.nameNodes.length > 1;
  }

  /** NameNodes that have never been reached are not worth waiting for. */
  private isWrongAddress({ server }: Fault, tries: number): boolean {
    return server.role === 'NameNode' && !answering.has(`${this.nameNodes}`) && tries >= this.nameNodes.length;
  }

  private failOver(): void {
    this.nameNode = this.nameNodes[(this.nameNodes.indexOf(this.nameNode) + 1) % this.nameNodes.length];
  }

  /** The NameNode knows DataNodes by IP address. */
  private exclude(host: string, avoid: Set<string>): void {
    for (const name of [host, ...addressesOf(host, this.timeouts)]) if (!name.includes(':')) avoid.add(name);
  }

  private pause(tries: number): void {
    backOff(this.conf.getInt('dfs.http.client.failover.sleep.base.millis', 50) * (2 ** (tries - 1) - 1));
  }

  private urlOf({ op, path, parameters }: Operation, avoid: Set<string>): URL {
    const query = {
      op,
      ...(this.token ? { delegation: this.token } : userParameters()),
      ...parameters,
      excludedatanodes: [...avoid].join(',') || undefined,
    };
    const pairs = Object.entries(query).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}=${encodeURIComponent(value)}`,
    );
    return new URL(`${this.nameNode}${PREFIX}${encodePath(path)}?${pairs.join('&')}`);
  }

  private connect(method: string, server: Server, headers?: Record<string, string>): Connection {
    const all = { ...this.headers, ...headers };
    return { server, exchange: atServer(server, () => new Exchange(server.url, method, all, this.timeouts)) };
  }

  /** Waits for the response. Returns undefined for a success, or where it redirects `movable` to; otherwise it throws. */
  private response(connection: Connection, movable?: Path): Server | undefined {
    const { server } = connection;
    const { status, headers } = this.on(connection, (exchange) => exchange.respond());
    const { location } = headers;
    if (server.role === 'NameNode') answering.set(`${this.nameNodes}`, this.nameNode);
    if (status >= 200 && status < 300) return undefined;
    const body = this.on(connection, (exchange) => exchange.text());
    if (!movable || status < 300 || status >= 400 || !location || !URL.canParse(location, server.url)) {
      throw responseFault(status, body, server, this.token);
    }
    const url = new URL(location, server.url);
    url.pathname = respelled(url.pathname, movable);
    if (url.protocol === 'https:' || url.protocol === server.url.protocol) return { role: 'DataNode', url };
    throw new Fault(
      `${server.url.host} redirects to ${url.protocol}//${url.host}, without TLS.`,
      server,
      'refused',
      '',
    );
  }
}

function atServer<T>(server: Server, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof NetworkError ? networkFault(error, server) : error;
  }
}

/** A Fault as the user's error. Anything else stays as it is. */
export function explain(fault: unknown, op: string, path: Path): unknown {
  if (!(fault instanceof Fault)) return fault;
  fault.message = `${op} of ${path} failed. ${fault.message}`;
  return fault.toException();
}
