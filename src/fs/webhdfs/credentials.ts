import { existsSync, readFileSync } from 'node:fs';
import { DataInput } from '../../io/bytes/data-input.js';
import { IOException } from '../../java-base/errors.js';
import { systemProperty } from '../../util/platform.node.js';

// Tokens come from the environment and never enter a Configuration, which is shown to Streaming programs, written
// as XML and traced.

/** The variable that holds a token as WebHDFS spells it. */
export const TOKEN_VARIABLE = 'DUALMR_WEBHDFS_TOKEN';
/** The variable that lists files of tokens, as `hdfs fetchdt` writes them. */
export const TOKEN_FILE_VARIABLE = 'HADOOP_TOKEN_FILE_LOCATION';
/** The variable that names whom the user acts for. */
export const PROXY_VARIABLE = 'HADOOP_PROXY_USER';

const HDFS_KINDS = ['HDFS_DELEGATION_TOKEN', 'WEBHDFS delegation', 'SWEBHDFS delegation'];
const WRITABLE_FORMAT = 'HDTS\0';

/** Who the user is on a cluster without Kerberos. */
export function userName(): string {
  return process.env.HADOOP_USER_NAME || (systemProperty('user.name') as string);
}

/** The parameters that say so. With a token there are none, since it names its owner and whom that acts for. */
export function userParameters(): Record<string, string | undefined> {
  return { 'user.name': userName(), doas: process.env[PROXY_VARIABLE] || undefined };
}

/**
 * The delegation token for a cluster, if there is one.
 * @param namesOfCluster Gives the nameservice, hosts and IP addresses by which a token may know it.
 */
export function delegationToken(namesOfCluster: () => string[]): string | undefined {
  const given = process.env[TOKEN_VARIABLE]?.trim();
  if (given) return given;
  // A later file's token replaces an earlier one's.
  const tokens = tokenFiles().reverse().flatMap(readTokens);
  const names = tokens.length > 0 ? namesOfCluster() : [];
  return tokens.find(({ kind, service }) => {
    const name = service.replace(/^ha-\w+:|:\d+$/g, '');
    return HDFS_KINDS.includes(kind) && names.includes(name);
  })?.encoded;
}

/** The files of tokens. Those that are missing are passed over as in Hadoop, unless all are. */
export function tokenFiles(): string[] {
  const listed = (process.env[TOKEN_FILE_VARIABLE] ?? '').split(',').flatMap((file) => file.trim() || []);
  const present = listed.filter((file) => existsSync(file));
  return present.length > 0 ? present : listed;
}

/** The content of a token file. */
export function readTokenFile(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (cause) {
    throw new IOException(`Cannot read ${file}, which ${TOKEN_FILE_VARIABLE} names.`, { cause });
  }
}

// file  = "HDTS", 0, VInt count, count × (field alias, token), …
// token = field identifier, field password, field kind, field service
// field = VInt length, bytes
function readTokens(file: string): { kind: string; service: string; encoded: string }[] {
  const bytes = readTokenFile(file);
  const refusal = new IOException(
    `${file} is not a token file in Hadoop's Java format. Write one with hdfs fetchdt, or hadoop dtutil get -format java.`,
  );
  if (bytes.toString('latin1', 0, WRITABLE_FORMAT.length) !== WRITABLE_FORMAT) throw refusal;
  const input = new DataInput().view(bytes, WRITABLE_FORMAT.length, bytes.length);
  const field = (): string => {
    const length = input.readVInt();
    if (length < 0 || input.skipBytes(length) < length) throw refusal;
    return bytes.toString('utf8', input.position - length, input.position);
  };
  try {
    const tokens = [];
    for (let left = input.readVInt(); left > 0; left--) {
      field();
      const start = input.position;
      const [, , kind, service] = [field(), field(), field(), field()];
      tokens.push({ kind, service, encoded: bytes.toString('base64url', start, input.position) });
    }
    return tokens;
  } catch {
    throw refusal;
  }
}
