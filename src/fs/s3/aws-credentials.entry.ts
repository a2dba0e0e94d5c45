// Runs AWS's own search for credentials. It is async, so the HTTP thread does that for a caller that blocks.
import { defaultProvider } from '@aws-sdk/credential-provider-node';
import type { Found } from './credentials.js';

export async function answer(): Promise<Found> {
  try {
    const { accessKeyId, secretAccessKey, sessionToken, expiration } = await defaultProvider({ ignoreCache: true })();
    return { credentials: { accessKeyId, secretAccessKey, sessionToken }, expires: expiration?.getTime() };
  } catch (error) {
    // What follows may quote a file, a command or a server's answer.
    return { failure: `${(error as Error).message}`.split(/[\n{"]|(?<=Command failed)/)[0].trim() };
  }
}
