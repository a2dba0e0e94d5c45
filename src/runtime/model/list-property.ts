import type { Configuration } from '../../conf/index.js';
import type { Setting } from '../../conf/property-store.js';
import { joinList, splitList } from '../../conf/values.js';

/**
 * A property that lists items which each have a key. A driver may add thousands, one call at a time, so each call must
 * not parse the list anew. The parsed list is kept for the value that it stands for, and moves on with each addition.
 */
export class ListProperty {
  private readonly parsed = new WeakMap<Setting, Map<string, string>>();

  constructor(
    private readonly name: string,
    private readonly keyOf: (item: string) => string,
  ) {}

  /** The items by their keys. */
  items(conf: Configuration): ReadonlyMap<string, string> {
    const setting = conf.store.get(this.name);
    if (!setting) return new Map();
    const items = this.parsed.get(setting) ?? new Map(splitList(setting.value).map((item) => [this.keyOf(item), item]));
    this.parsed.set(setting, items);
    return items;
  }

  add(conf: Configuration, item: string): void {
    const items = this.items(conf) as Map<string, string>;
    this.parsed.delete(conf.store.get(this.name) as Setting);
    appendToList(conf, this.name, item);
    this.parsed.set(conf.store.get(this.name) as Setting, items.set(this.keyOf(item), item));
  }
}

/** Adds an item without reading those before it. */
export function appendToList(conf: Configuration, name: string, item: string): void {
  const before = conf.getRaw(name);
  conf.set(name, `${before ? `${before},` : ''}${joinList([item])}`);
}
