import { NO_BYTES } from '../../io/bytes/bytes.js';
import type { KeyBytes } from '../model/observer.js';
import { keepLargest, LISTED } from './largest.js';

/** Measures every group of a reducer, and remembers the largest. A group that is not among them costs no object. */
export class GroupSizes {
  /** The values of all groups that have ended. */
  total = 0;
  readonly largest: { key: Uint8Array; values: number }[] = [];
  /** What a group must exceed to be listed. */
  private threshold = 0;
  private bytes: Uint8Array = NO_BYTES;
  private start = 0;
  private end = 0;

  /** A block is never overwritten, so the key need not be copied until its group turns out to be large. */
  begin({ bytes, start, end }: KeyBytes): void {
    this.bytes = bytes;
    this.start = start;
    this.end = end;
  }

  finish(values: number): void {
    this.total += values;
    if (values > this.threshold) this.list(values);
  }

  private list(values: number): void {
    keepLargest(this.largest, { key: this.bytes.slice(this.start, this.end), values }, (group) => group.values);
    this.threshold = this.largest[LISTED - 1]?.values ?? 0;
  }
}
