// The judge is Array's own sort, which is stable.
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { IntWritable } from '../../src/io/index.js';
import { BlockCursor, fieldEnd, fieldStart } from '../../src/runtime/shuffle/blocks.js';
import { BufferSorter } from '../../src/runtime/shuffle/sort/buffer-sorter.js';
import { countingSort } from '../../src/runtime/shuffle/sort/counting-sort.js';
import { DigitSorter } from '../../src/runtime/shuffle/sort/digit-sorter.js';
import { KeySorter } from '../../src/runtime/shuffle/sort/key-sorter.js';
import { mergeSort } from '../../src/runtime/shuffle/sort/merge-sort.js';
import { BY_KEY, SortBuffer } from '../../src/runtime/shuffle/sort/sort-buffer.js';
import { keyListOf, listsOf, ORDERS, orderOf, Visit } from './orders.js';

const idsOf = (items) => Int32Array.from(items.keys());

/** How many items at each end lie outside the range that is sorted. */
const margins = fc.tuple(fc.nat(3), fc.nat(3));

function rangeOf({ length }, [before, after]) {
  const from = Math.min(before, length);
  return [from, Math.max(from, length - after)];
}

function sortedIds(items, [from, to], rank) {
  const ids = [...items.keys()];
  return [...ids.slice(0, from), ...ids.slice(from, to).sort((a, b) => rank(items[a], items[b])), ...ids.slice(to)];
}

const subtract = (a, b) => a - b;

test('the merge sort is stable, and stays within its range', () => {
  const property = fc.property(listsOf(fc.nat(20), 200), margins, (items, margin) => {
    const [ids, range] = [idsOf(items), rangeOf(items, margin)];
    mergeSort(ids, new Int32Array(ids.length), ...range, (a, b) => items[a] - items[b]);
    expect([...ids]).toEqual(sortedIds(items, range, subtract));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('the counting sort is stable, and tells where each bucket starts', () => {
  const property = fc.property(listsOf(fc.nat(4), 30), (buckets) => {
    const ids = new Int32Array(buckets.length);
    const starts = countingSort(ids, ids.length, 5, Int32Array.from(buckets));
    expect([...ids]).toEqual(sortedIds(buckets, [0, ids.length], subtract));
    expect([...starts]).toEqual([0, 1, 2, 3, 4, 5].map((bucket) => buckets.filter((each) => each < bucket).length));
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
});

test.each([64, 300, 9000])('the digit sorter is stable on %i digits, whichever bits vary', (length) => {
  const property = fc.property(fc.integer(), fc.integer(), margins, (seed, varying, margin) => {
    const digits = Array.from({ length }, (_, i) => Math.imul(i ^ seed, 0x9e3779b1) & varying);
    const [ids, range] = [idsOf(digits), rangeOf(digits, margin)];
    const sorter = new DigitSorter(new Int32Array(length));
    sorter.digits.set(digits);
    sorter.sort(ids, ...range);
    expect(ids.join()).toBe(sortedIds(digits, range, subtract).join());
    expect(sorter.digits.join()).toBe(ids.map((id) => digits[id]).join());
  });
  fc.assert(property, { seed: 3, numRuns: 20 });
});

describe.each(ORDERS)('by $name', ({ order, values, rank, keyOf }) => {
  test('the key sorter is stable, and tells which neighbours are equal', () => {
    const sorter = new KeySorter(400);
    const property = fc.property(listsOf(values, 400), margins, (items, margin) => {
      const [ids, [from, to]] = [idsOf(items), rangeOf(items, margin)];
      const isTied = sorter.sort(order, keyListOf(items.map(keyOf)), ids, from, to);
      expect([...ids]).toEqual(sortedIds(items, [from, to], rank));
      const positions = [...ids.keys()].slice(from + 1, to);
      expect(positions.filter(isTied)).toEqual(positions.filter((i) => rank(items[ids[i - 1]], items[ids[i]]) === 0));
    });
    fc.assert(property, { seed: 4, numRuns: 30 });
  });

  test('a buffer gives each partition its records in order, and equal keys as emitted', () => {
    const buffer = new SortBuffer(1 << 20);
    const sorter = new BufferSorter(buffer);
    // How many records have the same value: none, more than a batch, or all.
    const alike = fc.constantFrom(0, 140, 300);
    const property = fc.property(listsOf(fc.tuple(values, fc.nat(2)), 300), alike, (emitted, ones) => {
      const records = emitted.map(([key, partition], id) => ({ key, partition, value: id < ones ? 1 : id }));
      buffer.clear(order.radix !== undefined);
      for (const { key, value, partition } of records)
        if (buffer.add(keyOf(key), new IntWritable(value), partition)) buffer.settle();
      buffer.settle();
      const expected = records
        .toSorted((a, b) => a.partition - b.partition || rank(a.key, b.key))
        .map(({ key, value, partition }) => `${partition} ${hexOf(keyOf(key))} ${hexOf(new IntWritable(value))}`);
      expect([...recordsFrom(sorter.sort(order, 3))]).toEqual(expected);
    });
    fc.assert(property, { seed: 5, numRuns: 20 });
  });
});

test('a buffer keeps no counts from a task whose partitioner failed', () => {
  const buffer = new SortBuffer(1 << 20);
  const emit = (partitionByKey) => {
    buffer.clear(true);
    for (const key of [1, 2, 3]) buffer.add(new IntWritable(key), new IntWritable(1), BY_KEY);
    buffer.settle(partitionByKey);
  };
  const failAtThree = (bytes, _start, end) => (bytes[end - 1] === 3 ? expect.unreachable('no partition') : 0);
  expect(() => emit(failAtThree)).toThrow('no partition');
  emit(() => 0);
  expect([...recordsFrom(new BufferSorter(buffer).sort(orderOf(IntWritable), 1))]).toHaveLength(3);
});

test('keys that compare field by field cost one call of compareTo each', () => {
  const compareTo = vi.spyOn(Visit.prototype, 'compareTo');
  const visits = fc.tuple(fc.string({ minLength: 1, maxLength: 20 }), fc.nat());
  const property = fc.property(fc.array(visits, { minLength: 50, maxLength: 200 }), (items) => {
    compareTo.mockClear();
    const keys = keyListOf(items.map((item) => new Visit(item)));
    new KeySorter(items.length).sort(orderOf(Visit), keys, idsOf(items), 0, items.length);
    expect(compareTo).toHaveBeenCalledTimes(items.length - 1);
  });
  fc.assert(property, { seed: 6, numRuns: 20 });
});

const hex = (bytes, start, end) => Buffer.from(bytes.subarray(start, end)).toString('hex');

function hexOf(writable) {
  const { bytes, at } = keyListOf([writable]);
  return hex(bytes, ...at);
}

function* recordsFrom(partitions) {
  for (const [partition, blocks] of partitions) {
    const cursor = new BlockCursor(blocks);
    for (let entry = cursor.next(); entry; entry = cursor.next()) {
      const { bytes, start, end, valuesStart, valuesEnd, repeats } = entry;
      for (let at = valuesStart; at < valuesEnd; at = fieldEnd(bytes, at))
        yield* Array(1 + repeats).fill(
          `${partition} ${hex(bytes, start, end)} ${hex(bytes, fieldStart(bytes, at), fieldEnd(bytes, at))}`,
        );
    }
  }
}
