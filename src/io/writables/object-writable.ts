import type { Configuration } from '../../conf/configuration.js';
import { type AnyClass, builtIn, type Class, classByName, classId, javaNameOf } from '../../java-base/classes.js';
import { ClassNotFoundException, IOException } from '../../java-base/errors.js';
import { doubleToString, floatToString } from '../../java-base/float-text.js';
import type { DataInput } from '../bytes/data-input.js';
import type { DataOutput } from '../bytes/data-output.js';
import { checkedLength } from '../bytes/limits.js';
import { isPrimitive, PRIMITIVES } from '../bytes/primitives.js';
import { newConfigured } from '../configured.js';
import type { Writable } from '../writable.js';
import { constantNamed, type EnumClass, type EnumConstant, enumOf, isEnum, nameOfConstant } from './enums.js';
import { UTF8 } from './utf8-writable.js';

// object   = declared class, then a primitive, a string, an enum's constant, an array or a writable
// array    = int count, objects
// writable = its own class, its fields
// null     = WRITABLE, NULL, declared class
// Classes, strings and constants are written as UTF8s.

const STRING = 'java.lang.String';
const WRITABLE = 'org.apache.hadoop.io.Writable';
const NULL = 'org.apache.hadoop.io.ObjectWritable$NullInstance';
/** An array of primitives as Hadoop's RPC writes it: the type once, a count, and the bare elements. */
const COMPACT_ARRAY = 'org.apache.hadoop.io.ArrayPrimitiveWritable$Internal';
const ELEMENTS: Record<string, string> = {
  Z: 'boolean',
  B: 'byte',
  C: 'char',
  S: 'short',
  I: 'int',
  J: 'long',
  F: 'float',
  D: 'double',
};

/** A Writable's class, an enum, or Java's name for a type, such as `int`, `java.lang.String` or `[I`. */
export type DeclaredClass = AnyClass<unknown> | EnumClass | string;

type Declared = [type: DeclaredClass, instance: unknown];

/**
 * Holds any Writable, a string, a primitive, an enum's constant, or an array of those. Each record spells its class
 * out, so a GenericWritable is much smaller.
 */
export class ObjectWritable implements Writable {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.ObjectWritable');

  private declared: DeclaredClass | null = null;
  private instance: unknown = null;
  private conf: Configuration | null = null;

  /** @param given Nothing, what {@link set} takes, or a type and a value of it, such as `'int', 7`. */
  constructor(...given: [] | [instance: unknown] | [type: DeclaredClass, instance: unknown]) {
    if (given.length === 1) this.set(given[0]);
    else if (given.length === 2) [this.declared, this.instance] = given;
  }

  /** Writes a value, which may be null, as one of a type. */
  static writeObject(output: DataOutput, instance: unknown, type: DeclaredClass, _conf?: Configuration | null): void {
    writeObject(output, type, instance);
  }

  /** Reads what {@link writeObject} wrote. A `long` is a bigint, a `char` a string, and a `byte[]` a Uint8Array. */
  static readObject(input: DataInput, conf: Configuration | null = null): unknown {
    return readObject(input, conf)[1];
  }

  /** The value itself. */
  get(): unknown {
    return this.instance;
  }

  /** Holds a value that tells its type: a Writable, a string, or a constant that is an object. */
  set(instance: unknown): void {
    this.declared = typeof instance === 'string' ? STRING : (enumOf(instance) ?? classOf(instance));
    this.instance = instance;
  }

  /** The class of a Writable or of an enum, and otherwise Java's name for the type. */
  getDeclaredClass(): DeclaredClass | null {
    return this.declared;
  }

  /** Takes the Configuration, for Writables that need one. */
  setConf(conf: Configuration): void {
    this.conf = conf;
  }

  /** The Configuration, or null. */
  getConf(): Configuration | null {
    return this.conf;
  }

  /** Writes the type's name, then the value. */
  write(output: DataOutput): void {
    if (!this.declared) throw new IOException('An ObjectWritable was written before anything was set in it.');
    writeObject(output, this.declared, this.instance);
  }

  readFields(input: DataInput): void {
    [this.declared, this.instance] = readObject(input, this.conf);
  }

  /** The type and the value, as Hadoop prints them. */
  toString(): string {
    const name = this.declared && nameOf(this.declared);
    const kind = !name || isPrimitive(name) || name === 'void' ? '' : name === WRITABLE ? 'interface ' : 'class ';
    const print = name === 'float' ? floatToString : name === 'double' ? doubleToString : String;
    return `OW[class=${kind}${name},value=${this.instance === null ? null : print(this.instance as number)}]`;
  }
}

/** A type's name in the bytes. A class is registered too, so that a reader in this thread finds it by that name. */
export function nameOf(type: DeclaredClass): string {
  if (typeof type === 'string') return type;
  classId(type as AnyClass);
  return javaNameOf(type as AnyClass);
}

function classOf(instance: unknown): Class<Writable> {
  if (typeof (instance as Partial<Writable> | null)?.write === 'function')
    return (instance as Writable).constructor as Class<Writable>;
  throw new IOException(`${instance} is no Writable, so its type must be named, as in new ObjectWritable('int', 7).`);
}

function writeObject(output: DataOutput, type: DeclaredClass, instance: unknown): void {
  const name = nameOf(type);
  if (instance === null) {
    for (const each of [WRITABLE, NULL, name]) UTF8.writeString(output, each);
    return;
  }
  UTF8.writeString(output, name);
  const resolved = resolve(name, type);
  if (isPrimitive(name)) PRIMITIVES[name][1](output, instance as never);
  else if (name === STRING) UTF8.writeString(output, instance as string);
  else if (isEnum(resolved))
    UTF8.writeString(output, nameOfConstant(constantNamed(resolved, nameOfConstant(instance as EnumConstant))));
  else if (name.startsWith('[')) {
    output.writeInt((instance as unknown[]).length);
    for (const element of instance as unknown[]) writeObject(output, elementOf(name), element);
  } else {
    UTF8.writeString(output, nameOf(classOf(instance)));
    (instance as Writable).write(output);
  }
}

export function readObject(input: DataInput, conf: Configuration | null): Declared {
  const name = UTF8.readString(input);
  if (isPrimitive(name)) return [name, PRIMITIVES[name][0](input)];
  if (name === 'void') return [name, null];
  if (name === COMPACT_ARRAY) return readCompactArray(input);
  if (name.startsWith('[')) return [name, readArray(input, name, () => readObject(input, conf)[1])];
  const text = UTF8.readString(input);
  if (name === STRING) return [name, text];
  if (text === NULL) return [resolve(UTF8.readString(input)), null];
  const declared = resolve(name);
  if (isEnum(declared)) return [declared, constantNamed(declared, text)];
  // Where the declared class is unknown, what follows it is more likely an enum's constant than a class.
  const cls = classByName<Writable>(typeof declared === 'string' && /^[A-Z\d_]+$/.test(text) ? name : text);
  if (!cls.prototype.readFields) throw new IOException(`An ObjectWritable holds a ${text}, which is not a Writable.`);
  const instance = conf ? newConfigured(cls, conf) : new cls();
  instance.readFields(input);
  return [declared, instance];
}

function readCompactArray(input: DataInput): Declared {
  const element = UTF8.readString(input);
  if (!isPrimitive(element)) throw new IOException(`"${element}" is not a primitive type.`);
  const name = `[${Object.keys(ELEMENTS).find((letter) => ELEMENTS[letter] === element)}`;
  return [name, readArray(input, name, () => PRIMITIVES[element][0](input))];
}

/** The array grows as elements are read, so that a false count allocates nothing. */
function readArray(input: DataInput, name: string, readElement: () => unknown): unknown[] | Uint8Array {
  const elements: unknown[] = [];
  for (let left = checkedLength(input.readInt()); left > 0; left--) elements.push(readElement());
  return name === '[B' ? Uint8Array.from(elements as number[]) : elements;
}

/** `int` for `[I`, `[I` for `[[I`, and `a.B` for `[La.B;`. */
function elementOf(array: string): string {
  const rest = array.slice(1);
  return rest.startsWith('L') ? rest.slice(1, -1) : (ELEMENTS[rest] ?? rest);
}

/** The class of a name. An interface or a type of Java's own has none, and stays a name. */
function resolve(name: string, known: DeclaredClass = name): DeclaredClass {
  if (typeof known !== 'string') return known;
  if (isPrimitive(name) || name === STRING || name === WRITABLE || name.startsWith('[')) return name;
  try {
    return classByName(name);
  } catch (error) {
    if (error instanceof ClassNotFoundException) return name;
    throw error;
  }
}
