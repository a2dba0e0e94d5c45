// The thread that does HTTP while its parent blocks.
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import * as http from 'node:http';
import { workerData } from 'node:worker_threads';
import type { HttpAnswer, HttpCall, HttpCalls, HttpHead, HttpThreadData } from './http-calls.js';

type Promised<T> = {
  [K in keyof T]: T[K] extends (...args: infer A) => infer R ? (...args: A) => Promise<R> : never;
};

/** How long a read waits for more, once it has something. */
const LINGER_MS = 100;

const { port, answered, window } = workerData as HttpThreadData;

class Exchange implements Promised<HttpCalls> {
  private request!: http.ClientRequest;
  private response!: Promise<http.IncomingMessage>;
  /** Whether there is a response or an error, so that sending more is of no use. */
  private isOver = false;
  private wake = (): void => {};
  private chunks!: AsyncIterator<Buffer>;
  private rest: Buffer | undefined;
  private failure: unknown;
  private isClosed = false;

  async connect(url: string, method: string, headers: Record<string, string>, reuse: boolean): Promise<void> {
    const secure = url.startsWith('https:');
    const { request } = secure ? await import('node:https') : http;
    this.request = request(url, { method, headers, agent: reuse ? undefined : false });
    this.response = new Promise((resolve, reject) => this.request.on('response', resolve).on('error', reject));
    const end = (): void => {
      this.isOver = true;
      this.wake();
    };
    this.response.then(end, end);
    this.request.on('drain', () => this.wake());
    const [socket] = await once(this.request, 'socket');
    if (this.request.reusedSocket) return;
    await Promise.race([once(socket, secure ? 'secureConnect' : 'connect'), this.response]);
  }

  async send(length: number): Promise<boolean> {
    // One piece is on its way while the caller makes the next.
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      if (this.isOver || !this.request.writableNeedDrain) resolve();
    });
    if (!this.isOver) this.request.write(Buffer.from(window.subarray(0, length)));
    return !this.isOver;
  }

  async respond(): Promise<HttpHead> {
    this.request.end();
    const response = await this.response;
    this.chunks = response.on('error', () => {})[Symbol.asyncIterator]();
    return { status: response.statusCode as number, headers: response.headers };
  }

  async receive(): Promise<number> {
    let filled = 0;
    for (const until = Date.now() + LINGER_MS; filled < window.length && (filled === 0 || Date.now() < until); ) {
      const chunk = this.rest ?? (await this.nextChunk());
      // After a timeout the window is another call's.
      if (!chunk || this.isClosed) break;
      const count = chunk.copy(window, filled);
      this.rest = count < chunk.length ? chunk.subarray(count) : undefined;
      filled += count;
    }
    // What came before a failure is good, so the failure waits for the next call.
    if (filled === 0 && this.failure) throw this.failure;
    return filled;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.request?.destroy();
  }

  async lookUp(host: string): Promise<string[]> {
    return (await lookup(host, { all: true })).map(({ address }) => address);
  }

  async ask(module: string): Promise<unknown> {
    return (await import(module)).answer();
  }

  private async nextChunk(): Promise<Buffer | undefined> {
    try {
      return (await this.chunks.next()).value;
    } catch (error) {
      this.failure = error;
      return undefined;
    }
  }
}

const exchanges = new Map<number, Exchange>();

port.on('message', async ({ id, name, args, timeout }: HttpCall) => {
  const exchange = exchanges.get(id) ?? new Exchange();
  exchanges.set(id, exchange);
  let timer: NodeJS.Timeout | undefined;
  const answer = await new Promise<HttpAnswer>((resolve) => {
    timer = setTimeout(resolve, timeout, { code: 'ETIMEDOUT' });
    (exchange[name] as (...args: unknown[]) => Promise<unknown>)(...args).then(
      (value) => resolve({ value }),
      (error) => resolve({ code: error.code ?? error.name }),
    );
  });
  clearTimeout(timer);
  if ('code' in answer) exchange.close();
  if ('code' in answer || ['close', 'lookUp', 'ask'].includes(name)) exchanges.delete(id);
  port.postMessage(answer);
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
});
