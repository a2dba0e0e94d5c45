import { IOException } from '../../java-base/errors.js';
import type { DataInput } from '../bytes/data-input.js';
import type { DataOutput } from '../bytes/data-output.js';
import type { Writable } from '../writable.js';

/** A record was written by another version of its class. */
export class VersionMismatchException extends IOException {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = 'org.apache.hadoop.io.VersionMismatchException';

  /** Takes the version that the class reads, and the one that the record has. */
  constructor(expected: number, found: number) {
    // Hadoop's words, which jobs write into their logs and output.
    super(`A record version mismatch occurred. Expecting v${expected}, found v${found}`);
  }

  /** The message alone, as in Hadoop. */
  override toString(): string {
    return this.message;
  }
}

/** The base of a Writable whose bytes start with a version. A subclass calls `super.write` and `super.readFields` first. */
export abstract class VersionedWritable implements Writable {
  /** The version of the subclass's layout, which fits a byte. */
  abstract getVersion(): number;

  /** Writes the version. */
  write(output: DataOutput): void {
    output.writeByte(this.getVersion());
  }

  /** Reads a version, and throws a {@link VersionMismatchException} if it is another. */
  readFields(input: DataInput): void {
    const found = input.readByte();
    if ((found ^ this.getVersion()) & 0xff) throw new VersionMismatchException(this.getVersion(), found);
  }
}
