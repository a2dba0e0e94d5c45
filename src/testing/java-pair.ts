import { equals, hashCode, str } from '../java/lang/object.js';
import type { Pair } from './memory-job.js';

/** MRUnit's `Pair`, which ported tests hand to a driver and get back from it. */
export class JavaPair<K, V> {
  /** Takes the key and the value. */
  constructor(
    private readonly first: K,
    private readonly second: V,
  ) {}

  /** The records of a run as pairs. */
  static fromAll<K, V>(records: readonly Pair<K, V>[]): JavaPair<K, V>[] {
    return records.map(([key, value]) => new JavaPair(key, value));
  }

  /** Pairs as a driver's records. */
  static toAll<K, V>(pairs: Iterable<JavaPair<K, V>>): Pair<K, V>[] {
    return Array.from(pairs, (pair) => [pair.first, pair.second]);
  }

  /** The key. */
  getFirst(): K {
    return this.first;
  }

  /** The value. */
  getSecond(): V {
    return this.second;
  }

  /** Whether the other is a pair with equal parts. */
  equals(other: unknown): boolean {
    return other instanceof JavaPair && equals(this.first, other.first) && equals(this.second, other.second);
  }

  /** A hash of the parts. */
  hashCode(): number {
    return (hashCode(this.first) + (hashCode(this.second) << 1)) | 0;
  }

  /** The parts in parentheses. */
  toString(): string {
    return `(${str(this.first)}, ${str(this.second)})`;
  }
}
