/** Finding classes by name, and making their objects. */

import type { AnyClass, Class } from '../../java-base/classes.js';
import { classByName } from '../../java-base/classes.js';
import { ClassNotFoundException, IllegalArgumentException } from '../../java-base/errors.js';
import { initializeClass } from '../../java-base/initialization.js';
import { newArray, newBytes } from './array.js';
import { JavaBoolean } from './boolean.js';
import { caught, unported } from './caught.js';
import { className, getClass, JavaString } from './class.js';
import { ClassCastException, InvocationTargetException, NoSuchMethodException } from './exceptions.js';
import { Double, Float } from './floats.js';
import { Integer, Long } from './integers.js';
import { javaClass } from './interfaces.js';
import { nonNull, str } from './object.js';

/** A public constructor, as a function of its arguments. */
export type Constructor<T> = (...args: unknown[]) => T;

interface Reflected {
  /** Written by the porter: the constructors, by the names of their parameters' classes. */
  javaConstructors?: Record<string, Constructor<unknown>>;
}

const BOXES: readonly AnyClass<unknown>[] = [JavaString, JavaBoolean, Integer, Long, Double, Float];

/** Does nothing. Naming classes here has their modules loaded, so that `forName` can find them. */
export function findableByName(_classes: () => unknown[]): void {}

/** `Class.forName`. Java might have found a class that no loaded module exports, so that fails beyond any `catch`. */
export function forName<T>(name: string): Class<T> {
  try {
    return initializeClass(BOXES.find((box) => className(box) === nonNull(name)) ?? classByName(name)) as Class<T>;
  } catch (error) {
    if (!(error instanceof ClassNotFoundException)) throw error;
    return unported(`the class ${name}, which is sought by name. Port it too, and import its module in the driver`);
  }
}

/** `Class.isInstance`. */
export function isInstance(type: AnyClass<unknown>, value: unknown): boolean {
  return value !== null && (value instanceof type || getClass(value) === type);
}

/** `Class.isAssignableFrom`. */
export function isAssignableFrom(type: AnyClass<unknown>, other: AnyClass<unknown>): boolean {
  const samples = new Map<unknown, unknown>([
    [JavaString, ''],
    [JavaBoolean, true],
    [Integer, 0],
    [Long, 0n],
  ]);
  return type === other || (samples.get(other) ?? Object.create(other.prototype)) instanceof type;
}

/** `Class.asSubclass`. */
export function asSubclass<T>(type: AnyClass<unknown>, parent: AnyClass<T>): Class<T> {
  if (isAssignableFrom(parent, type)) return type as Class<T>;
  throw new ClassCastException(str(type));
}

/** `Class.cast`. */
export function castTo<T>(type: AnyClass<T>, value: unknown): T {
  if (value === null || isInstance(type, value)) return value as T;
  throw new ClassCastException(`Cannot cast ${className(getClass(value))} to ${className(type)}`);
}

/** `Class.getConstructor`. */
export function getConstructor<T>(type: AnyClass<T>, parameters: readonly AnyClass<unknown>[]): Constructor<T> {
  const types = parameters.map(className).join();
  const signature = `${className(type)}.<init>(${types})`;
  const known = Object.hasOwn(type, 'javaConstructors') ? (type as Reflected).javaConstructors : undefined;
  if (!known && parameters.length > 0) unported(`finding ${signature} by reflection`);
  const make = known ? known[types] : () => new (type as Class<T>)();
  if (!make) throw new NoSuchMethodException(signature);
  return (...args) => {
    if (args.length !== parameters.length) throw new IllegalArgumentException('wrong number of arguments');
    try {
      return make(...args) as T;
    } catch (thrown) {
      throw new InvocationTargetException(null, caught(thrown));
    }
  };
}

/** `value instanceof T[]`, which can be answered only for what is no array. */
export function isArrayOf(value: unknown, typeName: string): boolean {
  return Array.isArray(value) && unported(`telling whether an array is a ${typeName}`);
}

/** `Class.isArray`. */
export function isArrayClass(type: AnyClass<unknown>): boolean {
  return type === Array || type === Uint8Array;
}

/** `Class.getComponentType`. All arrays but those of bytes are taken to hold objects. */
export function componentType(type: AnyClass<unknown>): Class<unknown> | null {
  if (type === Uint8Array) return javaClass('byte', () => false);
  return type === Array ? javaClass('java.lang.Object', (value) => value !== null) : null;
}

/** `Array.newInstance`. */
export function newArrayOfClass(type: AnyClass<unknown>, length: number): unknown {
  const zeros: Record<string, unknown> = {
    boolean: false,
    char: '\0',
    short: 0,
    int: 0,
    long: 0n,
    float: 0,
    double: 0,
  };
  return className(type) === 'byte' ? newBytes(length) : newArray(length, zeros[className(type)] ?? null);
}
