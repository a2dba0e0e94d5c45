/** Interfaces leave no trace in JavaScript. Those that a program asks about are given one here. */
import type { Class } from '../../java-base/classes.js';
import { InstantiationException } from './exceptions.js';

const IMPLEMENTED = /* @__PURE__ */ Symbol('implemented interfaces');
const standIns = /* @__PURE__ */ new Map<string, Class<unknown>>();

interface Marked {
  [IMPLEMENTED]?: ReadonlySet<string>;
}

/** The base of the class that stands for an interface in `instanceof`, a cast or `Name.class`. */
export abstract class JavaInterface {
  /** The qualified name of the Java interface. */
  static readonly javaName: string = '';

  constructor() {
    throw new InstantiationException(new.target.javaName);
  }

  /** Whether a value has been marked as implementing this interface. */
  static [Symbol.hasInstance](value: unknown): boolean {
    return isMarked(value, this.javaName);
  }
}

/** Whether `implementing` has marked a value with this name. */
export function isMarked(value: unknown, javaName: string): boolean {
  return (value as Marked | null)?.[IMPLEMENTED]?.has(javaName) ?? false;
}

/** Marks an object, or the prototype of a class, as implementing the interfaces with these Java names. */
export function implementing<T extends object>(target: T, ...javaNames: string[]): T {
  const value = new Set([...((target as Marked)[IMPLEMENTED] ?? []), ...javaNames]);
  return Object.defineProperty(target, IMPLEMENTED, { value, configurable: true });
}

/** `Name.class` for a type that is no class in JavaScript. `test` tells its values. */
export function javaClass<T>(javaName: string, test: (value: unknown) => boolean): Class<T> {
  if (!standIns.has(javaName)) {
    class StandIn extends JavaInterface {
      static override readonly javaName: string = javaName;

      static override [Symbol.hasInstance](value: unknown): boolean {
        return test(value) || isMarked(value, javaName);
      }
    }
    standIns.set(javaName, StandIn);
  }
  return standIns.get(javaName) as Class<T>;
}

/** Whether a value has all these methods, which is how one of a library's interfaces is told. */
export function hasMethods(value: unknown, ...names: PropertyKey[]): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return names.every((name) => typeof (value as Record<PropertyKey, unknown>)[name] === 'function');
}

/** `value instanceof Comparable`. */
export function isComparable(value: unknown): boolean {
  return typeof value === 'object' ? hasMethods(value, 'compareTo') : typeof value !== 'function';
}

/** `value instanceof Iterable`, which no array is in Java. */
export function isIterable(value: unknown): boolean {
  return hasMethods(value, Symbol.iterator) && !Array.isArray(value) && !(value instanceof Uint8Array);
}
