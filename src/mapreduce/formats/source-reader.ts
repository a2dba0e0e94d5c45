import { closeSource } from '../../runtime/library/index.js';
import type { AwaitedSource, InputSplit } from '../../runtime/model/index.js';
import type { BooleanOrPromise } from '../../util/maybe-async.js';
import { plainSources } from '../adapters/formats.js';
import type { TaskAttemptContext } from '../contexts.js';
import { RecordReader } from '../input-format.js';

type Open<K, V> = (split: InputSplit, context: TaskAttemptContext) => AwaitedSource<K, V>;

const READING = ['nextKeyValue', 'getCurrentKey', 'getCurrentValue', 'getProgress', 'close'] as const;

/** A RecordReader over one of the runtime's sources. The library's readers extend it. */
export class SourceReader<K, V> extends RecordReader<K, V> {
  readonly #open: Open<K, V>;
  #source!: AwaitedSource<K, V>;

  /** @internal */
  constructor(open: Open<K, V>) {
    super();
    this.#open = open;
  }

  initialize(split: InputSplit, context: TaskAttemptContext): void {
    this.#source = this.#open(split, context);
    if (READING.every((name) => this[name] === SourceReader.prototype[name])) plainSources.set(this, this.#source);
  }

  nextKeyValue(): BooleanOrPromise {
    return this.#source.next();
  }

  getCurrentKey(): K {
    return this.#source.key;
  }

  getCurrentValue(): V {
    return this.#source.value;
  }

  getProgress(): number {
    return this.#source.progress();
  }

  /** The position in the input. In Hadoop only the old API's readers tell it; a migrated reader may need it. */
  getPos(): number {
    return this.#source.position?.() ?? 0;
  }

  close(): void {
    if (this.#source) closeSource(this.#source);
  }
}
