import type { InputStream } from '../../io/streams/streams.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import type { JavaIterator } from '../lang/iterator.js';
import { ConcurrentHashMap, Hashtable } from '../util/chained-maps.js';
import type { JavaSet } from '../util/collection.js';
import { HashSet } from '../util/hash-set.js';
import { InputStreamReader, Reader } from './readers.js';

const CONTROLS: Record<string, string> = { t: '\t', n: '\n', r: '\r', f: '\f' };

function unescaped(text: string): string {
  return text.replace(/\\(u[\da-fA-F]{4}|.?)/gs, (_, code: string) => {
    if (code === 'u') throw new IllegalArgumentException('Malformed \\uxxxx encoding.');
    return code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (CONTROLS[code] ?? code);
  });
}

function continues(line: string): boolean {
  let slashes = 0;
  while (line[line.length - 1 - slashes] === '\\') slashes++;
  return slashes % 2 === 1;
}

/** The settings of a `.properties` file. */
export class Properties extends ConcurrentHashMap<unknown, unknown> {
  static override readonly javaName: string = 'java.util.Properties';

  /** Adds the settings of a file. Bytes are taken as ISO 8859-1. */
  load(source: InputStream | Reader): void {
    const reader = source instanceof Reader ? source : new InputStreamReader(source, 'ISO-8859-1');
    const nextLine = (): string | undefined => reader.readLine()?.replace(/^[ \t\f]+/, '');
    for (let line = nextLine(); line !== undefined; line = nextLine()) {
      if (/^(?:[#!]|\\?$)/.test(line)) continue;
      while (continues(line)) line = line.slice(0, -1) + (nextLine() ?? '');
      const [head, key] = /^((?:\\.|[^=: \t\f])*)[ \t\f]*[=:]?[ \t\f]*/s.exec(line) as RegExpExecArray;
      this.put(unescaped(key), unescaped(line.slice(head.length)));
    }
  }

  /** A setting, or `fallback`. */
  getProperty<D extends string | null = null>(key: string, fallback: D = null as D): string | D {
    const value = this.get(key);
    return typeof value === 'string' ? value : fallback;
  }

  /** The names of the settings, in the order of the table that Java copies them to. */
  propertyNames(): JavaIterator<string> {
    const copy = new Hashtable<string, unknown>();
    for (const { key, value } of this.entrySet()) copy.put(key as string, value);
    return copy.keySet().iterator();
  }

  /** The names of the settings. */
  stringPropertyNames(): JavaSet<string> {
    const names = new HashSet<string>();
    for (const key of this.keySet()) if (typeof key === 'string' && this.getProperty(key) !== null) names.add(key);
    return names;
  }
}
