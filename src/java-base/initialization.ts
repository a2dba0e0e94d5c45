import { restoreShape } from './classes.js';

const waiting = /* @__PURE__ */ new WeakMap<object, () => void>();

/** Sets a class's static fields when one of these static members is first used, as Java does. */
export function initializeOnFirstUse(owner: object, members: readonly string[], initialize: () => void): void {
  const initial = members.map((name) => [name, Reflect.get(owner, name)] as const);
  waiting.set(owner, () => {
    for (const [name, value] of initial) Object.defineProperty(owner, name, { value, writable: true });
    initialize();
    restoreShape(owner);
  });
  for (const name of members) {
    Object.defineProperty(owner, name, {
      configurable: true,
      get: () => Reflect.get(initializeClass(owner), name),
      set: (value) => Reflect.set(initializeClass(owner), name, value),
    });
  }
}

/** Sets the static fields of a class now, if they still wait for their first use. */
export function initializeClass<T extends object>(owner: T): T {
  const start = waiting.get(owner);
  if (start) {
    waiting.delete(owner);
    start();
  }
  return owner;
}
