/** A synchronous source of bytes. */
export interface InputStream {
  /** Reads between one and `length` bytes into `target`. Returns how many, or -1 at the end. */
  read(target: Uint8Array, offset: number, length: number): number;
  /** Releases the source. */
  close(): void;
}

/** A source of bytes that can move to any position. */
export interface SeekableInputStream extends InputStream {
  /** Makes `position` the next byte to read. */
  seek(position: number): void;
}

/** A synchronous sink of bytes. */
export interface OutputStream {
  /** Writes the whole range. The caller may reuse `bytes` afterwards. */
  write(bytes: Uint8Array, offset: number, length: number): void;
  /** Writes what is buffered and releases the sink. */
  close(): void;
}

/** Reads until `target` is full from `offset` on, or the stream ends. Returns the position reached. */
export function fillFrom(stream: InputStream, target: Uint8Array, offset: number): number {
  let end = offset;
  while (end < target.length) {
    const count = stream.read(target, end, target.length - end);
    if (count < 0) break;
    end += count;
  }
  return end;
}

/** A stream over bytes in memory. */
export function streamOfBytes(bytes: Uint8Array): SeekableInputStream {
  let position = 0;
  return {
    read(target: Uint8Array, offset: number, length: number): number {
      if (position >= bytes.length) return -1;
      const piece = bytes.subarray(position, position + length);
      target.set(piece, offset);
      position += piece.length;
      return piece.length;
    },
    seek(to: number): void {
      position = to;
    },
    close(): void {},
  };
}
