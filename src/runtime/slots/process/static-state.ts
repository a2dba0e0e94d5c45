import { crc32 } from 'node:zlib';
import { Configuration } from '../../../conf/index.js';
import { Text } from '../../../io/writables/text.js';

// A job's static state is what its modules' variables lead to. It is cut into slots: each variable, and each property
// of a class, a namespace or a small object of the job's own. A slot's print is a text that changes when its value does.

/** How deep and wide objects are cut into slots. Past that, an object is one value. */
const MAX_DEPTH = 4;
const MAX_KEYS = 100;

/** What the paths of the globals that a program has added start with. */
export const GLOBAL = 'globalThis';
const NODES_GLOBALS = new Set(Object.keys(globalThis));

export interface Slot {
  owner: object;
  key: string;
  print: string;
}

/** The slots by their paths, such as `Filter.limits.min`. Getters are not called, apart from those of `variables`. */
export function slotsOf(variables: Record<string, unknown>, only?: Set<string>): Map<string, Slot> {
  const slots = new Map<string, Slot>();
  const printer = new Printer(variables);
  const visit = (owner: object, key: string, path: string, above: unknown[]): void => {
    const value = Reflect.get(owner, key);
    const keys = above.length < MAX_DEPTH && !above.includes(value) ? printer.keysOf(value) : undefined;
    // A class gets slots for the statics that it gains. Other objects are looped over, so their keys are their print.
    const print = !keys || typeof value === 'function' ? printer.print(value) : `{${keys}}`;
    slots.set(path, { owner, key, print });
    for (const inner of keys ?? []) {
      const { get } = Object.getOwnPropertyDescriptor(value, inner) as PropertyDescriptor;
      if (get) slots.set(`${path}.${inner}`, { owner: value, key: inner, print: COMPUTED });
      else visit(value, inner, `${path}.${inner}`, [...above, value]);
    }
  };
  for (const name of Object.keys(variables)) if (only?.has(name) ?? true) visit(variables, name, name, []);
  for (const key of Object.keys(globalThis).filter((name) => !NODES_GLOBALS.has(name))) {
    const { value } = Object.getOwnPropertyDescriptor(globalThis, key) as PropertyDescriptor;
    slots.set(`${GLOBAL}.${key}`, { owner: globalThis, key, print: printer.print(value) });
  }
  return slots;
}

/** The print of a property with a getter. */
export const COMPUTED = 'computed';

export function isObject(value: unknown): value is object {
  return (typeof value === 'object' && value !== null) || typeof value === 'function';
}

class Printer {
  private readonly own: Set<unknown>;
  private readonly hashes = new Map<object, number>();

  constructor(variables: Record<string, unknown>) {
    this.own = new Set([Object, undefined, ...Object.values(variables)]);
  }

  /** The properties of a value that get slots, if it is cut up. */
  keysOf(value: unknown): string[] | undefined {
    if (!isObject(value) || !this.isOwn(value)) return undefined;
    const keys = Object.keys(value);
    return keys.length <= MAX_KEYS || typeof value === 'function' ? keys : undefined;
  }

  print(value: unknown): string {
    if (!isObject(value)) return typeof value === 'string' ? `"${hashOfText(value)}"` : String(value);
    const { length, size } = value as { length?: unknown; size?: unknown };
    const count = Array.isArray(value) ? length : value instanceof Map || value instanceof Set ? size : '';
    return `[${count}]${this.hash(value, 0)}`;
  }

  private isOwn(value: object): boolean {
    return typeof value === 'function' || this.own.has(Object.getPrototypeOf(value)?.constructor);
  }

  private hash(value: unknown, depth: number): number {
    if (typeof value === 'number') return Math.imul(value, 31) + ((value * 1e9) | 0) + ((value / 2 ** 32) | 0);
    if (!isObject(value)) return hashOfText(String(value));
    if (this.hashes.has(value) || depth > 100) return this.hashes.get(value) ?? 0;
    this.hashes.set(value, 0);
    let hash = 1;
    for (const part of this.partsOf(value)) hash = (Math.imul(hash, 31) + this.hash(part, depth + 1)) | 0;
    this.hashes.set(value, hash);
    return hash;
  }

  /** A library's object may fill caches as it is used, so only what it shows of itself counts. */
  private partsOf(value: object): Iterable<unknown> {
    if (typeof value === 'function') return [Function.prototype.toString.call(value)];
    if (Array.isArray(value) || value instanceof Set || value instanceof Configuration) return value;
    if (value instanceof Map) return [[...value.keys()], [...value.values()]];
    if (ArrayBuffer.isView(value)) return [crc32(value as Uint8Array)];
    if (this.isOwn(value))
      return Object.entries(Object.getOwnPropertyDescriptors(value)).flatMap(([key, { value }]) => [key, value]);
    try {
      return [value instanceof Text ? value.getBytes() : value instanceof Date ? value.getTime() : String(value)];
    } catch {
      return [];
    }
  }
}

function hashOfText(text: string): number {
  let hash = text.length;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 131) + text.charCodeAt(i)) | 0;
  return hash;
}
