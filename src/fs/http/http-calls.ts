import type { IncomingHttpHeaders } from 'node:http';
import type { MessagePort } from 'node:worker_threads';

/** What the HTTP thread does for a caller that blocks. Bodies pass through the shared window. */
export interface HttpCalls {
  /** Resolves once there is a connection, which with `reuse` may be a kept one. Nothing has been sent yet. */
  connect(url: string, method: string, headers: Record<string, string>, reuse: boolean): void;
  /** Sends the window's first bytes as part of the body. Resolves with false if `respond` has news already. */
  send(length: number): boolean;
  /** Ends the request and waits for the head of the response. */
  respond(): HttpHead;
  /** Puts more of the response in the window, and resolves with how much: 0 at the end. */
  receive(): number;
  close(): void;
  /** The IP addresses of a host name. */
  lookUp(host: string): string[];
  /** What the `answer` function of the module at this URL resolves with. */
  ask(module: string): unknown;
}

export interface HttpHead {
  status: number;
  headers: IncomingHttpHeaders;
}

export interface HttpCall {
  /** Which exchange it is about. */
  id: number;
  name: keyof HttpCalls;
  args: unknown[];
  timeout: number;
}

/** A failure crosses as its code alone, because Node's messages can quote a URL, and so a token. */
export type HttpAnswer = { value: unknown } | { code: string };

export interface HttpThreadData {
  port: MessagePort;
  /** Element 0 becomes 1 when the answer is on the port. */
  answered: Int32Array;
  window: Uint8Array;
}
