/** Sets a class's static fields when one of them is first read or written, as Java does. */
export function initializeOnFirstUse(owner: object, fields: readonly string[], initialize: () => void): void {
  const initial = fields.map((name) => [name, Reflect.get(owner, name)] as const);
  const started = (): object => {
    for (const [name, value] of initial) Object.defineProperty(owner, name, { value, writable: true });
    initialize();
    return owner;
  };
  for (const name of fields) {
    Object.defineProperty(owner, name, {
      configurable: true,
      get: () => Reflect.get(started(), name),
      set: (value) => Reflect.set(started(), name, value),
    });
  }
}
