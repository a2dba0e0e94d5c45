// Runs the core jobs on dualmr, and the same jobs in Java on Hadoop. Only `onHadoop` needs Java.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  type CounterValues,
  compileJava,
  defines,
  type Properties,
  parseCounters,
  run,
  runHadoop,
  userCounters,
} from '../../scripts/hadoop/index.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
export const recorded = join(root, 'test/fixtures/recorded');

const javaClasses = {
  'word-count.mapred': 'OldWordCount',
  'word-count.mapreduce': 'NewWordCount',
  mixed: 'Mixed',
  sort: 'Sort',
  'secondary-sort': 'SecondarySort',
};

/** A job's file, by its path in the repository. */
export const sourceOf = (job: CoreRun['job']): string =>
  `${job.startsWith('word-count') ? 'examples/word-count' : 'test/jobs'}/${job}.ts`;

export interface CoreRun {
  job: keyof typeof javaClasses;
  input: string;
  properties: Properties;
}

const reducers = (count: number) => ({ 'mapreduce.job.reduces': count });
const plain = { 'wordcount.combine': false, 'wordcount.min.length': 4 };
const tinySplits = { 'mapreduce.input.fileinputformat.split.maxsize': 23 };
const on = (job: CoreRun['job'], input: string, properties = {}): CoreRun => ({
  job,
  input: join(recorded, 'input', input),
  properties,
});

/** The runs whose results are kept under `expected/`, by folder name. */
export const recordedRuns: Record<string, CoreRun> = {
  'old-count': on('word-count.mapred', 'prose'),
  'old-count-3-reducers-no-combiner': on('word-count.mapred', 'prose', { 'mapred.reduce.tasks': 3, ...plain }),
  'old-count-map-only': on('word-count.mapred', 'prose/harbour.txt', reducers(0)),
  'old-count-empty': on('word-count.mapred', 'empty', reducers(2)),
  'new-count': on('word-count.mapreduce', 'prose'),
  'new-count-3-reducers-no-combiner': on('word-count.mapreduce', 'prose', { ...reducers(3), ...plain }),
  'new-count-tiny-splits': on('word-count.mapreduce', 'prose', { ...reducers(2), ...tinySplits }),
  'mixed-2-reducers': on('mixed', 'prose', reducers(2)),
  sort: on('sort', 'table'),
  'sort-4-reducers': on('sort', 'table', reducers(4)),
  'sort-map-only': on('sort', 'table/[uw]*', reducers(0)),
  'secondary-sort': on('secondary-sort', 'readings'),
  'secondary-sort-9-reducers': on('secondary-sort', 'readings', { ...reducers(9), ...tinySplits }),
};

/** Runs the TypeScript job by the command, and returns its record and user counters. */
export async function onDualmr({ job, input, properties }: CoreRun, output: string): Promise<CounterValues> {
  const args = [join(root, 'dist/cli.js'), 'run', ...defines(properties), join(root, sourceOf(job)), input, output];
  return comparable(parseCounters((await run(process.execPath, args)).stderr));
}

/** Runs the Java job, and returns its record and user counters. */
export async function onHadoop({ job, input, properties }: CoreRun, output: string): Promise<CounterValues> {
  const classpath = await compileJava([join(recorded, 'java')]);
  return comparable((await runHadoop(javaClasses[job], [input, output], { classpath, properties })).counters);
}

export const FRAMEWORK = 'Map-Reduce Framework';

// Spills, shuffled bytes and memory describe an engine; these describe the job.
function comparable(counters: CounterValues): CounterValues {
  const records = Object.entries(counters[FRAMEWORK])
    .map(([name, value]) => [name.toUpperCase().replaceAll(' ', '_'), value] as const)
    .filter(([name, value]) => /^(MAP|COMBINE|REDUCE)_(INPUT|OUTPUT)_(RECORDS|GROUPS)$/.test(name) && value !== 0);
  return { [FRAMEWORK]: Object.fromEntries(records), ...userCounters(counters) };
}
