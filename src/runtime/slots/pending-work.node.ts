import { EventEmitter } from 'node:events';
import { syncBuiltinESMExports } from 'node:module';
import type { Socket } from 'node:net';
import { type Duplex, Readable, Stream, type Writable } from 'node:stream';
import timers from 'node:timers';
import { setTimeout as sleep } from 'node:timers/promises';
import { replaceMethod } from '../../util/replace-method.js';

/** A timer that is due within this time is waited for, even if it does not hold the process. */
const SHORT_DELAY_MS = 1000;
const POLL_MS = 5;

/** Node tells whether a timer has ended, and its delay, only through these. */
interface Timer extends NodeJS.Timeout {
  _destroyed?: boolean;
  _idleTimeout: number;
}

/**
 * The timers and streams that a task has made. Each may hold data when the task ends, and would never let go of it:
 * an interval is not waited for, and a stream keeps its last bytes until it is ended.
 */
export class PendingWork {
  private readonly intervals = new Map<Timer, () => unknown>();
  private readonly timeouts = new Set<Timer>();
  private readonly streams = new Set<Stream>();
  /** Only these can hold data. A zlib stream that is driven past `write`, as the codecs' are, must not be ended. */
  private readonly written = new WeakSet<Stream>();
  /** How much each socket had sent when it last received something. */
  private readonly answered = new WeakMap<Stream, number>();
  private readonly undos: (() => void)[];
  private watchStream(stream: Stream): void {
    this.streams.add(stream);
    const undo = replaceMethod(stream, 'write', (write, self, parameters) => {
      this.written.add(stream);
      undo();
      return write.apply(self, parameters);
    });
    if (!('remoteAddress' in stream)) return;
    replaceMethod(stream, 'push', (push, socket, parameters) => {
      this.answered.set(stream, (stream as Socket).bytesWritten);
      return push.apply(socket, parameters);
    });
  }

  private pruneAt = 1000;

  /** @param isTasks Whether the code that is running is the task's. */
  constructor(isTasks: () => boolean) {
    const watch = (
      owner: object,
      name: string,
      note: (made: never, self: never, parameters: unknown[]) => void,
    ): (() => void) =>
      replaceMethod(owner, name, (original, self, parameters) => {
        const made = original.apply(self, parameters);
        if (isTasks()) note(made as never, self as never, parameters);
        if (this.timeouts.size + this.streams.size + this.intervals.size > this.pruneAt) this.prune();
        return made;
      });
    this.undos = [globalThis, timers].flatMap((owner) => [
      watch(owner, 'setTimeout', (timer: Timer) => timer._idleTimeout <= SHORT_DELAY_MS && this.timeouts.add(timer)),
      watch(owner, 'setInterval', (timer: Timer, _, [tick, , ...rest]) =>
        this.intervals.set(timer, () => (tick as (...rest: unknown[]) => unknown).apply(timer, rest)),
      ),
    ]);
    // Every stream's constructor gets here.
    this.undos.push(
      watch(EventEmitter, 'init', (_, made: unknown) => made instanceof Stream && this.watchStream(made)),
    );
    syncBuiltinESMExports();
  }

  /** The streams that are still open. */
  get openStreams(): Stream[] {
    this.prune();
    return [...this.streams];
  }

  /** Whether a connection is being made, or has sent something since it last heard from its server. */
  get awaitsAnswer(): boolean {
    return (this.openStreams as Socket[]).some(
      (socket) => socket.connecting || (socket.remoteAddress && socket.bytesWritten > (this.answered.get(socket) ?? 0)),
    );
  }

  /**
   * Lets the timers and streams pass on what they hold, which fails the task if that writes a record.
   *
   * @param quiet Resolves once what has been set going has come to rest.
   * @param wanted Which of the streams to end.
   */
  async flush(quiet: () => Promise<unknown>, wanted: (stream: Writable) => boolean): Promise<void> {
    this.prune();
    const due = [...this.timeouts];
    for (const [timer, tick] of [...this.intervals]) {
      if (timer._destroyed) continue;
      clearInterval(timer);
      tick();
    }
    for (const timer of due) timer.ref();
    for (const end = Date.now() + 2 * SHORT_DELAY_MS; due.some((timer) => !timer._destroyed) && Date.now() < end; )
      await sleep(POLL_MS);
    await quiet();
    // A pipe ends its destination by itself. What a real source still feeds has only been left half read.
    const isFed = (stream: Stream): boolean => stream.listenerCount('unpipe') > 0;
    for (const stream of this.openStreams.sort((a, b) => Number(isFed(a)) - Number(isFed(b))) as Duplex[]) {
      if (Object.getPrototypeOf(stream) === Readable.prototype && stream.readable && stream.readableFlowing)
        stream.push(null);
      else if (this.written.has(stream) && stream.writable && !isFed(stream) && wanted(stream)) stream.end();
      else continue;
      await quiet();
    }
  }

  /** Stops watching, and stops the task's intervals. */
  stop(): void {
    for (const timer of this.intervals.keys()) clearInterval(timer);
    for (const undo of this.undos) undo();
    syncBuiltinESMExports();
  }

  private prune(): void {
    for (const timers of [this.timeouts, this.intervals])
      for (const timer of timers.keys()) if (timer._destroyed) timers.delete(timer);
    for (const stream of this.streams) if ((stream as Writable).destroyed) this.streams.delete(stream);
    this.pruneAt = 1000 + 2 * (this.timeouts.size + this.streams.size + this.intervals.size);
  }
}
