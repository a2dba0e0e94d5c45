import type { Class } from '../java-base/classes.js';
import { IllegalStateException } from '../java-base/errors.js';
import type * as mapred from '../mapred/index.js';
import type * as mapreduce from '../mapreduce/index.js';

/** A mapper of either API. */
export type AnyMapper<KIn, VIn, KOut, VOut> =
  mapred.Mapper<KIn, VIn, KOut, VOut> | mapreduce.Mapper<KIn, VIn, KOut, VOut>;

/** A reducer of either API. */
export type AnyReducer<KIn, VIn, KOut, VOut> =
  mapred.Reducer<KIn, VIn, KOut, VOut> | mapreduce.Reducer<KIn, VIn, KOut, VOut>;

/** A component's class, or an instance that a test has prepared. */
export type Subject<T> = Class<T> | T;

/** The class itself, or one whose every instance is the given one. */
export function classOf(subject: Subject<object>): Class {
  if (typeof subject === 'function') return subject as Class;
  return new Proxy(subject.constructor as Class, { construct: () => subject });
}

/** The class of a component that a driver cannot run without. */
export function required(component: Class | undefined, role: 'Mapper' | 'Reducer'): Class {
  if (component) return component;
  throw new IllegalStateException(`No ${role} was provided. Pass one to the driver, or to with${role}.`);
}
