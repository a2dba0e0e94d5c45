import { Text } from '../../io/index.js';
import { redirectStandardStreams } from '../../java/io/process.browser.js';
import { describeKey } from '../../runtime/model/failure.js';
import type { WorkerMessage } from './protocol.js';

const MAX_PRINTS = 2000;
const MAX_LENGTH = 100_000;

type Stream = 'stdout' | 'stderr';

/** Sends the page what Java prints and what the runtime warns of. Returns a console for the job that does the same. */
export function forwardPrinting(send: (message: WorkerMessage) => void): Console {
  let [prints, room] = [0, MAX_LENGTH];
  const write = (stream: Stream, text: string): void => {
    if (room < 0) return;
    send({ stream, printed: text.slice(0, room) });
    room = ++prints < MAX_PRINTS ? room - text.length : -1;
    if (room < 0) send({ stream, printed: '… (the rest is not shown)' });
  };
  const [log, warn] = (['stdout', 'stderr'] as const).map((stream) => (...parts: unknown[]): void => {
    const texts = parts.map((part) => (typeof part === 'string' || part instanceof Text ? part : describeKey(part)));
    write(stream, `${texts.join(' ')}\n`);
  });
  redirectStandardStreams(write);
  // The runtime reports a failed job as an error, which the page shows in its own way.
  Object.assign(console, { warn, error: () => {} });
  return { ...console, log, info: log, debug: log, warn, error: warn };
}
