import { type AnyClass, javaNameOf } from '../../io/classes.js';
import { JavaBoolean } from './boolean.js';
import { Integer, Long } from './integers.js';

/** Stands for `String.class`. */
export class JavaString {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.lang.String';
}

/** `value.getClass()`. */
export function getClass(value: unknown): AnyClass {
  if (typeof value === 'string') return JavaString;
  if (typeof value === 'number') return Integer;
  if (typeof value === 'bigint') return Long;
  return typeof value === 'boolean' ? JavaBoolean : ((value as object).constructor as AnyClass);
}

/** `Class.getName`. */
export function className(type: AnyClass<unknown>): string {
  return javaNameOf(type as AnyClass);
}

/** `Class.getSimpleName`. */
export function simpleName(type: AnyClass<unknown>): string {
  return className(type).replace(/.*[.$]/, '');
}
