/**
 * What a task prints. A job that logs each dirty line would spend a tenth of its time on a system call for each, so
 * once a process has printed much, its writes are gathered. They wait in shared memory, from where the clock's thread
 * passes them on even if the task never yields again, well before it can be killed for its silence.
 */
import { writeSync } from 'node:fs';

/** A pipe takes this much in one piece, so the lines of two processes do not mix. */
const CAPACITY = 4096;
/** So many writes go out one by one, which keeps them in step with what other processes print. */
const UNGATHERED_WRITES = 100;

// The places in the shared state.
const LOCK = 0;
const LENGTH = 1;
const DESCRIPTOR = 2;
const IS_WATCHED = 3;
const STATE_BYTES = 16;

export class TaskLog {
  private readonly state: Int32Array;
  private readonly bytes: Buffer;
  private writes = 0;

  /** @param memory That of the same log in another thread. */
  constructor(readonly memory: SharedArrayBuffer = new SharedArrayBuffer(STATE_BYTES + CAPACITY)) {
    this.state = new Int32Array(memory, 0, STATE_BYTES / 4);
    this.bytes = Buffer.from(memory, STATE_BYTES);
  }

  /** Takes over a standard stream. Node's own would queue what a full pipe refuses, and lose it to a kill. */
  carry(stream: NodeJS.WriteStream & { fd: number }): void {
    stream._writev = undefined;
    stream._write = (chunk: string | Uint8Array, encoding, done): void => {
      const isPlain = typeof chunk !== 'string' || encoding === 'utf8';
      done(this.locked(() => this.add(stream.fd, isPlain ? chunk : Buffer.from(chunk, encoding))));
    };
  }

  /** Writes what has gathered. As on Java's standard streams, a failure to do so fails no task. */
  flush(): void {
    this.locked(() => this.drain());
  }

  /** For the other thread, at intervals: writes what can be written without waiting. */
  tend(): void {
    Atomics.store(this.state, IS_WATCHED, 1);
    if (Atomics.compareExchange(this.state, LOCK, 0, 1) !== 0) return;
    try {
      const length = this.state[LENGTH];
      const written = length && writeSync(this.state[DESCRIPTOR], this.bytes, 0, length);
      this.bytes.copyWithin(0, written, length);
      this.state[LENGTH] = length - written;
    } catch {
      // The bytes stay, for the next time or for the task's thread.
    }
    Atomics.store(this.state, LOCK, 0);
  }

  private locked(step: () => void): Error | undefined {
    while (Atomics.compareExchange(this.state, LOCK, 0, 1) !== 0) Atomics.wait(this.state, LOCK, 1, 1);
    try {
      step();
      return undefined;
    } catch (error) {
      return error as Error;
    } finally {
      Atomics.store(this.state, LOCK, 0);
    }
  }

  private add(descriptor: number, chunk: string | Uint8Array): void {
    const { state, bytes } = this;
    const size = Buffer.byteLength(chunk);
    if (descriptor !== state[DESCRIPTOR] || state[LENGTH] + size > CAPACITY) this.drain();
    if (++this.writes <= UNGATHERED_WRITES || size > CAPACITY || Atomics.load(state, IS_WATCHED) === 0) {
      writeAll(descriptor, Buffer.from(chunk));
      return;
    }
    if (typeof chunk === 'string') bytes.write(chunk, state[LENGTH]);
    else bytes.set(chunk, state[LENGTH]);
    state[DESCRIPTOR] = descriptor;
    state[LENGTH] += size;
  }

  private drain(): void {
    const gathered = this.bytes.subarray(0, this.state[LENGTH]);
    this.state[LENGTH] = 0;
    writeAll(this.state[DESCRIPTOR], gathered);
  }
}

const never = new Int32Array(new SharedArrayBuffer(4));

/** Waits for a pipe that is full. */
function writeAll(descriptor: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(descriptor, bytes, done);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(never, 0, 0, 1);
    }
  }
}
