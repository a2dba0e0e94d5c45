import type { Path } from '../fs/index.js';
import type { DataInput } from '../io/bytes/data-input.js';
import type { DataOutput } from '../io/bytes/data-output.js';
import { encodeUtf8 } from '../io/bytes/utf8.js';
import type { InputStream, OutputStream } from '../io/streams/streams.js';
import type { Writable } from '../io/writable.js';
import { Text } from '../io/writables/text.js';
import { type AnyClass, builtIn, type Class, classByName } from '../java-base/classes.js';
import { IllegalArgumentException, NumberFormatException } from '../java-base/errors.js';
import { doubleToString, floatToString } from '../java-base/float-text.js';
import { checkedInt, checkedLong, type Long, longToNumber } from '../java-base/long.js';
import { changeClassPath, classPath } from './class-path.js';
import { durationSuffix, parseDuration, type TimeUnitName } from './durations.js';
import { PropertyStore, SET_IN_CODE, type Setting } from './property-store.js';
import { defaultProperties, optionalProperties, resourceProperties, siteProperties } from './resources.js';
import { withoutSecrets } from './secrets.js';
import { parseBoolean, parseByteCount, parseDouble, parseInteger } from './values.js';
import { expandVariables } from './variables.js';
import { formatConfiguration } from './xml.js';

/**
 * Named text properties. The shipped defaults come first, then the `-site.xml` files of `DUALMR_CONF_DIR`, then
 * added resources; `set` beats them all. Reading expands `${variables}`, and a deprecated name is the same setting
 * as its replacement.
 *
 * @example
 * ```ts
 * const conf = new Configuration();
 * conf.setInt('wordcount.min.length', 3);
 * conf.getInt('wordcount.min.length', 1); // 3
 * ```
 */
export class Configuration implements Writable, Iterable<[string, string]> {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.conf.Configuration');
  /** @internal What the command's options put into every Configuration of the program. */
  static programSettings: [name: string, setting: Setting][] = [];

  /** @internal */
  static hidesEmptyValues: boolean = false;

  readonly #store: PropertyStore;
  /** How many of the default resources it has taken in. */
  #defaultsTaken: number = Number.POSITIVE_INFINITY;

  /** @param from A Configuration to copy, or `false` to leave out the default and site files. */
  constructor(from: Configuration | boolean = true) {
    this.#store = new PropertyStore(from instanceof Configuration ? from.store : undefined);
    if (from instanceof Configuration) {
      this.#defaultsTaken = from.#defaultsTaken;
      return;
    }
    if (from) {
      this.#store.loadDefaults([...defaultProperties(), ...siteProperties(this)]);
      this.#defaultsTaken = 0;
    }
    for (const [name, setting] of Configuration.programSettings) this.store.settings.set(name, setting);
  }

  /** Makes a file on the class path part of the defaults of every Configuration, those that exist too. */
  static addDefaultResource(name: string): void {
    const { defaults } = classPath();
    if (!defaults.includes(name)) changeClassPath({ defaults: [...defaults, name] });
  }

  /** From now on, tasks take a property whose value is empty for one that was never set, as Hadoop's tasks do. */
  static hideEmptyValuesFromTasks(): void {
    Configuration.hidesEmptyValues = true;
  }

  /** @internal The properties, with those of any default resource that was added since the last use. */
  get store(): PropertyStore {
    const { defaults } = classPath();
    while (this.#defaultsTaken < defaults.length)
      this.#store.loadDefaults(optionalProperties(defaults[this.#defaultsTaken++], this));
    return this.#store;
  }

  /** Takes in an XML file, or another Configuration's properties. A missing file is an error. */
  addResource(resource: string | Path | URL | Configuration): void {
    if (!(resource instanceof Configuration)) this.store.load(resourceProperties(resource, this));
    else {
      this.store.load(Array.from(resource, ([name, value]) => ({ name, value, source: 'another Configuration' })));
      for (const cls of resource.store.classes) this.store.classes.add(cls);
    }
  }

  /** Hadoop's `addResource`: text is a name on the class path, and a missing file is passed over with a warning. */
  addOptionalResource(resource: string | Path | InputStream): void {
    this.store.load(optionalProperties(resource, this));
  }

  /** The value with its variables expanded, or null. */
  get(name: string): string | null;
  /** The value, or else the default, with its variables expanded. */
  get(name: string, defaultValue: string): string;
  /** The value, or else the default, with its variables expanded. */
  get(name: string, defaultValue: string | null): string | null;
  get(name: string, defaultValue: string | null = null): string | null {
    const raw = this.getRaw(name) ?? defaultValue;
    return raw && expandVariables(raw, (variable) => this.store.get(variable)?.value);
  }

  /** The value as it was given, or null. */
  getRaw(name: string): string | null {
    return this.store.get(name)?.value ?? null;
  }

  /** The value without space around it, or null. */
  getTrimmed(name: string): string | null;
  /** The value without space around it, or else the default. */
  getTrimmed(name: string, defaultValue: string): string;
  getTrimmed(name: string, defaultValue: string | null = null): string | null {
    return this.get(name)?.trim() ?? defaultValue;
  }

  /** Where the value came from, such as a file's name, or null. */
  getPropertySources(name: string): string[] | null {
    const setting = this.store.get(name);
    return setting ? [setting.source] : null;
  }

  /** Sets a property. */
  set(name: string, value: string): void {
    if (typeof value !== 'string')
      throw new IllegalArgumentException(`The value of ${name} must be a string, not ${value}.`);
    this.store.set(name, value, SET_IN_CODE);
  }

  /** Sets a property that has no value yet. */
  setIfUnset(name: string, value: string): void {
    if (this.getRaw(name) === null) this.set(name, value);
  }

  /** Removes a property. */
  unset(name: string): void {
    this.store.unset(name);
  }

  /** The value as a 32-bit integer, in decimal or `0x` form. */
  getInt(name: string, defaultValue: number): number {
    return Number(this.integer(name, 32, parseInteger) ?? defaultValue);
  }

  /** Sets a 32-bit integer. */
  setInt(name: string, value: number): void {
    this.set(name, `${checkedInt(value, name)}`);
  }

  /** The value as a 64-bit integer. It throws past 2^53 rather than round: see {@link getExactLong}. */
  getLong(name: string, defaultValue: number): number {
    return longToNumber(this.getExactLong(name, defaultValue), 'getExactLong()');
  }

  /** The value as a 64-bit integer, as a bigint if a number cannot hold it. */
  getExactLong(name: string, defaultValue: Long): Long {
    const value = this.integer(name, 64, parseInteger);
    return value === undefined ? defaultValue : checkedLong(value, name);
  }

  /** The value as a number of bytes, which may end in k, m, g, t, p or e. */
  getLongBytes(name: string, defaultValue: number): number {
    return Number(this.integer(name, 64, parseByteCount) ?? defaultValue);
  }

  /** Sets a 64-bit integer. */
  setLong(name: string, value: Long): void {
    this.set(name, `${checkedLong(value, name)}`);
  }

  /** The value as a time in whole units. It may end in ns, us, ms, s, m, h or d; a bare number is in `unit`. */
  getTimeDuration(name: string, defaultValue: number, unit: TimeUnitName): number {
    const value = this.integer(name, 64, (text) => parseDuration(text, unit), 'a length of time, such as 90s');
    return value === undefined ? defaultValue : longToNumber(checkedLong(value, name), 'a larger unit');
  }

  /** Sets a length of time, with its unit's suffix. */
  setTimeDuration(name: string, value: Long, unit: TimeUnitName): void {
    this.set(name, `${checkedLong(value, name)}${durationSuffix(unit)}`);
  }

  /** The value rounded to a 32-bit float. */
  getFloat(name: string, defaultValue: number): number {
    return Math.fround(this.getDouble(name, defaultValue));
  }

  /** Sets a 32-bit float. */
  setFloat(name: string, value: number): void {
    this.set(name, floatToString(Math.fround(value)));
  }

  /** The value as a floating-point number. */
  getDouble(name: string, defaultValue: number): number {
    return this.parsed(name, parseDouble, 'a number', NumberFormatException) ?? defaultValue;
  }

  /** Sets a floating-point number. */
  setDouble(name: string, value: number): void {
    this.set(name, doubleToString(value));
  }

  /** The value as `true` or `false`, in any letter case. Other text is an error. */
  getBoolean(name: string, defaultValue: boolean): boolean {
    if (!this.getTrimmed(name)) return defaultValue;
    return this.parsed(name, parseBoolean, 'true or false', IllegalArgumentException) ?? defaultValue;
  }

  /** Sets a boolean. */
  setBoolean(name: string, value: boolean): void {
    this.set(name, `${value}`);
  }

  /** The value's comma-separated items that are not empty, or else the defaults, or null. */
  getStrings(name: string, ...defaultValues: string[]): string[] | null {
    const items = this.get(name)?.split(',').filter(Boolean) ?? defaultValues;
    return items.length > 0 ? items : null;
  }

  /** The value's items between commas or line ends, each without space around it, or else the defaults. */
  getTrimmedStrings(name: string, ...defaultValues: string[]): string[] {
    const items = this.getTrimmed(name)?.split(/\s*[,\n]\s*/);
    return items?.slice(0, items.findLastIndex(Boolean) + 1) ?? defaultValues;
  }

  /** The same as {@link getStrings}, but empty rather than null. */
  getStringCollection(name: string): string[] {
    return this.getStrings(name) ?? [];
  }

  /** The items of {@link getTrimmedStrings} that are not empty, each once. */
  getTrimmedStringCollection(name: string): string[] {
    return [...new Set(this.getTrimmedStrings(name))].filter(Boolean);
  }

  /** The value's comma-separated 32-bit integers. */
  getInts(name: string): number[] {
    const parseAll = (): bigint[] | undefined => {
      const values = this.getTrimmedStrings(name).map(parseInteger);
      return values.every((value): value is bigint => value !== undefined && BigInt.asIntN(32, value) === value)
        ? values
        : undefined;
    };
    return this.parsed(name, parseAll, 'a list of 32-bit integers', NumberFormatException)?.map(Number) ?? [];
  }

  /** Sets the items, joined by commas. */
  setStrings(name: string, ...values: string[]): void {
    this.set(name, values.join(','));
  }

  /** The class that the value names, or null. */
  getClass<T = object>(name: string, defaultValue?: null): Class<T> | null;
  /** The class that the value names, or else the default. */
  getClass<T>(name: string, defaultValue: Class<T>): Class<T>;
  getClass<T>(name: string, defaultValue: Class<T> | null = null): Class<T> | null {
    const className = this.getTrimmed(name);
    return className ? classByName(className) : defaultValue;
  }

  /** The classes that the value names, separated by commas, or else the defaults. */
  getClasses<T = object>(name: string, ...defaultValues: Class<T>[]): Class<T>[] {
    return this.getTrimmed(name) ? this.getTrimmedStrings(name).map((item) => classByName(item)) : defaultValues;
  }

  /** The class with this Hadoop name, `javaName` or export name. */
  getClassByName<T = object>(className: string): Class<T> {
    return classByName(className);
  }

  /** Sets a property to stand for a class. */
  setClass(name: string, cls: AnyClass): void {
    this.set(name, this.store.idOf(cls));
  }

  /** The expanded properties whose names start with `prefix`, by the rest of their names. */
  getPropsWithPrefix(prefix: string): Map<string, string> {
    const names = [...this.store.settings.keys()].filter((name) => name.startsWith(prefix));
    return new Map(names.map((name) => [name.slice(prefix.length), this.get(name, '')]));
  }

  /** The expanded properties in whose names the pattern is found. */
  getValByRegex(pattern: string | RegExp): Map<string, string> {
    return new Map([...this.getPropsWithPrefix('')].filter(([name]) => name.search(pattern) >= 0));
  }

  /** The number of properties. */
  size(): number {
    return this.store.settings.size;
  }

  /** Removes every property. */
  clear(): void {
    this.store.clear();
  }

  /** Each name with its unexpanded value. */
  *[Symbol.iterator](): Iterator<[string, string]> {
    for (const [name, { value }] of this.store.settings) yield [name, value];
  }

  /** Writes the properties as a configuration file, less S3's keys. */
  writeXml(output: OutputStream): void {
    const bytes = encodeUtf8(formatConfiguration(withoutSecrets(this)));
    output.write(bytes, 0, bytes.length);
  }

  /** Writes the properties in Hadoop's layout, with no sources, less S3's keys. */
  write(output: DataOutput): void {
    const properties = withoutSecrets(this);
    output.writeVInt(properties.length);
    for (const [name, value] of properties) {
      Text.writeString(output, name);
      Text.writeString(output, value);
      output.writeInt(0);
    }
  }

  /** Replaces the properties with what {@link write} or Hadoop wrote. */
  readFields(input: DataInput): void {
    this.clear();
    for (let left = input.readVInt(); left > 0; left--) {
      this.set(Text.readString(input), Text.readString(input));
      for (let sources = input.readInt(); sources > 0; sources--) input.skipBytes(Math.max(0, input.readInt()));
    }
  }

  private integer(
    name: string,
    bits: number,
    parse: (text: string) => bigint | undefined,
    expected = `a ${bits}-bit integer`,
  ): bigint | undefined {
    const inRange = (text: string): bigint | undefined => {
      const value = parse(text);
      return value !== undefined && BigInt.asIntN(bits, value) === value ? value : undefined;
    };
    return this.parsed(name, inRange, expected, NumberFormatException);
  }

  private parsed<T>(
    name: string,
    parse: (text: string) => T | undefined,
    expected: string,
    Failure: new (message: string) => Error,
  ): T | undefined {
    const text = this.getTrimmed(name);
    if (text === null) return undefined;
    const value = parse(text);
    if (value === undefined) throw new Failure(`${name} must be ${expected}, not ${JSON.stringify(text)}.`);
    return value;
  }
}
