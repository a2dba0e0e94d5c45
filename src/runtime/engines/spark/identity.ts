import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { portableEnvironment } from '../../../fs/s3/credentials.js';
import {
  PROXY_VARIABLE,
  readTokenFile,
  TOKEN_FILE_VARIABLE,
  TOKEN_VARIABLE,
  tokenFiles,
  userName,
} from '../../../fs/webhdfs/credentials.js';
import type { Payload } from './protocol.js';

/** The worker's own values of the variables that jobs have set. */
const replaced = new Map<string, string | undefined>();

/** Who the driver is to HDFS and S3. It travels in the broadcast, since Spark logs and shows its own settings. */
export function identityOfDriver(): Payload['identity'] {
  return {
    user: userName(),
    proxyUser: process.env[PROXY_VARIABLE],
    token: process.env[TOKEN_VARIABLE],
    tokenFiles: tokenFiles().map((file) => readTokenFile(file).toString('base64')),
    aws: portableEnvironment(),
  };
}

/** Makes this process, and those it starts, the same to HDFS and S3. `folder` must be private. */
export function assumeIdentity(identity: Payload['identity'], folder: string): void {
  const files = identity.tokenFiles.map((content, i) => {
    const file = join(folder, `tokens-${i}`);
    writeFileSync(file, content, 'base64');
    return file;
  });
  const aws = Object.entries(identity.aws);
  const own = [...replaced];
  for (const [name] of aws) if (!replaced.has(name)) replaced.set(name, process.env[name]);
  for (const [name, value] of [
    ...own,
    ...aws,
    ['HADOOP_USER_NAME', identity.user],
    [PROXY_VARIABLE, identity.proxyUser],
    [TOKEN_VARIABLE, identity.token],
    [TOKEN_FILE_VARIABLE, files.join(',')],
  ] as const) {
    if (value) process.env[name] = value;
    else delete process.env[name];
  }
}
