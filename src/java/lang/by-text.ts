import { memoize } from '../../util/memoize.js';

const MOST_KEPT = 1000;

/**
 * Keeps what `make` gives for each text. Java code names its patterns and formats anew for every record, so they are
 * compiled once. The texts may come from the data, so their number is bounded.
 */
export function keptByText<T extends object>(make: (text: string) => T): (text: string) => T {
  const kept = new Map<string, T>();
  return (text) => {
    let made = kept.get(text);
    if (made) return made;
    made = make(text);
    if (kept.size >= MOST_KEPT) kept.clear();
    kept.set(text, made);
    return made;
  };
}

/** The same for what also depends on one of a few objects, such as a locale. */
export function keptByTextAnd<O extends object, T extends object>(
  make: (text: string, other: O) => T,
): (text: string, other: O) => T {
  const keptFor = memoize((other: O) => keptByText((text) => make(text, other)));
  return (text, other) => keptFor(other)(text);
}
