import type { DataSet } from './data/data-set.js';
import * as records from './data/records.js';
import { cli, jobPair, library, threeWays } from './dualmr.js';
import { hadoop } from './peers.js';
import type { Case } from './program.js';
import { awkStreaming, streaming } from './streaming.js';

const MB = 1e6;
const MAP_FILE = 'bench/jobs/map-file.ts';

/** Tables of equal size have the same keys in each file. */
const ledger = (linesPerKey: number): DataSet => ({
  source: records.ledger(linesPerKey),
  bytes: 240 * MB,
  fileBytes: 60 * MB,
});

/** MapFiles, map-side joins, and Streaming's XML and typed bytes. */
export const libraryFormats: Case[] = [
  {
    name: 'map-file',
    title: 'MapFiles of 200 MB, then 10,000 lookups',
    inputs: [{ source: records.table(88), bytes: 200 * MB }],
    programs: [cli('new API', MAP_FILE), library('new API', MAP_FILE), hadoop('MapFileIndex')],
  },
  {
    name: 'composite-join',
    title: 'Map-side join, 1.5 M accounts to 6 M entries',
    inputs: [ledger(1), ledger(4)],
    agreement: 'lines',
    programs: [...threeWays(jobPair('composite-join')), hadoop('CompositeJoin')],
  },
  {
    name: 'xml',
    title: 'Streaming count over XML in awk, 80 MB',
    inputs: [{ source: records.xmlOrders, bytes: 80 * MB }],
    programs: awkStreaming('cities.awk', 'sum.awk', '-inputreader', 'StreamXmlRecordReader,begin=<order ,end=</order>'),
  },
  {
    name: 'typed-bytes',
    title: 'Streaming sort in typed bytes, 100 MB',
    inputs: [{ source: records.table(88), bytes: 100 * MB }],
    programs: streaming(
      ...['-io', 'typedbytes', '-inputformat', 'KeyValueTextInputFormat', '-mapper', 'cat', '-reducer', 'cat'],
    ),
  },
];
