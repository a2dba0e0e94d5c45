import { compareBytes } from '../io/bytes/bytes.js';
import { serialize, type Writable } from '../io/writable.js';
import { canonicalJson, jsonLine } from '../records/json-line.js';
import { AvroWrapper } from '../runtime/formats/index.js';
import { describeKey } from '../runtime/model/failure.js';
import type { Pair } from './memory-job.js';

/** How records differ from the expected ones, a line for each fault. `place` names the output. */
export function differences(
  place: string,
  expected: Pair[],
  actual: Pair[],
  { orderMatters, same }: { orderMatters: boolean; same: (a: unknown, b: unknown) => boolean },
): string[] {
  const samePair = (a: Pair, b: Pair): boolean => same(a[0], b[0]) && same(a[1], b[1]);
  const unmatched = [...actual];
  const missing = expected.filter((wanted) => {
    const at = unmatched.findIndex((record) => samePair(wanted, record));
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0;
  });
  const faults = [
    ...missing.map((record) => `Missing from ${place}: ${show(record)}`),
    ...unmatched.map((record) => `Unexpected in ${place}: ${show(record)}`),
  ];
  const moved =
    orderMatters && faults.length === 0 ? expected.findIndex((wanted, i) => !samePair(wanted, actual[i])) : -1;
  if (moved < 0) return faults;
  return [
    `Out of order in ${place}: at position ${moved} expected ${show(expected[moved])}, got ${show(actual[moved])}`,
  ];
}

/** Writables are the same if their classes and bytes are, so they need no `equals`. Plain data go by content. */
export function sameBytes(a: unknown, b: unknown): boolean {
  if (a instanceof AvroWrapper) return a.equals(b);
  if (isRow(a) && isRow(b)) return canonicalJson(a) === canonicalJson(b);
  if (!isWritable(a) || !isWritable(b)) return Object.is(a, b);
  const [left, right] = [serialize(a), serialize(b)];
  return a.constructor === b.constructor && compareBytes(left, 0, left.length, right, 0, right.length) === 0;
}

function isRow(field: unknown): boolean {
  return field?.constructor === Object;
}

function isWritable(field: unknown): field is Writable {
  return typeof (field as Partial<Writable> | null)?.write === 'function';
}

function show(record: Pair): string {
  return record
    .map((field) =>
      isWritable(field)
        ? `${field.constructor.name}(${describeKey(field)})`
        : isRow(field)
          ? jsonLine(field)
          : `${field}`,
    )
    .join(', ');
}
