import type { DataSet } from './data/data-set.js';
import { ENGLISH, MANY_SCRIPTS, prose } from './data/prose.js';
import * as records from './data/records.js';
import { bothApis, COUNT, cli, type JobPair, library, SORT, traced } from './dualmr.js';
import { javaJobs, unseenJavaJobs } from './java-jobs.js';
import { fromJavaSource } from './java-source.js';
import { libraryFormats } from './library-formats.js';
import { duckdb, floor, hadoop, spark } from './peers.js';
import type { Case, Program } from './program.js';
import { recordFormats } from './record-formats.js';
import { awkStreaming } from './streaming.js';
import { textFormats } from './text-formats.js';
import { migration, ported } from './tools.js';

const MB = 1e6;
const english = (bytes: number): DataSet => ({ source: prose(ENGLISH), bytes });
const table = (bytes: number): DataSet => ({ source: records.table(88), bytes });

const SECONDARY_SORT: JobPair = ['test/jobs/secondary-sort.ts', 'bench/jobs/secondary-sort.mapred.ts'];
const LOOP = 'bench/jobs/spread-labels.ts';

const everyWay = (job: JobPair): Program[] => [...bothApis(job), ...bothApis(job, library)];

const NO_COMBINER = { 'wordcount.combine': false };
/** Hadoop allocates its whole sort buffer for each map task, which would dominate tiny ones. */
const SMALL_BUFFER = { 'mapreduce.task.io.sort.mb': 2 };

const core: Case[] = [
  {
    name: 'count',
    title: 'Word count, 240 MB of prose',
    inputs: [english(240 * MB)],
    programs: [...everyWay(COUNT), hadoop('WordCount'), ...spark('count'), duckdb('count'), floor('words')],
  },
  {
    name: 'no-combiner',
    title: 'Word count without a combiner, 240 MB',
    inputs: [english(240 * MB)],
    properties: NO_COMBINER,
    programs: [...everyWay(COUNT), hadoop('WordCount'), floor('words')],
  },
  {
    name: 'sort',
    title: 'Sort, 500 MB of 100-byte lines',
    inputs: [table(500 * MB)],
    programs: [...everyWay(SORT), hadoop('Sort'), ...spark('sort'), duckdb('sort'), floor('copy')],
  },
  {
    name: 'secondary-sort',
    title: 'Secondary sort, 8 M records',
    inputs: [{ source: records.readings, lines: 8e6 }],
    programs: [...everyWay(SECONDARY_SORT), hadoop('StationSummary'), floor('readings')],
  },
];

const small: Case[] = [
  {
    name: 'tiny',
    title: 'Word count, 20 KB',
    inputs: [english(20_000)],
    programs: [...everyWay(COUNT), hadoop('WordCount', SMALL_BUFFER), ...spark('count')],
  },
  {
    name: 'java-first',
    title: 'Word count from Java source, 20 KB, against javac and Hadoop',
    inputs: [english(20_000)],
    programs: fromJavaSource('first', SMALL_BUFFER),
    rounds: 5,
  },
  {
    name: 'java-cached',
    title: 'Word count from Java source, 20 KB, run again',
    inputs: [english(20_000)],
    programs: fromJavaSource('later', SMALL_BUFFER),
    rounds: 9,
  },
];

const wide: Case[] = [
  {
    name: 'sequence-file',
    title: 'Text to SequenceFile, then sort, 200 MB',
    inputs: [table(200 * MB)],
    programs: [cli('old API', 'bench/jobs/sequence-sort.ts'), hadoop('SequenceSort')],
  },
  {
    name: 'chain',
    title: 'A chain of five stages, 60 MB',
    inputs: [english(60 * MB)],
    programs: [cli('old API', 'bench/jobs/chain.ts'), hadoop('Chain')],
  },
  {
    name: 'total-sort',
    title: 'Total sort, 250 MB, 4 reducers',
    inputs: [table(250 * MB)],
    properties: { 'mapreduce.job.reduces': 4 },
    agreement: 'joined',
    programs: [cli('new API', 'bench/jobs/total-sort.ts'), hadoop('TotalSort')],
  },
  {
    name: 'streaming',
    title: 'Streaming word count in awk, 25 MB',
    inputs: [english(25 * MB)],
    programs: awkStreaming('words.awk', 'sum.awk'),
  },
  {
    name: 'gzip-count',
    title: 'Word count, 40 MB in four gzip files',
    inputs: [{ ...english(40 * MB), fileBytes: 10 * MB, gzip: true }],
    programs: [...bothApis(COUNT), hadoop('WordCount')],
  },
  {
    name: 'gzip-sort',
    title: 'Sort, 100 MB from gzip to gzip',
    inputs: [{ ...table(100 * MB), fileBytes: 25 * MB, gzip: true }],
    properties: {
      'mapreduce.output.fileoutputformat.compress': true,
      'mapreduce.output.fileoutputformat.compress.codec': 'org.apache.hadoop.io.compress.GzipCodec',
    },
    programs: [...bothApis(SORT), hadoop('Sort')],
  },
  {
    name: 'small-files',
    title: 'Word count, 2,000 files of 4 KB',
    inputs: [{ ...english(8 * MB), fileBytes: 4000 }],
    programs: [...bothApis(COUNT), hadoop('WordCount', SMALL_BUFFER)],
  },
  {
    name: 'skewed',
    title: 'Count without a combiner, 100 MB, 80% one key',
    inputs: [{ source: records.skewedWords, bytes: 100 * MB }],
    properties: NO_COMBINER,
    programs: [...bothApis(COUNT), hadoop('WordCount')],
  },
  {
    name: 'distinct',
    title: 'Word count, 50 MB, every key distinct',
    inputs: [{ source: records.distinctWords, bytes: 50 * MB }],
    programs: [...bothApis(COUNT), hadoop('WordCount')],
  },
  {
    name: 'long-prefix',
    title: 'Sort, 250 MB, keys share 64 bytes',
    inputs: [
      {
        source: records.table(24, 'https://www.example.com/catalogue/2024/products/by-identifier/a/'),
        bytes: 250 * MB,
      },
    ],
    programs: [...bothApis(SORT), hadoop('Sort')],
  },
  {
    name: 'non-ascii',
    title: 'Word count, 80 MB in five scripts',
    inputs: [{ source: prose(MANY_SCRIPTS), bytes: 80 * MB }],
    programs: [...bothApis(COUNT), hadoop('WordCount')],
  },
  {
    name: 'large-values',
    title: 'Sort, 800 MB of 200 KB values',
    inputs: [{ source: records.table(200_000), bytes: 800 * MB }],
    programs: [...bothApis(SORT), hadoop('Sort')],
  },
  {
    name: 'many-reducers',
    title: 'Word count, 20 MB, 100 reducers',
    inputs: [english(20 * MB)],
    properties: { 'mapreduce.job.reduces': 100 },
    programs: [...bothApis(COUNT), hadoop('WordCount')],
  },
  {
    name: 'numeric',
    title: 'Long keys and double values, 5 M records',
    inputs: [{ source: records.payments, lines: 5e6 }],
    programs: [cli('old API', 'bench/jobs/largest-payment.ts'), hadoop('LargestPayment')],
  },
  {
    name: 'custom-key',
    title: 'Word pairs as a custom key, 25 MB',
    inputs: [english(25 * MB)],
    programs: [cli('new API', 'bench/jobs/word-pairs.ts'), hadoop('WordPairs')],
  },
  {
    name: 'join',
    title: 'Join, 200,000 customers to 3 M orders',
    inputs: [
      { source: records.customers, lines: records.CUSTOMERS },
      { source: records.orders, lines: 3e6 },
    ],
    agreement: 'lines',
    programs: [cli('new API', 'bench/jobs/join.ts'), hadoop('Join')],
  },
  {
    name: 'map-only',
    title: 'Map-only log parsing, 500 MB',
    inputs: [{ source: records.accessLog, bytes: 500 * MB }],
    agreement: 'lines',
    programs: [cli('new API', 'bench/jobs/parse-log.ts'), hadoop('ParseLog')],
  },
  {
    name: 'async',
    title: 'Word count with async callbacks, 50 MB',
    inputs: [english(50 * MB)],
    programs: [cli('new API', 'bench/jobs/async-count.ts'), hadoop('WordCount')],
  },
  {
    name: 'loop',
    title: 'A loop of 20 jobs on 2,000 records',
    inputs: [{ source: records.graph, lines: records.NODES }],
    programs: [cli('new API', LOOP), library('new API', LOOP), hadoop('SpreadLabels', SMALL_BUFFER)],
  },
];

const formats: Case[] = [...recordFormats, ...textFormats, ...libraryFormats];

const tools: Case[] = [
  {
    name: 'ported',
    title: 'Word count, 240 MB, in TypeScript and ported from Java',
    inputs: [english(240 * MB)],
    programs: [
      cli('written in TypeScript', COUNT[0]),
      ported('ported, with split', 'test/fixtures/recorded/java/NewWordCount.java'),
      ported('ported, with StringTokenizer', 'bench/jobs/TokenizerCount.java'),
    ],
  },
  {
    name: 'migrate',
    title: 'Migrating a project of 200 files',
    inputs: [],
    programs: [
      migration(200, [
        COUNT[1],
        ...SECONDARY_SORT,
        ...['chain', 'largest-payment'].map((job) => `bench/jobs/${job}.ts`),
      ]),
    ],
  },
];

const parity = core.map(
  (row): Case => ({ ...row, name: `parity-${row.name}`, programs: row.programs.slice(0, 2), rounds: 9 }),
);

const trace = core.map(
  ({ programs: [program], ...row }): Case => ({
    ...row,
    name: `trace-${row.name}`,
    programs: [program, traced(program)],
  }),
);

const growth = [...core, ...formats].map(({ programs: [program], ...row }): Case => {
  const tenfold: Program = { ...program, label: `${program.label}, 10x the input`, copies: 10, agreement: 'unchecked' };
  return { ...row, name: `growth-${row.name}`, programs: [program, tenfold] };
});

/** Every case, by group. */
export const groups: Record<string, Case[]> = {
  core,
  small,
  wide,
  formats,
  java: javaJobs,
  'java-unseen': unseenJavaJobs,
  tools,
  parity,
  trace,
  growth,
};
