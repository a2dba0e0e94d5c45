import { compare } from '../lang/object.js';
import type { Comparator } from './comparator.js';

/**
 * Sorts stably. Node's engine and Java both use TimSort, and differ only in which arrays they sort by insertion alone
 * (under 64 items and under 32), so even a comparator that never answers zero usually gives Java's order.
 */
export function sortInPlace<T>(items: T[], comparator: Comparator<T> | null): T[] {
  return items.sort(comparator ?? compare);
}
