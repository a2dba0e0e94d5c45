import { type AnyClass, javaNameOf } from '../../java-base/classes.js';
import { IOException } from '../../java-base/errors.js';

/** A constant of an enum: its name, or an object that tells it, as the porter's constants do. */
export type EnumConstant = string | { name(): string };

/**
 * A class that stands for a Java enum. Like a Writable's, it is exported by the job's module.
 *
 * @example
 * ```ts
 * export class Colour {
 *   static readonly javaName = 'paint.Colour';
 *   static values = () => ['RED', 'GREEN', 'BLUE'];
 * }
 * ```
 */
export interface EnumClass<E extends EnumConstant = EnumConstant> {
  /** The class's own name. */
  readonly name: string;
  /** The constants, as Java declares them. */
  values(): readonly E[];
}

export function isEnum(type: unknown): type is EnumClass {
  return typeof type === 'function' && typeof (type as Partial<EnumClass>).values === 'function';
}

/** The enum of a constant that is an object. One with a body of its own is of a subclass. */
export function enumOf(constant: unknown): EnumClass | undefined {
  let type: unknown = (constant as object | null)?.constructor;
  while (isEnum(type) && !Object.hasOwn(type, 'values')) type = Object.getPrototypeOf(type);
  return isEnum(type) ? type : undefined;
}

export function nameOfConstant(constant: EnumConstant): string {
  return typeof constant === 'string' ? constant : constant.name();
}

export function constantNamed(type: EnumClass, name: string): EnumConstant {
  const found = type.values().find((constant) => nameOfConstant(constant) === name);
  if (found !== undefined) return found;
  throw new IOException(`The enum ${javaNameOf(type as unknown as AnyClass)} has no constant ${name}.`);
}
