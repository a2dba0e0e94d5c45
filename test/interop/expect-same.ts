import { expect } from 'vitest';

/** Compares file by file, since a diff of these sizes would take minutes. */
export function expectSame(actual, expected) {
  expect(Object.keys(expected).length).toBeGreaterThan(1);
  expect(Object.keys(actual)).toEqual(Object.keys(expected));
  expect(Object.keys(expected).filter((name) => actual[name] !== expected[name])).toEqual([]);
}
