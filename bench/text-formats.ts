import type { DataSet } from './data/data-set.js';
import { ENGLISH, prose } from './data/prose.js';
import * as records from './data/records.js';
import { COUNT, jobPair, SORT, threeWays } from './dualmr.js';
import { type Extras, hadoop } from './peers.js';
import type { Case } from './program.js';

const MB = 1e6;
const ZSTANDARD: Extras = {
  sources: ['test/formats/fixtures/java/zstandard'],
  jars: ['io.airlift:aircompressor:0.27'],
};
const UNIVOCITY: Extras = { sources: ['bench/peers/csv'], jars: ['com.univocity:univocity-parsers:2.9.1'] };

function sortThrough(packer: DataSet['packer'], codec: string, megabytes: number, extras?: Extras): Case {
  return {
    name: `${packer}-sort`,
    title: `Sort, ${megabytes} MB from ${packer} to ${packer}`,
    inputs: [{ source: records.table(88), bytes: megabytes * MB, fileBytes: (megabytes / 4) * MB, packer }],
    properties: {
      'mapreduce.output.fileoutputformat.compress': true,
      'mapreduce.output.fileoutputformat.compress.codec': `org.apache.hadoop.io.compress.${codec}`,
    },
    programs: [...threeWays(SORT), hadoop('Sort', {}, extras)],
  };
}

/** CSV, and text in the codecs that need a program to make. */
export const textFormats: Case[] = [
  {
    name: 'csv',
    title: 'Sums over CSV, 200 MB',
    inputs: [{ source: records.sales, bytes: 200 * MB }],
    programs: [...threeWays(jobPair('csv-totals')), hadoop('CsvTotals', {}, UNIVOCITY)],
  },
  sortThrough('zstd', 'ZStandardCodec', 200, ZSTANDARD),
  sortThrough('bzip2', 'BZip2Codec', 30),
  {
    name: 'bzip2-count',
    title: 'Word count, 40 MB in bzip2',
    inputs: [{ source: prose(ENGLISH), bytes: 40 * MB, fileBytes: 20 * MB, packer: 'bzip2' }],
    programs: [...threeWays(COUNT), hadoop('WordCount')],
  },
];
