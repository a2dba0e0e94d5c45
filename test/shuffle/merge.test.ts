import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Entry } from '../../src/runtime/shuffle/blocks.js';
import { merge } from '../../src/runtime/shuffle/merge/merge.js';
import { keyListOf, listsOf, ORDERS } from './orders.js';

/** A cursor that reuses one entry, as a spill's does, and labels it with its run and place. */
function cursorOver(keys, run) {
  const { bytes, at } = keyListOf(keys);
  const entry = new Entry();
  let place = -1;
  const point = () => Object.assign(entry.point(bytes, at[place], at[place + 1]), { label: `${run}.${place}` });
  return { next: () => (++place < keys.length ? point() : undefined) };
}

test.each(ORDERS)('a merge by $name is the stable sort of its runs, one after another', (each) => {
  const { order, values, rank, keyOf } = each;
  const runs = listsOf(
    listsOf(values, 8).map((run) => run.toSorted(rank)),
    20,
  );
  const property = fc.property(runs, (runs) => {
    const cursors = runs.map((run, index) => cursorOver(run.map(keyOf), index));
    const merged = merge(cursors, order);
    const labels = [];
    for (let entry = merged.next(); entry; entry = merged.next()) labels.push(entry.label);
    const all = runs.flatMap((run, index) => run.map((value, place) => ({ value, label: `${index}.${place}` })));
    expect(labels).toEqual(all.sort((a, b) => rank(a.value, b.value)).map(({ label }) => label));
    expect(merged.next()).toBeUndefined();
  });
  fc.assert(property, { seed: 7, numRuns: 50 });
});
