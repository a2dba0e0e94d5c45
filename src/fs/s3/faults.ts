import { IOException } from '../../java-base/errors.js';
import type { NetworkError } from '../http/blocking-http.js';
import { rootOf, textOf } from './xml.js';

const MAX_MESSAGE_LENGTH = 400;

/** Errors that pass although their status does not say so. */
const PASSING = /^(RequestTimeout|InternalError|SlowDown|OperationAborted|ConditionalRequestConflict|IncompleteBody)$/;

/** By S3's code, or by the status of an answer that has none. */
const CURES: Record<string, string> = {
  400: 'An object under SSE-C needs its key, and an HTTPS port needs https:// in fs.s3a.endpoint.',
  403: 'The credentials in use may not read it.',
  InvalidAccessKeyId: 'If this is not AWS, set fs.s3a.endpoint.',
  SignatureDoesNotMatch: 'Check the secret key.',
  ExpiredToken: 'Get a new session token, or use a profile or role, whose credentials are renewed.',
  RequestTimeTooSkewed: "Set this machine's clock.",
  NotImplemented: 'If the store lacks conditional writes, set fs.s3a.create.conditional.enabled=false.',
};

/** A request to S3 that failed. */
export class S3Exception extends IOException {
  /**
   * @param status 0 if there was no answer.
   * @param code S3's name for the error, or the network's.
   * @param passing Whether another try may do better.
   */
  constructor(
    message: string,
    readonly status: number,
    readonly code: string,
    readonly passing: boolean,
  ) {
    super(message);
  }
}

/** Whether an error is S3's answer with one of these statuses. */
export function hasStatus(error: unknown, ...statuses: number[]): error is S3Exception {
  return error instanceof S3Exception && statuses.includes(error.status);
}

/** @param what Such as `Reading s3a://bucket/key`. */
export function networkFault(what: string, host: string, error: NetworkError): S3Exception {
  const distrust = error.distrustOf(host);
  const cause = error.connected
    ? `The connection to ${host} failed (${error.code}).`
    : `Cannot reach ${host} (${error.code}). Check fs.s3a.endpoint, its http:// or https://, and fs.s3a.path.style.access.`;
  return new S3Exception(`${what} failed. ${distrust ?? cause}`, 0, error.code, !distrust);
}

/** An answer can quote the request and its token, so only its code and its message are shown, less these secrets. */
export function responseFault(
  what: string,
  status: number,
  body: string,
  secrets: (string | undefined)[],
): S3Exception {
  const root = rootOf(body);
  const [code, message] = ['Code', 'Message'].map((name) =>
    secrets.reduce<string>((text, secret) => (secret ? text.replaceAll(secret, '…') : text), textOf(root, name)),
  );
  const said = code
    ? `${code}: ${message.slice(0, MAX_MESSAGE_LENGTH).replace(/\.?$/, '.')}`
    : `The status was ${status}.`;
  const passing = PASSING.test(code) || [408, 429].includes(status) || (status >= 500 && status !== 501);
  const cause = code || `${status}`;
  const cure = Object.hasOwn(CURES, cause) ? ` ${CURES[cause]}` : '';
  return new S3Exception(`${what} failed. ${said}${cure}`, status, code, passing);
}
