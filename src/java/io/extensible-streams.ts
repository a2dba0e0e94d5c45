import { withWords } from '../../io/bytes/bytes.js';
import { DataInputStream } from '../../io/streams/data-streams.js';
import { fillFrom, streamOfBytes } from '../../io/streams/streams.js';
import { EOFException } from '../../java-base/errors.js';

/** How far `available` reads ahead to count what is left. */
const MOST_AVAILABLE = 64 << 20;

/** The base of a program's own streams. It reads no further ahead than it must, as the subclass may show how far it is. */
export abstract class ExtensibleInputStream extends DataInputStream {
  constructor() {
    super(streamOfBytes(new Uint8Array(0)));
  }

  /** Java's `read()`. */
  abstract readOne(): number;

  /** Java's `read(byte[])`. */
  readInto(target: Uint8Array): number {
    return this.readRange(target, 0, target.length);
  }

  /** Java's `read(byte[], int, int)`. */
  readRange(target: Uint8Array, offset: number, length: number): number {
    for (let count = 0; count < length; count++) {
      const byte = this.readOne();
      if (byte < 0) return count === 0 ? -1 : count;
      target[offset + count] = byte;
    }
    return length;
  }

  /** Java's `skip`. */
  skipOver(count: bigint): bigint {
    return discard(count, (space, length) => this.readRange(space, 0, length));
  }

  /** How many bytes are known to be left. */
  available(): number {
    return 0;
  }

  override read(target?: Uint8Array, offset?: number, length?: number): number {
    if (this.position < this.limit) return target ? super.read(target, offset, length) : super.read();
    if (!target) return this.readOne();
    return length === undefined ? this.readInto(target) : this.readRange(target, offset ?? 0, length);
  }

  override atEnd(): boolean {
    return !this.#holds(1);
  }

  /** @internal */
  protected override refill(count: number): void {
    if (!this.#holds(count)) throw new EOFException();
  }

  #holds(count: number): boolean {
    const held = this.bytes.subarray(this.position, this.limit);
    if (held.length >= count) return true;
    const bytes = withWords(new Uint8Array(count));
    bytes.set(held);
    const source = { read: this.readRange.bind(this), close: () => {} };
    return this.view(bytes, 0, fillFrom(source, bytes, held.length)).limit === count;
  }
}

/** A stream that passes each call on to another. */
export class FilterInputStream extends ExtensibleInputStream {
  /** The stream below. */
  in: DataInputStream;

  constructor(source: DataInputStream) {
    super();
    this.in = source;
  }

  readOne(): number {
    return this.in.read();
  }

  override readRange(target: Uint8Array, offset: number, length: number): number {
    return this.in.read(target, offset, length);
  }

  override skipOver(count: bigint): bigint {
    return skip(this.in, count);
  }

  override available(): number {
    return available(this.in);
  }

  override close(): void {
    this.in.close();
  }
}

function discard(count: bigint, read: (space: Uint8Array, length: number) => number): bigint {
  const space = new Uint8Array(2048);
  let left = Number(count);
  for (let got = 0; left > 0 && got >= 0; left -= Math.max(got, 0)) got = read(space, Math.min(left, space.length));
  return BigInt(Number(count) - left);
}

/** `InputStream.skip`. It stops at the end. */
export function skip(stream: DataInputStream, count: bigint): bigint {
  if (stream instanceof ExtensibleInputStream) return stream.skipOver(count);
  return discard(count, (space, length) => stream.read(space, 0, length));
}

/** `InputStream.available`. */
export function available(stream: DataInputStream): number {
  return stream instanceof ExtensibleInputStream ? stream.available() : stream.lookAhead(MOST_AVAILABLE);
}
