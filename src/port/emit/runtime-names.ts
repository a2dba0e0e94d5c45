import type { ClassSymbol } from '../../java-source/model/symbols.js';
import { MODULES } from './code.js';

// Imported as entry points. A static namespace import would keep bundlers from dropping their unused exports.
const EXPORTS: Readonly<Record<string, Record<string, unknown>>> = {
  [MODULES.core]: await import('../../index.js'),
  [MODULES.java]: await import('../../java/index.js'),
  [MODULES.mapred]: await import('../../mapred/index.js'),
  [MODULES.mapreduce]: await import('../../mapreduce/index.js'),
  [MODULES.testing]: await import('../../testing/index.js'),
};

/**
 * The names that instances of a library's class use in TypeScript, private ones included. Java lets a subclass of Text
 * have a `bytes` of its own, but in JavaScript it would overwrite Text's. Fields are on no prototype, and many classes
 * cannot be made without arguments, so they are read from the class's text. A table would fall behind unnoticed.
 */
export function runtimeNames(symbol: ClassSymbol): string[] {
  const names: string[] = [];
  for (
    let found = runtimeClass(symbol);
    typeof found === 'function' && found.prototype;
    found = Object.getPrototypeOf(found)
  ) {
    const fields = [...String(found).matchAll(/\bthis\.(\w+)/g)].map((match) => match[1]);
    names.push(
      ...Object.getOwnPropertyNames(found.prototype),
      ...fields,
      ...(found === Error ? ['stack', 'cause'] : []),
    );
  }
  return names;
}

/** Whether a library's class has a `javaName`, which a subclass then overrides. */
export function hasJavaName(symbol: ClassSymbol): boolean {
  const found = runtimeClass(symbol);
  return typeof found === 'function' && 'javaName' in found;
}

/** Whether an export of the package exists only as a type. */
export function isTypeOnly(module: string, name: string): boolean {
  return module in EXPORTS && !(name in EXPORTS[module]);
}

function runtimeClass({ table, name }: ClassSymbol): unknown {
  const path = /^@([\w.]+)$/.exec(table?.value ?? `@${name}`)?.[1].split('.') ?? [];
  const exports: unknown = EXPORTS[table?.module ?? MODULES.java];
  return path.reduce((holder, key) => (holder as Record<string, unknown> | undefined)?.[key], exports);
}
