import { IOException } from '../../java-base/errors.js';

/** The largest line, key or value. */
export const MAX_RECORD_BYTES = 256 << 20;

/** Refuses a length that was read from data and cannot be true, or is past the limit. */
export function checkedLength(length: number): number {
  if (length >= 0 && length <= MAX_RECORD_BYTES) return length;
  throw new IOException(
    length < 0
      ? `Found a negative length (${length}): the data is damaged, or readFields does not mirror write.`
      : `A record of ${length} bytes is past the limit of ${MAX_RECORD_BYTES >> 20} MB, or the data is damaged.`,
  );
}
