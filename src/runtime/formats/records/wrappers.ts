import { AvroInput } from '../../../avro/binary.js';
import { type Decode, decoderOf } from '../../../avro/decoder.js';
import { type Encode, encoderOf, encodeWhole } from '../../../avro/encoder.js';
import { type Hash, keyHashOf } from '../../../avro/hash.js';
import { parseSchema } from '../../../avro/schema.js';
import { type Respell, sortKeyOf } from '../../../avro/sort-key.js';
import type { Configuration } from '../../../conf/index.js';
import { compareBytes } from '../../../io/bytes/bytes.js';
import { vintSize, vlongAt } from '../../../io/bytes/vint.js';
import { type DataInput, type DataOutput, DataOutputBuffer, WritableComparator } from '../../../io/index.js';
import { BYTE_ORDER, looseRadixes } from '../../../io/order/radix-comparator.js';
import { COPY_FROM, serialize } from '../../../io/writable.js';
import { type AnyClass, builtIn } from '../../../java-base/classes.js';
import { IllegalStateException } from '../../../java-base/errors.js';
import { canonicalJson, jsonLine } from '../../../records/json-line.js';
import { deepCopy } from '../../../util/deep-copy.js';
import { currentTask, type Task } from '../../model/task.js';
import { getSchema, type Part, shuffleProperty, shuffleSchema } from './avro-schemas.js';
import { type Convert, dataModelOf } from './data-model.js';

// In the shuffle a value is its length and its Avro encoding. A key has its sort key (avro/sort-key.ts) before that,
// also after a length. Neither reaches a file that users keep.

const input = new AvroInput();

/** How a task's map output keys, or its values, become bytes and back. */
class Coder {
  readonly respell: Respell | undefined;
  readonly hash: Hash | undefined;
  private readonly encode: Encode;
  private readonly decode: Decode;
  private readonly toPlain: Convert;
  private readonly fromPlain: Convert;
  private readonly encoded = new DataOutputBuffer();
  private readonly what: string;

  constructor(conf: Configuration, part: Part) {
    const written = shuffleSchema(conf, part);
    const wanted = getSchema(conf, shuffleProperty(part, 'reader')) ?? written;
    const type = parseSchema(written);
    this.toPlain = dataModelOf(conf).toPlain(written);
    this.fromPlain = dataModelOf(conf).fromPlain(wanted, 'Avro');
    this.encode = encoderOf(type);
    this.decode = decoderOf(type, parseSchema(wanted));
    this.respell = part === 'key' ? sortKeyOf(type) : undefined;
    this.hash = part === 'key' ? keyHashOf(type) : undefined;
    this.what = `A map output ${part}`;
  }

  /** The datum's encoding, ready to be read. It lasts until the next call. */
  encodingOf(datum: unknown): AvroInput {
    const encoded = this.encoded.reset();
    encodeWhole(this.encode, this.toPlain(datum), encoded, this.what);
    return input.view(encoded.bytes, 0, encoded.position);
  }

  read(from: DataInput): unknown {
    const start = from.take(from.readVInt());
    return this.fromPlain(this.decode(input.view(from.bytes, start, from.position)));
  }
}

const coders = { key: new WeakMap<Task, Coder>(), value: new WeakMap<Task, Coder>() };

/** A wrapper is made with nothing but its datum, so its schema is the running task's. */
function coderOf(part: Part): Coder {
  const task = currentTask();
  if (!task)
    throw new IllegalStateException(`Outside a task, an Avro ${part} has no schema to be written or compared by.`);
  const known = coders[part].get(task);
  if (known) return known;
  const coder = new Coder(task.conf, part);
  coders[part].set(task, coder);
  return coder;
}

function writeSized(bytes: Uint8Array, length: number, output: DataOutput): void {
  output.writeVInt(length);
  output.writeRange(bytes, 0, length);
}

/** A datum of ported Java, which knows how it prints, hashes and compares. */
function isJavaObject(datum: unknown): datum is { equals(other: unknown): boolean; hashCode(): number } {
  return typeof (datum as { hashCode?: unknown } | null)?.hashCode === 'function';
}

/** Holds a plain value for a job: what the old API's Avro formats read and write. */
export class AvroWrapper<T = unknown> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.avro.mapred.AvroWrapper');

  /** @internal */ value: T;

  /** @param datum The value to hold. */
  constructor(datum?: T) {
    this.value = datum as T;
  }

  /** The value. */
  datum(): T;
  /** Replaces the value. */
  datum(datum: T): void;
  datum(datum?: T): T {
    if (datum !== undefined) this.value = datum;
    return this.value;
  }

  /** Throws: only an {@link AvroKey} or an {@link AvroValue} can be map output. */
  write(_output: DataOutput): void {
    throw new IllegalStateException('An AvroWrapper cannot go to a reducer. Emit an AvroKey and an AvroValue.');
  }

  /** Throws, as {@link write} does. */
  readFields(_input: DataInput): void {
    this.write(new DataOutputBuffer());
  }

  /** Whether `other` is of the same class and holds the same data. */
  equals(other: unknown): boolean {
    if (other?.constructor !== this.constructor) return false;
    const theirs = (other as AvroWrapper).value;
    return isJavaObject(this.value) ? this.value.equals(theirs) : canonicalJson(theirs) === canonicalJson(this.value);
  }

  /** A string as it is, and any other value as JSON. */
  toString(): string {
    return typeof this.value === 'string' || isJavaObject(this.value) ? `${this.value}` : jsonLine(this.value);
  }

  /** @internal */
  [COPY_FROM](source: AvroWrapper<T>): void {
    this.value = deepCopy(source.value);
  }
}

export function isWrapper(cls: AnyClass): boolean {
  return cls === AvroWrapper || cls.prototype instanceof AvroWrapper;
}

const sortKey = new DataOutputBuffer();

/** An Avro value as a key. In the shuffle it has Avro's sort order, and goes to the reducer that it has in Java. */
export class AvroKey<T = unknown> extends AvroWrapper<T> {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = builtIn(this, 'org.apache.avro.mapred.AvroKey');

  /** Writes the datum by the job's schema of map output keys. */
  override write(output: DataOutput): void {
    const coder = coderOf('key');
    const encoding = coder.encodingOf(this.value);
    coder.respell?.(encoding, sortKey.reset());
    writeSized(sortKey.bytes, sortKey.position, output);
    writeSized(encoding.bytes, encoding.limit, output);
  }

  /** Reads what {@link write} wrote. */
  override readFields(from: DataInput): void {
    from.take(from.readVInt());
    this.value = coderOf('key').read(from) as T;
  }

  /** Avro's order, in which a field counts as its `order` says. */
  compareTo(other: AvroKey<T>): number {
    return compareKeys(serialize(this), 0, 0, serialize(other), 0);
  }

  /** The hash of the same datum in Java. */
  hashCode(): number {
    if (isJavaObject(this.value)) return this.value.hashCode();
    const coder = coderOf('key');
    return (coder.hash as Hash)(coder.encodingOf(this.value));
  }
}

/** An Avro value as a value. */
export class AvroValue<T = unknown> extends AvroWrapper<T> {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = builtIn(this, 'org.apache.avro.mapred.AvroValue');

  /** Writes the datum by the job's schema of map output values. */
  override write(output: DataOutput): void {
    const { bytes, limit } = coderOf('value').encodingOf(this.value);
    writeSized(bytes, limit, output);
  }

  /** Reads what {@link write} wrote. */
  override readFields(from: DataInput): void {
    this.value = coderOf('value').read(from) as T;
  }
}

const sortKeyStart = (bytes: Uint8Array, at: number): number => at + (bytes[at] < 0x80 ? 1 : vintSize(bytes[at]));
const sortKeyLength = (bytes: Uint8Array, at: number): number =>
  bytes[at] < 0x80 ? bytes[at] : Number(vlongAt(bytes, at));

function compareKeys(a: Uint8Array, s1: number, _l1: number, b: Uint8Array, s2: number): number {
  return compareBytes(a, sortKeyStart(a, s1), sortKeyLength(a, s1), b, sortKeyStart(b, s2), sortKeyLength(b, s2));
}

/** The order of Avro keys, which they have by default. To sort or group them otherwise, override `compare`. */
export class AvroKeyComparator<T = unknown> extends WritableComparator<AvroKey<T>> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.avro.mapred.AvroKeyComparator');
  static {
    this.prototype.compareRaw = compareKeys;
    looseRadixes.set(compareKeys, () => ({
      digit(bytes: Uint8Array, start: number, _end: number, depth: number): number {
        const from = sortKeyStart(bytes, start);
        return BYTE_ORDER.digit(bytes, from, from + sortKeyLength(bytes, start), depth);
      },
      width: BYTE_ORDER.width,
    }));
    WritableComparator.define(AvroKey, new this());
  }

  /** The schema comes from the job. */
  constructor() {
    super(AvroKey);
  }

  /** Refuses a job whose keys have no schema, or one without an order. */
  override setConf(conf: Configuration): void {
    super.setConf(conf);
    sortKeyOf(parseSchema(shuffleSchema(conf, 'key')));
  }

  override compare(a: AvroKey<T>, b: AvroKey<T>): number {
    return a.compareTo(b);
  }
}
