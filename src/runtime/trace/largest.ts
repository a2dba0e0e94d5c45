/** How many of the largest groups and slowest tasks a summary lists. */
export const LISTED = 10;

/** Adds an item to a list of the largest, which is in falling order. Of equal ones, the earlier stays ahead. */
export function keepLargest<T>(list: T[], item: T, sizeOf: (item: T) => number): void {
  list.splice(list.findLastIndex((other) => sizeOf(other) >= sizeOf(item)) + 1, 0, item);
  list.splice(LISTED);
}
