import { type AnyClass, type Class, javaNameOf } from '../../java-base/classes.js';
import { simpleNameOf } from '../../java-base/throwable.js';
import { JavaBoolean } from './boolean.js';
import { Integer, Long } from './integers.js';
import { objectOf } from './object.js';

/** Stands for `String.class`. */
export class JavaString {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.lang.String';
}

/** `value.getClass()`. */
export function getClass<T>(value: T): Class<T> {
  const boxes: Record<string, unknown> = { string: JavaString, number: Integer, bigint: Long, boolean: JavaBoolean };
  return (boxes[typeof value] ?? (objectOf(value) as object).constructor) as Class<T>;
}

/** `Class.getName`. */
export function className(type: AnyClass<unknown>): string {
  return javaNameOf(type as AnyClass);
}

/** `Class.getSimpleName`. */
export function simpleName(type: AnyClass<unknown>): string {
  return simpleNameOf(className(type));
}
