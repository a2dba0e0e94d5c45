import { FSDataInputStream } from '../../fs/streams.js';
import { fillFrom } from '../../io/streams/streams.js';
import { IOException } from '../../java-base/errors.js';
import { newBytes } from '../lang/array.js';
import { unported } from '../lang/caught.js';
import { ByteBuffer } from './byte-buffer.js';
import { JavaFile } from './file.js';

/** A file on this machine that is read from any position. It is its own channel. */
export class RandomAccessFile extends FSDataInputStream {
  readonly #file: JavaFile;

  /** Opens the file. Only the mode `r` is ported. */
  constructor(name: string | JavaFile, mode: string) {
    if (mode !== 'r') unported('writing through a RandomAccessFile');
    const file = new JavaFile(name);
    super(file.openToRead());
    this.#file = file;
  }

  /** The size in bytes. */
  length(): bigint {
    return this.#file.length();
  }

  /** `FileChannel.map`: a copy of a range of the file. */
  map(position: number, size: number): ByteBuffer {
    if (position + size > this.length())
      throw new IOException('Channel not open for writing - cannot extend file to required size');
    const [bytes, before] = [newBytes(size), this.getPos()];
    this.seek(position);
    fillFrom(this, bytes, 0);
    this.seek(before);
    return ByteBuffer.wrap(bytes);
  }
}
