import type { IncomingHttpHeaders } from 'node:http';
import type { XmlElement } from '@rgrove/parse-xml';
import { NO_BYTES } from '../../io/bytes/bytes.js';
import { IOException } from '../../java-base/errors.js';
import { taskScope } from '../../util/task-scope.js';
import { backOff, Exchange, NetworkError } from '../http/blocking-http.js';
import { type Credentials, credentialsFor } from './credentials.js';
import { networkFault, responseFault, S3Exception } from './faults.js';
import { digestOf, signer } from './libraries.js';
import type { BucketSettings, Headers } from './settings.js';
import { rootOf } from './xml.js';

/** How many small requests are on their way at once. */
const SIDE_BY_SIDE = 16;
/** An endpoint that has never been reached is more likely wrong than down. */
const TRIES_IF_NEVER_REACHED = 2;

/** One request. Each may be sent twice, so whoever makes it must allow for that. */
export interface Request {
  /** Such as `Reading s3a://bucket/key`, for messages. */
  what: string;
  method: 'GET' | 'HEAD' | 'PUT' | 'POST' | 'DELETE';
  key: string;
  query?: Record<string, string | number | undefined>;
  headers?: Headers;
  body?: Uint8Array;
  /** The root element of a successful answer, if it has one. */
  answer?: string;
}

export interface Answer {
  headers: IncomingHttpHeaders;
  body: string;
  root?: XmlElement;
}

/** A request that has been sent. */
interface Sent {
  exchange: Exchange;
  region: string;
  credentials: Credentials | undefined;
}

// These outlive the many short-lived clients. Both are by the bucket's URL as the settings give it.
const learntRegions = new Map<string, string>();
const reached = new Set<string>();

/** A key as a part of a URL. */
export function encodeKey(key: string): string {
  return key.split('/').map(encodeStrictly).join('/');
}

function encodeStrictly(text: string): string {
  return encodeURIComponent(text).replace(/[!'()*]/g, (c) => `%${c.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** Speaks S3 to one bucket: signing, regions and retries. */
export class S3Client {
  private readonly address: string;

  constructor(readonly settings: BucketSettings) {
    this.address = settings.urlIn(settings.region);
  }

  /** Makes a request, and reads its answer whole. */
  send(request: Request): Answer {
    return this.retrying(request.what, () => this.finish(request, this.start(request)));
  }

  /** Makes requests side by side, and gives each one's answer or its error. */
  *sendAll(requests: Request[]): Generator<Answer | S3Exception, void> {
    for (let from = 0; from < requests.length; from += SIDE_BY_SIDE) {
      const batch = requests.slice(from, from + SIDE_BY_SIDE);
      const started = batch.map((request) => this.orFault(request, () => this.start(request)));
      // All have ended before the caller hears of one, so that none takes effect after it has cleaned up.
      const first = batch.map((request, i) => {
        const sent = started[i];
        return sent instanceof S3Exception ? sent : this.orFault(request, () => this.finish(request, sent));
      });
      for (const [i, result] of first.entries()) {
        const again = result instanceof S3Exception && result.passing;
        yield again ? this.orFault(batch[i], () => this.send(batch[i])) : result;
      }
    }
  }

  /** Makes a request once, up to the body of a successful answer. It belongs within {@link retrying}. */
  open(request: Request): { exchange: Exchange; headers: IncomingHttpHeaders } {
    const sent = this.start(request);
    return { exchange: sent.exchange, headers: this.headOf(request, sent) };
  }

  /** Calls `action` until it succeeds, fails for good, or has used up its tries. */
  retrying<T>(what: string, action: () => T): T {
    const { settings } = this;
    for (let tries = 1; ; tries++) {
      const result = this.orFault({ what }, action);
      if (!(result instanceof S3Exception)) return result;
      const allowed = settings.count('attempts.maximum', 7);
      const limit = reached.has(this.address) ? allowed : Math.min(allowed, TRIES_IF_NEVER_REACHED);
      if (result.code === 'Moved' && tries === 1) continue;
      if (!result.passing || tries >= limit) throw result;
      backOff(settings.millis('retry.interval', 500) * 2 ** (tries - 1));
    }
  }

  private orFault<T>({ what }: Pick<Request, 'what'>, action: () => T): T | S3Exception {
    try {
      return action();
    } catch (error) {
      if (error instanceof S3Exception) return error;
      if (!(error instanceof NetworkError)) throw error;
      return networkFault(what, new URL(this.settings.urlIn(this.region)).host, error);
    }
  }

  private get region(): string {
    return learntRegions.get(this.address) ?? this.settings.region;
  }

  private start({ method, key, query = {}, headers, body = NO_BYTES }: Request): Sent {
    const { settings, region } = this;
    const pairs = Object.entries(query).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}=${encodeStrictly(`${value}`)}`,
    );
    const url = new URL(`${settings.urlIn(region)}/${encodeKey(key)}${pairs.length > 0 ? '?' : ''}${pairs.join('&')}`);
    let all: Headers = { ...settings.commonHeaders, ...headers };
    if (method === 'PUT' || method === 'POST') all['content-length'] = `${body.length}`;
    const credentials = credentialsFor(settings);
    if (credentials) {
      // S3 checks the body against this, so no part is stored damaged.
      all['X-Amz-Content-Sha256'] = digestOf('sha256', body, 'hex');
      const request = { service: 's3', region, method, host: url.host, path: url.pathname + url.search, headers: all };
      all = signer().sign(request, credentials).headers as Headers;
    }
    if (Object.values(all).some((value) => /[^ -~]/.test(value)))
      throw new IOException(
        `A key, token or setting for the bucket ${settings.bucket} has a line break or is not ASCII.`,
      );
    const exchange = new Exchange(url, method, all, settings.timeouts, true);
    exchange.send(body);
    return { exchange, region, credentials };
  }

  private headOf({ what }: Request, sent: Sent): IncomingHttpHeaders {
    const { status, headers } = sent.exchange.respond();
    reached.add(this.address);
    if (status >= 200 && status < 300) return headers;
    const body = sent.exchange.text();
    const region = `${headers['x-amz-bucket-region'] ?? ''}`;
    if (![301, 307, 400].includes(status) || !/^[\w-]+$/.test(region) || region === sent.region)
      throw this.faultOf(what, status, body, sent);
    learntRegions.set(this.address, region);
    throw new S3Exception(
      `${what} failed. The bucket is in ${region}: set fs.s3a.endpoint.region.`,
      status,
      'Moved',
      true,
    );
  }

  private finish(request: Request, sent: Sent): Answer {
    const headers = this.headOf(request, sent);
    const body = sent.exchange.text();
    // Uploads and listings can take longer than a task may be silent.
    taskScope()?.progress?.();
    if (!request.answer) return { headers, body };
    const root = rootOf(body);
    if (root?.name === request.answer) return { headers, body, root };
    // A copy or a completion sends its status before it does its work, and may fail after that.
    if (root?.name === 'Error') throw this.faultOf(request.what, 200, body, sent);
    const message = `${request.what} failed. The answer is not S3's. Is fs.s3a.endpoint the address of a console?`;
    throw new S3Exception(message, 200, 'NotS3', !/<html/i.test(body));
  }

  private faultOf(what: string, status: number, body: string, { credentials }: Sent): S3Exception {
    return responseFault(what, status, body, [...Object.values(credentials ?? {}), this.settings.encryption[1]]);
  }
}
