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
