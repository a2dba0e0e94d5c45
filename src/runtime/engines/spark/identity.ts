import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  PROXY_VARIABLE,
  readTokenFile,
  TOKEN_FILE_VARIABLE,
  TOKEN_VARIABLE,
  tokenFiles,
  userName,
} from '../../../fs/webhdfs/credentials.js';
import type { Payload } from './protocol.js';

/** Who the driver is to HDFS. It travels in the broadcast, since Spark logs and shows its own settings. */
export function identityOfDriver(): Payload['identity'] {
  return {
    user: userName(),
    proxyUser: process.env[PROXY_VARIABLE],
    token: process.env[TOKEN_VARIABLE],
    tokenFiles: tokenFiles().map((file) => readTokenFile(file).toString('base64')),
  };
}

/** Makes this process, and those it starts, the same to HDFS. `folder` must be private. */
export function assumeIdentity(identity: Payload['identity'], folder: string): void {
  const files = identity.tokenFiles.map((content, i) => {
    const file = join(folder, `tokens-${i}`);
    writeFileSync(file, content, 'base64');
    return file;
  });
  for (const [name, value] of [
    ['HADOOP_USER_NAME', identity.user],
    [PROXY_VARIABLE, identity.proxyUser],
    [TOKEN_VARIABLE, identity.token],
    [TOKEN_FILE_VARIABLE, files.join(',')],
  ] as const) {
    if (value) process.env[name] = value;
    else delete process.env[name];
  }
}
