import { type Class, javaNameOf } from '../../java-base/classes.js';
import { IllegalArgumentException, IOException } from '../../java-base/errors.js';
import type { DataInput } from '../bytes/data-input.js';
import type { DataOutput } from '../bytes/data-output.js';
import type { Writable } from '../writable.js';

/** Holds a Writable of one of a few classes, so that a mapper can emit values of them all. */
export abstract class GenericWritable<T extends Writable = Writable> implements Writable {
  private instance: T | null = null;

  /** The classes, always in the same order. */
  protected abstract getTypes(): Class<T>[];

  /** The Writable, or null if none has been set. */
  get(): T | null {
    return this.instance;
  }

  /** Holds a Writable, which must be of exactly one of the classes. */
  set(instance: T): void {
    if (!this.getTypes().includes(instance.constructor as Class<T>)) {
      throw new IllegalArgumentException(
        `${this.constructor.name}.getTypes does not list ${instance.constructor.name}.`,
      );
    }
    this.instance = instance;
  }

  /** Writes the index of the class as a byte, then the Writable. */
  write(output: DataOutput): void {
    if (!this.instance) throw new IOException(`A ${this.constructor.name} was written before anything was set in it.`);
    output.writeByte(this.getTypes().indexOf(this.instance.constructor as Class<T>));
    this.instance.write(output);
  }

  readFields(input: DataInput): void {
    const index = input.readUnsignedByte();
    const cls = this.getTypes().at(index);
    if (!cls) throw new IOException(`${this.constructor.name}.getTypes has no class at the index ${index}.`);
    this.instance = new cls();
    this.instance.readFields(input);
  }

  /** The class and the value, as Hadoop prints them. */
  toString(): string {
    const instance = this.instance;
    return `GW[${instance && `class=${javaNameOf(instance.constructor as Class)},value=${instance}`}]`;
  }
}
