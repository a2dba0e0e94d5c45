import { FileAlreadyExistsException, FileNotFoundException, IOException } from '../../java-base/errors.js';
import type { NetworkError } from '../http/blocking-http.js';
import { TOKEN_FILE_VARIABLE, TOKEN_VARIABLE } from './credentials.js';

const MAX_MESSAGE_LENGTH = 600;
const TOKEN_CURE = `Get a delegation token (kinit, then hdfs fetchdt) and name its file in ${TOKEN_FILE_VARIABLE}, or put it in ${TOKEN_VARIABLE}.`;

/** Exceptions by which a NameNode says that it has done nothing, and that it or its partner may do better. */
const NOT_NOW = /(Standby|ObserverRetryOnActive|Retriable)Exception/;

/** Which server a request went to. */
export interface Server {
  role: 'NameNode' | 'DataNode';
  url: URL;
}

/** A request that failed, with what the retry policy needs to know. */
export class Fault extends Error {
  /**
   * @param outcome `refused`: repeating cannot help. `undone`: the server has changed nothing. `unknown`: it may have.
   * @param kind The name of the server's exception, or the code of the network's error.
   */
  constructor(
    message: string,
    readonly server: Server,
    readonly outcome: 'refused' | 'undone' | 'unknown',
    readonly kind: string,
  ) {
    super(message);
  }

  /** The error for the user. */
  toException(): IOException {
    if (this.kind === 'FileNotFoundException') return new FileNotFoundException(this.message);
    if (this.kind === 'FileAlreadyExistsException') return new FileAlreadyExistsException(this.message);
    return new RemoteException(this.message, this.kind, this.outcome === 'refused');
  }
}

/** An error from HDFS that has no class of its own here. */
export class RemoteException extends IOException {
  static override readonly javaName: string = 'org.apache.hadoop.ipc.RemoteException';

  constructor(
    message: string,
    readonly kind: string,
    readonly isRefusal: boolean,
  ) {
    super(message);
  }
}

/** An old Hadoop or a gateway lacks some operations, and each says so in its own way. */
export function unlessRefused<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof RemoteException && error.isRefusal) return undefined;
    throw error;
  }
}

export function networkFault(error: NetworkError, server: Server): Fault {
  const { code, connected } = error;
  const name = `the ${server.role} at ${server.url.host}`;
  const distrust = error.distrustOf(name);
  if (distrust) return new Fault(distrust, server, 'refused', code);
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    const cure =
      server.role === 'DataNode'
        ? 'Clients must reach every DataNode by the name that it registers: add that to DNS or /etc/hosts, set dfs.datanode.hostname there, or go through HttpFS.'
        : 'If it is a nameservice, set HADOOP_CONF_DIR to the folder that defines it.';
    return new Fault(`The name of ${name} does not resolve. ${cure}`, server, 'undone', 'ENOTFOUND');
  }
  if (connected && !code.startsWith('HPE_')) {
    // A server that refuses data hangs up, and its answer can be lost with the connection.
    const hint = code === 'EPIPE' ? ' If it refused the data, as for a quota, its log says why.' : '';
    return new Fault(`The connection to ${name} failed (${code}).${hint}`, server, 'unknown', code);
  }
  const cure =
    server.role === 'NameNode'
      ? " It must be the NameNode's HTTP address, which hdfs:// paths take from dfs.namenode.http-address; for HTTPS use swebhdfs://."
      : '';
  return new Fault(`Cannot reach ${name} (${code}).${cure}`, server, connected ? 'unknown' : 'undone', code);
}

/** What an answer with an unexpected status means. */
export function responseFault(status: number, body: string, server: Server, token: string | undefined): Fault {
  const { exception = '', message } = remoteExceptionIn(body) ?? {};
  const said = withoutTokens(message ?? body.replace(/<[^<>]*>/g, ' ').replace(/\s+/g, ' '), token);
  const text = said.trim().split('\n')[0].slice(0, MAX_MESSAGE_LENGTH);
  const name = `The ${server.role} at ${server.url.host}`;
  const fault = (full: string, outcome: Fault['outcome']): Fault => new Fault(full, server, outcome, exception);

  // What goes wrong while a token is checked comes wrapped.
  const cause = exception === 'SecurityException' ? said : exception;
  if (/ in state observer/.test(said)) {
    return fault(`${name} is an Observer, which lags behind. Use the active NameNode or its nameservice.`, 'undone');
  }
  if (NOT_NOW.test(cause)) return fault(`${name} cannot serve now: ${text}`, 'undone');
  if (status === 401 || cause.includes('InvalidToken')) {
    const problem = token
      ? 'refused the delegation token, which may have expired'
      : 'asks for Kerberos, which dualmr does not speak';
    return fault(`${name} ${problem}. ${TOKEN_CURE}`, 'refused');
  }
  if (!exception) return fault(`${name} answered with status ${status}: ${text}`, status > 501 ? 'unknown' : 'refused');
  // A DataNode reports the failure of a peer, or of its NameNode, as a plain IOException or one of the socket's.
  const passing = server.role === 'DataNode' && /^(IO|EOF|Connect|Socket\w*|BlockMissing)Exception$/.test(exception);
  return fault(exception.startsWith('File') ? text : `${exception}: ${text}`, passing ? 'unknown' : 'refused');
}

function remoteExceptionIn(body: string): { exception?: string; message?: string } | undefined {
  try {
    return JSON.parse(body).RemoteException;
  } catch {
    return undefined;
  }
}

/** Error pages quote the request's URL. */
function withoutTokens(text: string, token: string | undefined): string {
  return (token ? text.replaceAll(token, '…') : text).replace(/(delegation=)[^\s&"']+/gi, '$1…');
}
