import type { Configuration } from '../../conf/index.js';
import { hashBytes } from '../../io/bytes/bytes.js';
import { BinaryComparable, BytesWritable, Text } from '../../io/index.js';
import { IllegalArgumentException } from '../../java-base/errors.js';

export const LEFT_OFFSET = 'mapreduce.partition.binarypartitioner.left.offset';
export const RIGHT_OFFSET = 'mapreduce.partition.binarypartitioner.right.offset';

/** Sets the index of the first byte that counts, by default 0. A negative one counts from the key's end. */
export function setLeftOffset(conf: Configuration, offset: number): void {
  conf.setInt(LEFT_OFFSET, offset);
}

/** Sets the index of the last byte that counts, by default -1, which is the key's last. */
export function setRightOffset(conf: Configuration, offset: number): void {
  conf.setInt(RIGHT_OFFSET, offset);
}

/** Sets both offsets. */
export function setOffsets(conf: Configuration, left: number, right: number): void {
  setLeftOffset(conf, left);
  setRightOffset(conf, right);
}

/** Partitions by a range of a key's bytes. */
export class ByteRangeHash {
  private readonly left: number;
  private readonly right: number;

  constructor(conf?: Configuration) {
    this.left = conf?.getInt(LEFT_OFFSET, 0) ?? 0;
    this.right = conf?.getInt(RIGHT_OFFSET, -1) ?? -1;
  }

  partition(key: unknown, partitions: number): number {
    if (!(key instanceof Text || key instanceof BytesWritable || key instanceof BinaryComparable))
      throw new IllegalArgumentException(
        `BinaryPartitioner needs Text, BytesWritable or BinaryComparable keys, not ${(key as object)?.constructor.name}.`,
      );
    const bytes = key.getBytes().subarray(0, key.getLength());
    // An offset past the end wraps around, as in Hadoop. That throws for an empty key and for one shorter than -left.
    const [first, last] = [this.left, this.right].map((offset) => (offset + bytes.length) % (bytes.length || 1));
    const start = Math.max(0, first);
    return (hashBytes(bytes, start, Math.min(last + 1, bytes.length) - start) & 0x7fffffff) % partitions;
  }
}
