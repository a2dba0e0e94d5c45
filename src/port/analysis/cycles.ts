/**
 * Numbers the items of a graph so that two have the same number if each leads to the other, and none leads to a higher
 * number. This is Tarjan's algorithm, without recursion.
 */
export function cycleRanks<T>(items: Iterable<T>, next: (item: T) => Iterable<T>): Map<T, number> {
  const ranks = new Map<T, number>();
  const arrivals = new Map<T, number>();
  const open: T[] = [];
  const path: { item: T; lowest: number; successors: Iterator<T> }[] = [];
  const enter = (item: T): void => {
    path.push({ item, lowest: open.length, successors: next(item)[Symbol.iterator]() });
    arrivals.set(item, open.push(item) - 1);
  };
  for (const start of items) {
    if (!arrivals.has(start)) enter(start);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const { done, value } = step.successors.next();
      if (!done) {
        const arrival = arrivals.get(value);
        if (arrival === undefined) enter(value);
        else if (!ranks.has(value)) step.lowest = Math.min(step.lowest, arrival);
        continue;
      }
      path.pop();
      const rank = ranks.size;
      if (step.lowest === arrivals.get(step.item)) for (const item of open.splice(step.lowest)) ranks.set(item, rank);
      else path[path.length - 1].lowest = Math.min(path[path.length - 1].lowest, step.lowest);
    }
  }
  return ranks;
}
