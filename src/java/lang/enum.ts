import type { AnyClass } from '../../java-base/classes.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import { unported } from './caught.js';
import { nonNull } from './object.js';

/** The base of enums. */
export abstract class JavaEnum {
  readonly #name: string;
  readonly #ordinal: number;

  protected constructor(name: string, ordinal: number) {
    this.#name = name;
    this.#ordinal = ordinal;
  }

  /** The constant's name. */
  name(): string {
    return this.#name;
  }

  /** Its place among the constants, from 0. */
  ordinal(): number {
    return this.#ordinal;
  }

  /** Orders as declared. */
  compareTo(other: JavaEnum): number {
    return this.#ordinal - other.#ordinal;
  }

  /** The constant's name. */
  toString(): string {
    return this.#name;
  }
}

/** The constant with this name, as an enum's `valueOf` finds it. */
export function enumValueOf<E extends JavaEnum>(values: readonly E[], name: string, javaName: string): E {
  const found = values.find((value) => value.name() === name);
  if (found) return found;
  throw new IllegalArgumentException(
    `No enum constant ${javaName.replaceAll('$', '.')}.${nonNull(name, 'Name is null')}`,
  );
}

/** `Enum.valueOf`. */
export function enumNamed<E>(type: AnyClass<E>, name: string): E {
  // Every class inherits a `valueOf`, which gives the class itself.
  if (type.valueOf === Object.prototype.valueOf) unported(`finding a constant of ${type.name} by its name`);
  return (type as { valueOf(name: string): unknown }).valueOf(name) as E;
}
