type Method = (...parameters: unknown[]) => unknown;

/**
 * Sends the calls of a method, if there is one, to `around`, until the returned function is called. Code that has
 * kept the replacement then reaches the original.
 */
export function replaceMethod(
  owner: object,
  name: string,
  around: (original: Method, self: unknown, parameters: unknown[]) => unknown,
): () => void {
  const methods = owner as Record<string, Method | undefined>;
  const original = methods[name];
  if (!original) return () => {};
  const handler: ProxyHandler<Method> = { apply: around };
  const replacement = new Proxy(original, handler);
  methods[name] = replacement;
  return () => {
    handler.apply = undefined;
    if (methods[name] === replacement) methods[name] = original;
  };
}
