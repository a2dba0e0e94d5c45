import type { Configuration } from '../../conf/index.js';
import { compareBytes, NO_BYTES } from '../../io/bytes/bytes.js';
import { type RawComparator, WritableComparator } from '../../io/order/comparator.js';
import { looseRadixes, type Radix, radixes } from '../../io/order/radix-comparator.js';
import type { Writable } from '../../io/writable.js';
import { type Class, definerOf } from '../../java-base/classes.js';
import { refusePromise } from '../../util/maybe-async.js';
import type { ComparatorMethod } from '../model/ports.js';
import { type Decoder, decoderOf } from './decoders.js';

/** A key as a range of bytes, with room for what makes it quick to compare. */
export class SerializedKey {
  bytes: Uint8Array = NO_BYTES;
  start = 0;
  end = 0;
  /** The key as an object, once an order has needed it. User code other than comparators never sees it. */
  object: Writable | undefined = undefined;

  point(bytes: Uint8Array, start: number, end: number): this {
    this.bytes = bytes;
    this.start = start;
    this.end = end;
    this.object = undefined;
    return this;
  }

  copyFrom(other: SerializedKey): void {
    this.bytes = other.bytes;
    this.start = other.start;
    this.end = other.end;
    this.object = other.object;
  }
}

export function compareKeyBytes(a: SerializedKey, b: SerializedKey): number {
  return compareBytes(a.bytes, a.start, a.end - a.start, b.bytes, b.start, b.end - b.start);
}

export function sameBytes(a: SerializedKey, b: SerializedKey): boolean {
  return compareKeyBytes(a, b) === 0;
}

/** A comparator, reduced to the one method that decides. */
export class KeyOrder {
  /** Set when the order is a built-in one, in which only identical keys are equal. */
  readonly radix: Radix | undefined;
  /** Set when keys can be sorted by digits, even if different keys may be equal. */
  readonly digits: Radix | undefined;
  readonly readsObjects: boolean;
  readonly decoder: Decoder;
  /** The keys' own `compareTo`, if the comparator only passes that on. */
  private readonly compareTo: ((this: Writable, other: Writable) => number) | undefined;

  constructor(
    readonly comparator: RawComparator<Writable>,
    readonly keyClass: Class<Writable>,
    preferred: ComparatorMethod,
    conf: Configuration,
  ) {
    const radix = radixes.get(comparator.compareRaw);
    const method = decidingMethod(comparator, radix ? 'compareRaw' : preferred);
    this.readsObjects = method === 'compare';
    this.radix = this.readsObjects ? undefined : radix;
    this.decoder = decoderOf(keyClass, conf);
    this.compareTo =
      comparator.compare === WritableComparator.prototype.compare ? keyClass.prototype.compareTo : undefined;
    this.digits = this.readsObjects
      ? undefined
      : (radix ?? looseRadixes.get(comparator.compareRaw)?.(comparator as never));
  }

  compare(a: SerializedKey, b: SerializedKey): number {
    if (!this.readsObjects) return this.compareRanges(a.bytes, a.start, a.end, b.bytes, b.start, b.end);
    a.object ??= this.read(a.bytes, a.start, a.end);
    b.object ??= this.read(b.bytes, b.start, b.end);
    return this.compareObjects(a.object, b.object);
  }

  compareRanges(a: Uint8Array, aStart: number, aEnd: number, b: Uint8Array, bStart: number, bEnd: number): number {
    return this.checked(this.comparator.compareRaw(a, aStart, aEnd - aStart, b, bStart, bEnd - bStart));
  }

  compareObjects(a: Writable, b: Writable): number {
    return this.checked(this.compareTo ? this.compareTo.call(a, b) : this.comparator.compare(a, b));
  }

  read(bytes: Uint8Array, start: number, end: number): Writable {
    return this.decoder.read(bytes, start, end);
  }

  /** `a > b`, a missing `return` or a NaN would otherwise scramble the order in silence. */
  private checked(result: number): number {
    if (typeof result === 'number' && !Number.isNaN(result)) return result;
    throw this.noNumber(result);
  }

  private noNumber(result: unknown): TypeError {
    const who = `Comparing two ${this.keyClass.name} keys`;
    return new TypeError(`${who} gave ${refusePromise(result, who)}. A comparison must return a number.`);
  }
}

/** The method that was overridden last. */
function decidingMethod(comparator: object, preferred: ComparatorMethod): ComparatorMethod {
  const objects = definerOf(comparator, 'compare');
  const raw = definerOf(comparator, 'compareRaw');
  if (!raw || raw === WritableComparator.prototype) return 'compare';
  if (objects === raw) return preferred;
  return objects && Object.prototype.isPrototypeOf.call(raw, objects) ? 'compare' : 'compareRaw';
}
