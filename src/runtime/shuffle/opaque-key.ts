import type { DataInput } from '../../io/bytes/data-input.js';
import type { DataOutput } from '../../io/bytes/data-output.js';
import type { WritableComparator } from '../../io/order/comparator.js';
import { contentComparator } from '../../io/order/radix-comparator.js';
import type { WritableComparable } from '../../io/writable.js';
import { builtIn, type Class } from '../../java-base/classes.js';
import { compareKeyBytes, SerializedKey } from './key-order.js';

/** Stands for a user's key where their code must not run. It is the key's bytes, and is sorted by a guess at their order. */
export class OpaqueKey extends SerializedKey implements WritableComparable<OpaqueKey> {
  static readonly javaName: string = builtIn(this, 'dualmr.OpaqueKey');
  static readonly Comparator: Class<WritableComparator<OpaqueKey>> = contentComparator(this, () => 0);

  write(output: DataOutput): void {
    output.writeRange(this.bytes, this.start, this.end);
  }

  readFields(input: DataInput): void {
    this.point(input.bytes, input.position, input.limit);
    input.position = input.limit;
  }

  compareTo(other: OpaqueKey): number {
    return compareKeyBytes(this, other);
  }
}
