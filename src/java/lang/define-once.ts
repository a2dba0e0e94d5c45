import type { AnyClass } from '../../java-base/classes.js';

const definitions = /* @__PURE__ */ new WeakMap<object, Map<string, unknown>>();

/** The local or anonymous class that has this name within `host`. It is defined when it is first asked for. */
export function defineOnce<T>(host: object, name: string, define: () => T): T {
  let classes = definitions.get(host);
  if (!classes) {
    classes = new Map();
    definitions.set(host, classes);
  }
  if (!classes.has(name)) classes.set(name, define());
  return classes.get(name) as T;
}

/**
 * Makes a local class that is defined at each run of its code pass for one class. Its objects name the first
 * definition as their class, and are instances of every definition.
 */
export function unifyDefinitions(host: object, name: string, definition: { prototype: object }): void {
  definition.prototype.constructor = defineOnce(host, name, () => definition) as AnyClass;
  Object.defineProperty(definition, Symbol.hasInstance, { value: isInstanceOfAny });
}

function isInstanceOfAny(this: AnyClass, value: unknown): boolean {
  for (let link = value; typeof link === 'object' && link !== null; link = Object.getPrototypeOf(link))
    if (link.constructor === this.prototype.constructor) return true;
  return false;
}
