import { type AnyClass, classId } from '../java-base/classes.js';
import { canonicalName } from './deprecated-names.js';
import type { PropertyDefinition } from './xml.js';

/** A property's unexpanded value, and where that came from. */
export interface Setting {
  readonly value: string;
  readonly source: string;
}

export const SET_IN_CODE = 'programmatically';
export const SET_BY_COMMAND = 'from command line';

/** The raw properties of a Configuration, and the rules for which of two values stands. */
export class PropertyStore {
  readonly settings: Map<string, Setting>;

  /** The names that later files must leave alone, with a value or without. */
  private readonly finals: Set<string>;
  /** The classes that values name, which must live as long as those do. */
  readonly classes: Set<AnyClass>;

  /** The sources of the defaults, which are all that a later default may replace. */
  private readonly defaultSources: Set<string>;

  private changesSinceCopy: Set<string> | undefined;

  constructor(original?: PropertyStore) {
    this.settings = new Map(original?.settings);
    this.finals = new Set(original?.finals);
    this.classes = new Set(original?.classes);
    this.defaultSources = new Set(original?.defaultSources);
  }

  /** The text by which a value names a class. */
  idOf(cls: AnyClass): string {
    const id = classId(cls);
    this.classes.add(cls);
    return id;
  }

  /** A set that collects the names set from now on. The next call empties it: those changes were meant for a later job. */
  watchChanges(): ReadonlySet<string> {
    this.changesSinceCopy?.clear();
    this.changesSinceCopy = new Set();
    return this.changesSinceCopy;
  }

  get(name: string): Setting | undefined {
    return this.settings.get(name) ?? this.settings.get(canonicalName(name));
  }

  set(name: string, value: string, source: string): void {
    this.settings.set(canonicalName(name), { value, source });
    this.changesSinceCopy?.add(canonicalName(name));
  }

  unset(name: string): void {
    this.settings.delete(canonicalName(name));
  }

  clear(): void {
    this.settings.clear();
    this.finals.clear();
  }

  /** Takes in a file of defaults. However late it comes, it yields to every other file. */
  loadDefaults(definitions: readonly PropertyDefinition[]): void {
    for (const { source } of definitions) this.defaultSources.add(source);
    this.load(definitions.filter(({ name, source }) => this.defaultSources.has(this.get(name)?.source ?? source)));
  }

  /** Takes in a file's properties. They yield to final ones, and to anything set by hand. */
  load(definitions: readonly PropertyDefinition[]): void {
    for (const { name, value, final, source } of definitions) {
      const key = canonicalName(name);
      const current = this.settings.get(key);
      if (this.finals.has(key)) {
        if (value !== undefined && value !== current?.value) console.warn(`${source}: ${name} is final, so it stays.`);
      } else if (value !== undefined && current?.source !== SET_IN_CODE && current?.source !== SET_BY_COMMAND) {
        this.set(key, value, source);
      }
      if (final) this.finals.add(key);
    }
  }
}
