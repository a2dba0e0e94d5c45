import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readOutput, withScratch } from '../scripts/hadoop/index.js';
import { onDualmr, recorded, recordedRuns } from './interop/core-jobs.js';

describe("dualmr run gives Hadoop's file names, bytes and counters", () => {
  test.each(Object.entries(recordedRuns))('%s', (name, run) =>
    withScratch(async (scratch) => {
      const expected = join(recorded, 'expected', name);
      const counters = await onDualmr(run, join(scratch, 'output'));
      expect(readOutput(join(scratch, 'output'))).toEqual(readOutput(expected));
      expect(counters).toEqual(JSON.parse(readFileSync(`${expected}.json`, 'utf8')));
    }),
  );
});
