import { NO_BYTES } from '../io/bytes.js';
import { DataInputStream, DataOutputStream } from '../io/data-streams.js';
import type { SeekableInputStream } from '../io/streams.js';

/** An open file to read. */
export class FSDataInputStream extends DataInputStream implements SeekableInputStream {
  /** @param file The file system's own stream. */
  constructor(private readonly file: SeekableInputStream) {
    super(file);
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
export class FSDataOutputStream extends DataOutputStream {}
