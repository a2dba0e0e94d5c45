import { pathToFileURL } from 'node:url';
import { MessageChannel, receiveMessageOnPort, SHARE_ENV, Worker } from 'node:worker_threads';
import { IOException } from '../../java-base/errors.js';
import { packageFile } from '../../util/package-file.node.js';
import type { HttpAnswer, HttpCall, HttpCalls, HttpHead, HttpThreadData } from './http-calls.js';

/** The most that one call sends or receives. */
export const WINDOW_BYTES = 1 << 20;

/** The thread answers every call within the call's timeout; one that is this much later has died. */
const GRACE_MS = 30_000;
const MAX_TEXT_BYTES = 256 << 20;
const LONGEST_TIMER = 2 ** 31 - 1;
const MAX_PAUSE_MS = 15_000;

export interface Timeouts {
  connect: number;
  read: number;
}

/** A timeout as a setting gives it, where 0 means none. */
export function timeoutOf(millis: number): number {
  return millis > 0 ? Math.min(millis, LONGEST_TIMER) : LONGEST_TIMER;
}

/** Blocks before another try, for a random half or more of this time, so that clients do not come back together. */
export function backOff(millis: number): void {
  const jittered = Math.min(millis, MAX_PAUSE_MS) * (0.5 + Math.random() / 2);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, jittered);
}

/** A connection failed. It names no URL, since that may hold a token. */
export class NetworkError extends Error {
  /** @param connected Whether the server may have seen the request. */
  constructor(
    readonly code: string,
    readonly connected: boolean,
  ) {
    super(code);
  }

  /** What to tell the user if the failure was that of the server's certificate. */
  distrustOf(server: string): string | undefined {
    if (!/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(this.code)) return undefined;
    return (
      `The certificate of ${server} is not trusted (${this.code}). ` +
      'Name a PEM file of its authority in NODE_EXTRA_CA_CERTS, and use the host name that it was issued to.'
    );
  }
}

let thread: (HttpThreadData & { worker: Worker }) | undefined;
let lastId = 0;

function startThread(): NonNullable<typeof thread> {
  const { port1, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const window = new Uint8Array(new SharedArrayBuffer(WINDOW_BYTES));
  const worker = new Worker(packageFile('dist/http-thread.js'), {
    workerData: { port: port2, answered, window } satisfies HttpThreadData,
    transferList: [port2],
    execArgv: [],
    // A task process takes on each job's environment, where credentials are found.
    env: SHARE_ENV,
    resourceLimits: { maxYoungGenerationSizeMb: 2 },
  });
  worker.unref();
  return { port: port1, answered, window, worker };
}

function sharedWindow(): Uint8Array {
  thread ??= startThread();
  return thread.window;
}

function call<Name extends keyof HttpCalls>(
  id: number,
  timeout: number,
  name: Name,
  ...args: Parameters<HttpCalls[Name]>
): ReturnType<HttpCalls[Name]> {
  thread ??= startThread();
  const { port, answered, worker } = thread;
  Atomics.store(answered, 0, 0);
  port.postMessage({ id, name, args, timeout } satisfies HttpCall);
  // The last call's notice can come late, so only the flag counts.
  while (Atomics.load(answered, 0) === 0) {
    if (Atomics.wait(answered, 0, 0, timeout + GRACE_MS) !== 'timed-out') continue;
    thread = undefined;
    worker.terminate();
    throw new IOException('The thread that speaks HTTP has stopped.');
  }
  const answer = receiveMessageOnPort(port)?.message as HttpAnswer;
  if ('code' in answer) throw new NetworkError(answer.code, name !== 'connect');
  return answer.value as ReturnType<HttpCalls[Name]>;
}

/** One HTTP request and its response, with calls that block. */
export class Exchange {
  private readonly id = ++lastId;

  /**
   * Connects.
   * @param reuse Whether to use a kept connection. That may have been closed meanwhile, which only a request that can
   *   be repeated survives.
   */
  constructor(
    readonly url: URL,
    method: string,
    headers: Record<string, string>,
    private readonly timeouts: Timeouts,
    reuse: boolean = method === 'GET',
  ) {
    call(this.id, timeouts.connect, 'connect', url.href, method, headers, reuse);
  }

  /** Adds to the request's body. Returns false if the server has answered or hung up: `respond` tells which. */
  send(bytes: Uint8Array): boolean {
    for (let at = 0; at < bytes.length; at += WINDOW_BYTES) {
      const piece = bytes.subarray(at, at + WINDOW_BYTES);
      sharedWindow().set(piece);
      if (!call(this.id, this.timeouts.read, 'send', piece.length)) return false;
    }
    return true;
  }

  /** Ends the request, and waits for the head of the response. */
  respond(): HttpHead {
    return call(this.id, this.timeouts.read, 'respond');
  }

  /** More of the response's body, or nothing at its end. The bytes are good until the next call on any exchange. */
  receive(): Uint8Array {
    return sharedWindow().subarray(0, call(this.id, this.timeouts.read, 'receive'));
  }

  /** The whole body. It closes the exchange. */
  text(): string {
    const pieces: Buffer[] = [];
    let length = 0;
    for (let piece = this.receive(); piece.length > 0 && length < MAX_TEXT_BYTES; piece = this.receive()) {
      pieces.push(Buffer.from(piece));
      length += piece.length;
    }
    this.close();
    return Buffer.concat(pieces).toString();
  }

  close(): void {
    call(this.id, this.timeouts.read, 'close');
  }
}

/** Waits for the async `answer` function of one of the package's entry points, which runs in the thread. */
export function askModule<T>(file: string, timeout: number): T {
  return call(++lastId, timeout, 'ask', pathToFileURL(packageFile(file)).href) as T;
}

/** The IP addresses of a host, or none if its name does not resolve. */
export function addressesOf(host: string, timeouts: Timeouts): string[] {
  try {
    return call(++lastId, timeouts.connect, 'lookUp', host);
  } catch (error) {
    if (error instanceof NetworkError) return [];
    throw error;
  }
}
