import { IllegalArgumentException, IOException, messageOf } from '../../java-base/errors.js';
import { askModule } from '../http/blocking-http.js';
import type { BucketSettings } from './settings.js';

export interface Credentials {
  accessKeyId: string;
  secretAccessKey: string;
  sessionToken?: string;
}

/** What AWS's library has found, and when that expires, in milliseconds since 1970. */
export type Found = { credentials: Credentials; expires?: number } | { failure: string };

type Source = 'settings' | 'environment' | 'library' | 'anonymous';

/** Where each of the provider classes of Hadoop and of AWS looks, by the start of its simple name. */
const PROVIDERS: [RegExp, Source][] = [
  [/^(Simple|Temporary)AWS/, 'settings'],
  [/^EnvironmentVariable/, 'environment'],
  [/^(Default|Profile|IAMInstance|InstanceProfile|Container|EC2Container|WebIdentity|Process)/, 'library'],
  [/^Anonymous/, 'anonymous'],
];

const SEARCH_MS = 120_000;
const RENEW_EARLY_MS = 300_000;
/** A source may go on giving the same credentials until they are about to expire. */
const RENEW_AT_MOST_MS = 10_000;

/** The library's last find, and the environment that led to it. */
let kept: { environment: string; credentials: Credentials; renewal: number } | undefined;
/** The credentials in use that are not in a Configuration, and cannot be renewed. */
let lasting: Credentials | undefined;

/** The credentials to sign a request with now, or undefined if it is to be anonymous. */
export function credentialsFor(settings: BucketSettings): Credentials | undefined {
  let failure = '';
  for (const source of sourcesOf(settings)) {
    if (source === 'anonymous') return undefined;
    const found = { settings: fromSettings, environment: fromEnvironment, library: fromLibrary }[source](settings);
    if (typeof found === 'object') return found;
    failure = found ?? failure;
  }
  throw new IOException(
    `There are no credentials for the bucket ${settings.bucket}. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, ` +
      'AWS_PROFILE, or fs.s3a.access.key and fs.s3a.secret.key. For a public bucket, set ' +
      `fs.s3a.aws.credentials.provider=AnonymousAWSCredentialsProvider.${failure && `\nAWS's library says: ${failure}`}`,
  );
}

/** The variables by which another machine gets the keys and the endpoint that this process has from outside its settings. */
export function portableEnvironment(): Record<string, string | undefined> {
  const names = ['AWS_ENDPOINT_URL_S3', 'AWS_ENDPOINT_URL', 'AWS_REGION', 'AWS_DEFAULT_REGION'];
  const keys = lasting && {
    AWS_ACCESS_KEY_ID: lasting.accessKeyId,
    AWS_SECRET_ACCESS_KEY: lasting.secretAccessKey,
    AWS_SESSION_TOKEN: lasting.sessionToken ?? '',
  };
  return { ...Object.fromEntries(names.map((name) => [name, process.env[name]])), ...keys };
}

function sourcesOf(settings: BucketSettings): Source[] {
  const listed = settings.list('aws.credentials.provider').map((name) => {
    const source = PROVIDERS.find(([start]) => start.test(name.replace(/.*\./, '')))?.[1];
    if (source) return source;
    throw new IllegalArgumentException(
      `${settings.property('aws.credentials.provider')} names ${name}, which dualmr does not have. ` +
        'A profile in ~/.aws/config can assume a role or run a program for credentials: name it in AWS_PROFILE.',
    );
  });
  return listed.length > 0 ? [...new Set(listed)] : ['settings', 'environment', 'library'];
}

function fromSettings(settings: BucketSettings): Credentials | undefined {
  const names = ['access.key', 'secret.key', 'session.token'];
  const [accessKeyId, secretAccessKey, token] = names.map((name) => settings.text(name));
  if (!accessKeyId && !secretAccessKey) return undefined;
  if (!accessKeyId || !secretAccessKey) {
    const [given, missing] = (accessKeyId ? [0, 1] : [1, 0]).map((i) => settings.property(names[i]));
    throw new IllegalArgumentException(`${given} is set, but ${missing} is not.`);
  }
  // The common token belongs to the common keys, and would spoil a bucket's own.
  const isOthers = settings.isOwn('access.key') && !settings.isOwn('session.token');
  return { accessKeyId, secretAccessKey, sessionToken: (!isOthers && token) || undefined };
}

function fromEnvironment(): Credentials | undefined {
  const names = ['AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY', 'AWS_SESSION_TOKEN'];
  const [accessKeyId, secretAccessKey, token] = names.map((name) => process.env[name]?.trim());
  if (!accessKeyId || !secretAccessKey) return undefined;
  lasting = { accessKeyId, secretAccessKey, sessionToken: token || undefined };
  return lasting;
}

/** Text says why there are none. */
function fromLibrary(): Credentials | string {
  const environment = JSON.stringify(Object.entries(process.env).filter(([name]) => /^(AWS_|HOME$)/.test(name)));
  if (kept?.environment === environment && Date.now() < kept.renewal) return kept.credentials;
  const found = search();
  if ('failure' in found) return found.failure;
  const { credentials, expires = Number.POSITIVE_INFINITY } = found;
  kept = { environment, credentials, renewal: Math.max(expires - RENEW_EARLY_MS, Date.now() + RENEW_AT_MOST_MS) };
  if (found.expires === undefined) lasting = credentials;
  return credentials;
}

function search(): Found {
  try {
    return askModule<Found>('dist/aws-credentials.js', SEARCH_MS);
  } catch (error) {
    return { failure: messageOf(error) };
  }
}
