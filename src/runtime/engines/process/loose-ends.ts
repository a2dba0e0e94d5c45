import { setImmediate, setTimeout } from 'node:timers/promises';

const PATIENCE_MS = 1000;
const WORK = /Timeout|Immediate|Req|Process|TCP|Connect/;

/**
 * Gives timers and I/O that a finished task left behind a moment to run, so that a write from one fails the attempt
 * rather than vanish. Resolves with whether none is left.
 */
export async function awaitLooseEnds(): Promise<boolean> {
  // Rejections that nobody handled come to light only after a turn of the event loop.
  await setImmediate();
  for (const deadline = Date.now() + PATIENCE_MS; process.getActiveResourcesInfo().some((kind) => WORK.test(kind)); ) {
    if (Date.now() > deadline) return false;
    await setTimeout(1);
  }
  return true;
}
