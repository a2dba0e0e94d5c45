import type { Configuration } from '../../conf/configuration.js';
import type { Path } from '../../fs/path.js';
import { newConfigured } from '../../io/configured.js';
import {
  DataInputBuffer,
  DataOutputBuffer,
  type DataOutputStream,
  LongWritable,
  type WritableComparable,
  type WritableComparator,
} from '../../io/index.js';
import { type Class, javaNameOf } from '../../java-base/classes.js';
import { IOException } from '../../java-base/errors.js';
import { SequenceScanner } from '../scanner.js';
import { Writer } from '../writer.js';

// The index is a SequenceFile of some of the data's keys, each with the position of its record, or of its block.

/** The name of the file that holds the records. */
export const DATA_FILE_NAME: string = 'data';
/** The name of the file that holds every 128th key with its position. */
export const INDEX_FILE_NAME: string = 'index';
export const INDEX_INTERVAL = 'io.map.index.interval';

/** A key that sorts among its own kind. */
// biome-ignore lint/suspicious/noExplicitAny: a file's class is known only once it is opened
export type Key = WritableComparable<any>;

/** Writes an index, and refuses keys that are out of order, with which lookups would miss records. */
export class IndexWriter<K extends Key> {
  interval: number;
  private readonly file: Writer;
  private readonly lastKey: K;
  private readonly keyBytes = new DataOutputBuffer();
  private readonly keyInput = new DataInputBuffer();
  private keys = 0;
  private last = { keys: Number.NEGATIVE_INFINITY, position: -1 };

  constructor(
    conf: Configuration,
    private readonly stream: DataOutputStream,
    keyClass: Class<K>,
    private readonly order: WritableComparator<K>,
    private readonly folder: Path,
  ) {
    this.interval = conf.getInt(INDEX_INTERVAL, 128);
    this.lastKey = newConfigured(keyClass, conf);
    this.file = new Writer(conf, { stream, keyClass, valueClass: LongWritable, compression: 'BLOCK' });
  }

  /** Throws if a key may not come next. One of another class is left for the data's writer to refuse. */
  check(key: K): void {
    if (this.keys === 0 || key?.constructor !== this.lastKey.constructor) return;
    if (this.order.compare(this.lastKey, key) > 0)
      throw new IOException(
        `key out of order: ${key} after ${this.lastKey}\nThe MapFile ${this.folder.getName()} needs its keys sorted. ` +
          'In a job, write them from a reducer that keeps its keys, with their default order.',
      );
  }

  /** Takes each key of the data, with the position from which a reader would come to it. */
  add(key: K, position: number): void {
    if (this.keys >= this.last.keys + this.interval && position > this.last.position) {
      this.file.append(key, new LongWritable(position));
      this.last = { keys: this.keys, position };
    }
    const copy = this.keyBytes.reset();
    key.write(copy);
    this.lastKey.readFields(this.keyInput.view(copy.bytes, 0, copy.position));
    this.keys++;
  }

  close(): void {
    try {
      this.file.close();
    } finally {
      this.stream.close();
    }
  }
}

/** An index in memory. */
export class KeyIndex<K extends Key> {
  readonly keys: K[] = [];
  readonly positions: number[] = [];

  constructor(
    file: Path,
    conf: Configuration,
    keyClass: Class<K>,
    private readonly order: WritableComparator<K>,
  ) {
    const scanner = new SequenceScanner(file, conf);
    try {
      const { keyClassName, valueClassName } = scanner.header;
      if (keyClassName !== javaNameOf(keyClass) || valueClassName !== LongWritable.javaName)
        throw new IOException(`${file} is no index of ${keyClass.name}s: it holds ${keyClassName}, ${valueClassName}.`);
      const skip = Math.max(0, conf.getInt('io.map.index.skip', 0));
      for (let count = 1; scanner.scan(); count++) {
        if (count % (skip + 1) !== 0) continue;
        // Read from a buffer that may change, a key copies its bytes, and so does not hold on to the whole block.
        const bytes = new DataInputBuffer().view(scanner.key.bytes, scanner.key.position, scanner.key.limit);
        const position = scanner.read(scanner.value, new LongWritable()).getExact();
        this.add(scanner.read(bytes, newConfigured(keyClass, conf)), Number(position), file);
      }
    } finally {
      scanner.close();
    }
  }

  /** The last entry whose key is less than this one, or -1. Equal keys may start anywhere after it. */
  entryBefore(key: K): number {
    let [low, high] = [0, this.keys.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.order.compare(this.keys[middle], key) < 0) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }

  private add(key: K, position: number, file: Path): void {
    const last = this.keys.at(-1);
    if (last && this.order.compare(last, key) > 0)
      throw new IOException(
        `key out of order: ${key} after ${last} in ${file}\nGive the reader the comparator that the writer had.`,
      );
    this.keys.push(key);
    this.positions.push(position);
  }
}
