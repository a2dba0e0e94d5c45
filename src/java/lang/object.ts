/** What every Java object can do, for values whose type is known only at run time. */
import { type AnyClass, javaNameOf } from '../../java-base/classes.js';
import { ClassCastException, NullPointerException } from './exceptions.js';

/** Holds something that must be released. */
export interface Closeable {
  /** Releases it. */
  close(): void;
}

interface JavaObject {
  compareTo?(other: unknown): number;
  equals?(other: unknown): boolean;
  hashCode?(): number;
}

const identities = /* @__PURE__ */ new WeakMap<object, number>();
let lastIdentity = 0;

/** `String.valueOf(Object)`. */
export function str(value: unknown): string {
  if (typeof value === 'function')
    return OBJECT in value ? str(value[OBJECT]) : `class ${javaNameOf(value as AnyClass)}`;
  if (typeof value !== 'object' || value === null) return `${value}`;
  const plain = value.toString === Object.prototype.toString || Array.isArray(value) || value instanceof Uint8Array;
  return plain ? defaultText(value) : value.toString();
}

/** What `Object.toString` gives. */
export function defaultText(value: object): string {
  return `${javaNameOf(value.constructor as AnyClass)}@${(hashCode(value) >>> 0).toString(16)}`;
}

/** `Objects.equals`. An object with no `equals` equals only itself. */
export function equals(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  const first = objectOf(a);
  const second = objectOf(b);
  return first === second || (typeof first === 'object' && ((first as JavaObject | null)?.equals?.(second) ?? false));
}

/** `Objects.hashCode`. */
export function hashCode(value: unknown): number {
  if (typeof value === 'string') {
    let hash = 0;
    for (let index = 0; index < value.length; index++) hash = (Math.imul(hash, 31) + value.charCodeAt(index)) | 0;
    return hash;
  }
  if (typeof value === 'number') return value;
  if (typeof value === 'bigint') return Number(BigInt.asIntN(32, value ^ (value >> 32n)));
  if (typeof value === 'boolean') return value ? 1231 : 1237;
  return value === null ? 0 : ((objectOf(value) as JavaObject).hashCode?.() ?? identityHashCode(value));
}

/** `System.identityHashCode`. Java's is arbitrary; this one counts objects as they ask. */
export function identityHashCode(value: unknown): number {
  if (value !== Object(value)) return hashCode(value);
  const object = objectOf(value) as object;
  if (!identities.has(object)) identities.set(object, ++lastIdentity);
  return identities.get(object) as number;
}

/** The hash of a list or an array of these items. */
export function hashOfAll<T>(items: Iterable<T>, hash: (item: T) => number = hashCode): number {
  let result = 1;
  for (const item of items) result = (Math.imul(result, 31) + hash(item)) | 0;
  return result;
}

/** `a.compareTo(b)`: the natural order. */
export function compare(a: unknown, b: unknown): number {
  if (typeof a === 'string' && typeof b === 'string') {
    const shared = Math.min(a.length, b.length);
    for (let index = 0; index < shared; index++) {
      const difference = a.charCodeAt(index) - b.charCodeAt(index);
      if (difference !== 0) return difference;
    }
    return a.length - b.length;
  }
  if (typeof a !== 'object' && typeof a === typeof b) return a === b ? 0 : (a as number) < (b as number) ? -1 : 1;
  const comparable = nonNull(a) as JavaObject;
  if (comparable.compareTo) return comparable.compareTo(nonNull(b));
  throw new ClassCastException(`${str(a)} cannot be compared with ${str(nonNull(b))}`);
}

/** Gives the value, or throws a `NullPointerException`. */
export function nonNull<T>(value: T | null, message?: string | null): T {
  if (value === null) throw new NullPointerException(message);
  return value;
}

/** Gives its first argument. The others are evaluated for their effects alone. */
export function firstOf<T>(value: T, ..._ignored: unknown[]): T {
  return value;
}

/** `(Type) value`, checked. */
export function cast<T>(value: unknown, type: abstract new (...parameters: never) => T): T {
  const object = objectOf(value);
  if (object === null || object instanceof type) return object as T;
  throw new ClassCastException(`${str((object as object).constructor)} cannot be cast to ${str(type)}`);
}

/** `(Type) value`, for a type that is no class in JavaScript. */
export function castIf<T>(value: unknown, typeName: string, test: (value: unknown) => boolean): T {
  if (value === null || test(value)) return value as T;
  throw new ClassCastException(`${str((value as object).constructor)} cannot be cast to ${typeName}`);
}

const OBJECT = Symbol('object');

/** An object's method as a function, which stands for the object. A function stays as it is, as does null. */
export function asFunction<T, K extends keyof T>(object: T, method: K): T[K] {
  if (typeof object === 'function' || object === null) return object as T[K];
  const bound: { (): unknown; [OBJECT]?: T } = ((object as T)[method] as () => unknown).bind(object);
  bound[OBJECT] = object;
  return bound as T[K];
}

/** The object that a function of {@link asFunction} stands for. Any other value stands for itself. */
export function objectOf(value: unknown): unknown {
  return typeof value === 'function' && OBJECT in value ? value[OBJECT] : value;
}
