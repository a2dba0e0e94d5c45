import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { type DataSet, writeData } from '../../bench/data/data-set.js';
import { ENGLISH, MANY_SCRIPTS, prose } from '../../bench/data/prose.js';
import { readings, table } from '../../bench/data/records.js';
import { type Properties, readOutput, withScratch } from '../../scripts/hadoop/index.js';
import { type CoreRun, FRAMEWORK, onDualmr, onHadoop } from './core-jobs.js';

const size = { bytes: 3e6, fileBytes: 1.3e6 };
const english = { source: prose(ENGLISH), ...size };
const manyScripts = { source: prose(MANY_SCRIPTS), ...size };
const spills = { 'mapreduce.task.io.sort.mb': 1, 'mapreduce.task.io.sort.factor': 3 };
const splits = { 'mapreduce.input.fileinputformat.split.maxsize': 500_000 };
const reducers = (count: number) => ({ 'mapreduce.job.reduces': count });

const runs: [CoreRun['job'], string, DataSet, Properties][] = [
  ['word-count.mapred', 'defaults', english, {}],
  ['word-count.mapred', 'spills', manyScripts, { ...spills, ...reducers(3), 'wordcount.combine': false }],
  ['word-count.mapreduce', 'small splits', manyScripts, { ...splits, ...reducers(5) }],
  ['mixed', 'spills', english, { ...spills, ...reducers(2) }],
  ['sort', 'spills and small splits', { source: table(88), ...size }, { ...spills, ...splits, ...reducers(3) }],
  ['secondary-sort', 'spills', { source: readings, ...size }, { ...spills, ...reducers(4) }],
];

describe('dualmr and Hadoop agree on generated input', () => {
  test.each(runs)('%s with %s', (job, _setting, data, properties) =>
    withScratch(async (scratch) => {
      const [input, ours, theirs] = ['input', 'dualmr', 'hadoop'].map((name) => join(scratch, name));
      mkdirSync(input);
      await writeData(data, 1, input);
      const run = { job, input, properties };
      const [counters, expected] = await Promise.all([onDualmr(run, ours), onHadoop(run, theirs)]);

      expect(expected[FRAMEWORK].REDUCE_OUTPUT_RECORDS).toBeGreaterThan(5000);
      expect(readOutput(ours)).toEqual(readOutput(theirs));
      expect(counters).toEqual(expected);
    }),
  );
});
