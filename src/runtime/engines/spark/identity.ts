import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTokenFile, TOKEN_FILE_VARIABLE, TOKEN_VARIABLE, userName } from '../../../fs/webhdfs/credentials.js';
import type { Payload } from './protocol.js';

/** Who the driver is to HDFS. It travels in the broadcast, since Spark logs and shows its own settings. */
export function identityOfDriver(): Payload['identity'] {
  const file = process.env[TOKEN_FILE_VARIABLE];
  return {
    user: userName(),
    token: process.env[TOKEN_VARIABLE],
    tokenFile: file ? readTokenFile(file).toString('base64') : undefined,
  };
}

/** Makes this process, and those it starts, the same to HDFS. `folder` must be private. */
export function assumeIdentity({ user, token = '', tokenFile }: Payload['identity'], folder: string): void {
  const file = tokenFile && join(folder, 'tokens');
  if (file) writeFileSync(file, tokenFile, 'base64');
  for (const [name, value] of [
    ['HADOOP_USER_NAME', user],
    [TOKEN_VARIABLE, token],
    [TOKEN_FILE_VARIABLE, file],
  ] as const) {
    if (value) process.env[name] = value;
    else delete process.env[name];
  }
}
