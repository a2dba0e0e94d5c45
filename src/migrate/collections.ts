/** `map.get(key)`, after storing what `create` makes if there was nothing. */
export function ensure<K, V>(
  map: Pick<Map<K, V>, 'has' | 'get'> & { set(key: K, value: V): unknown },
  key: K,
  create: () => NoInfer<V>,
): V {
  if (!map.has(key)) map.set(key, create());
  return map.get(key) as V;
}

/** The starting items and all that `next` leads to from them. */
export function closure<T>(start: Iterable<T>, next: (item: T) => Iterable<T>): Set<T> {
  const found = new Set(start);
  for (const item of found) for (const other of next(item)) found.add(other);
  return found;
}
