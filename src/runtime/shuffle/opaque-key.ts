import { compareBytes, NO_BYTES } from '../../io/bytes/bytes.js';
import type { DataInput } from '../../io/bytes/data-input.js';
import type { DataOutput } from '../../io/bytes/data-output.js';
import { contentComparator } from '../../io/order/radix-comparator.js';
import type { WritableComparable } from '../../io/writable.js';
import { builtIn } from '../../java-base/classes.js';

/** Stands for a user's key where their code must not run. It is the key's bytes, and is sorted by a guess at their order. */
export class OpaqueKey implements WritableComparable<OpaqueKey> {
  static readonly javaName: string = builtIn(this, 'dualmr.OpaqueKey');

  private bytes = NO_BYTES;
  private start = 0;
  private end = 0;

  write(output: DataOutput): void {
    output.writeRange(this.bytes, this.start, this.end);
  }

  readFields(input: DataInput): void {
    this.bytes = input.bytes;
    this.start = input.position;
    this.end = input.position = input.limit;
  }

  compareTo(other: OpaqueKey): number {
    return compareBytes(
      this.bytes,
      this.start,
      this.end - this.start,
      other.bytes,
      other.start,
      other.end - other.start,
    );
  }
}

contentComparator(OpaqueKey, () => 0);
