import { messageOf } from '../../java-base/errors.js';
import type { Answer } from './protocol.js';

/** Makes this worker a tool, which answers each source that the page sends, one at a time. */
export function serve<T>(work: (source: string) => Promise<T> | T): void {
  let turn: Promise<unknown> = Promise.resolve();
  addEventListener('message', ({ data, ports: [page] }: MessageEvent<string>) => {
    const answer = (message: Answer<T>): void => page.postMessage(message);
    turn = turn
      .then(() => work(data))
      .then(
        (value) => answer({ value }),
        (error) => answer({ error: messageOf(error) }),
      );
  });
}
