import { LongWritable, NullWritable, Text } from '../io/index.js';
import { copyWritable, type Writable } from '../io/writable.js';
import type { Class } from '../java-base/classes.js';
import { closeSource, UserSource } from '../runtime/library/index.js';
import type { AwaitedSource } from '../runtime/model/index.js';
import { type BooleanOrPromise, isPromise, type MaybePromise, refusePromise } from '../util/maybe-async.js';
import type { RecordReader } from './components.js';

/** A RecordReader over one of the runtime's sources. The library's readers extend it. */
export class SourceReader<K, V> implements RecordReader<K, V> {
  /** @internal */ readonly source: AwaitedSource<K, V>;
  /** The answer of a `next` that was called early, to learn the classes. */
  #peeked: MaybePromise<boolean> | undefined;

  /** @internal */
  constructor(source: AwaitedSource<K, V>) {
    this.source = source;
  }

  next(key: K, value: V): BooleanOrPromise {
    const found = this.#peeked ?? this.source.next();
    this.#peeked = undefined;
    return isPromise(found) ? found.then((settled) => this.#fill(settled, key, value)) : this.#fill(found, key, value);
  }

  #fill(found: boolean, key: K, value: V): boolean {
    if (!found) return false;
    assign(key, this.source.key);
    assign(value, this.source.value);
    return true;
  }

  createKey(): K {
    return this.emptyLike('key') as K;
  }

  createValue(): V {
    return this.emptyLike('value') as V;
  }

  getPos(): number {
    return this.source.position?.() ?? 0;
  }

  getProgress(): number {
    return this.source.progress();
  }

  close(): void {
    closeSource(this.source);
  }

  private emptyLike(part: 'key' | 'value'): unknown {
    if (!this.source[part]) this.#peeked ??= refusePromise(this.source.next(), 'Under a MapRunnable, a new-API reader');
    return new ((this.source[part] ?? NullWritable.get()).constructor as Class)();
  }
}

function assign(target: unknown, source: unknown): void {
  if (target instanceof Text) target.set(source as Text);
  else if (target instanceof LongWritable) target.set((source as LongWritable).getExact());
  else if (source?.constructor === Object) Object.assign(emptied(target as object), source);
  else if (source) copyWritable(source as Writable, target as Writable);
}

function emptied(row: object): object {
  for (const name of Object.keys(row)) Reflect.deleteProperty(row, name);
  return row;
}

/** A source over a RecordReader. Each record gets new objects, so that a mapper may keep them. */
export class ReaderSource<K, V> extends UserSource<K, V> {
  key: K;
  value: V;

  constructor(private readonly reader: RecordReader<K, V>) {
    super(reader.constructor.name);
    this.key = reader.createKey();
    this.value = reader.createValue();
  }

  protected read(): MaybePromise<boolean> {
    if (!this.reader.reusesRecords) {
      this.key = this.reader.createKey();
      this.value = this.reader.createValue();
    }
    return this.reader.next(this.key, this.value);
  }

  position(): number {
    return this.reader.getPos();
  }

  progress(): number {
    return this.reader.getProgress();
  }

  protected release(): MaybePromise {
    return this.reader.close();
  }
}

/** The records of a reader. A library reader that changes nothing gives its source, which saves a copy of each. */
export function sourceOf<K, V>(reader: RecordReader<K, V>): AwaitedSource<K, V> {
  const methods = ['next', 'createKey', 'createValue', 'close'] as const;
  const plain =
    reader instanceof SourceReader && methods.every((name) => reader[name] === SourceReader.prototype[name]);
  return plain ? reader.source : new ReaderSource(reader);
}
