import { NO_BYTES } from '../io/bytes/bytes.js';
import { DataInputStream, DataOutputStream } from '../io/streams/data-streams.js';
import type { OutputStream, SeekableInputStream } from '../io/streams/streams.js';
import { taskScope } from '../util/task-scope.js';
import type { Path } from './path.js';

/** An open file to read. */
export class FSDataInputStream extends DataInputStream implements SeekableInputStream {
  /** @param file The file system's own stream. */
  constructor(private readonly file: SeekableInputStream) {
    super(file);
  }

  /** Moves on by `count` bytes, and returns that count. */
  skip(count: number): number {
    if (count <= 0) return 0;
    this.seek(this.getPos() + count);
    return count;
  }

  /** Makes `position` the next byte to read. */
  seek(position: number): void {
    const buffered = this.limit - (this.fetched - position);
    if (buffered >= 0 && buffered <= this.limit) {
      this.position = buffered;
      return;
    }
    this.file.seek(position);
    this.view(NO_BYTES, 0, 0).fetched = position;
  }
}

/** An open file to write. */
export class FSDataOutputStream extends DataOutputStream {
  /** How many bytes have been written. */
  size(): number {
    return this.getPos();
  }

  /** Passes the buffered bytes on, as `flush` does. */
  hflush(): void {
    this.flush();
  }
}

export function bufferedOutput(file: Path, stream: OutputStream): FSDataOutputStream {
  const output = new FSDataOutputStream(stream);
  taskScope()?.opened?.(`${file}`, output);
  return output;
}
