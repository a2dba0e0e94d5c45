import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { bindingsClasspath, listOutput, run, withScratch } from '../scripts/hadoop/index.js';
import type { DataSet } from './data/data-set.js';
import { timedOrders } from './data/records.js';
import { jobPair, threeWays } from './dualmr.js';
import { type Extras, hadoop } from './peers.js';
import type { Case } from './program.js';

const BINDINGS: Extras = { sources: ['bench/peers/records'], classpath: bindingsClasspath };
const PEER = hadoop('Orders', {}, BINDINGS);

const text = (millions: number): DataSet => ({ source: timedOrders, lines: millions * 1e6 });

/** The orders as the Java binding writes them, in a file for each of two tasks. */
function written(format: 'avro' | 'parquet', millions: number): DataSet {
  const convert = (input: string, folder: string): Promise<void> =>
    withScratch(async (scratch) => {
      const [output, properties] = [join(scratch, 'output'), { 'orders.job': `${format}-write` }];
      const [program, ...args] = (await PEER.command({ inputs: [input], output, scratch, properties, slots: 2 })).argv;
      await run(program, args);
      for (const name of listOutput(output).filter((file) => file.startsWith('part-')))
        copyFileSync(join(output, name), join(folder, name));
    });
  return { ...text(millions), conversion: { name: format, convert } };
}

function orderCase(name: string, title: string, input: DataSet): Case {
  return {
    name,
    title: `${title}, ${(input.lines as number) / 1e6} M records`,
    inputs: [input],
    properties: { 'orders.job': name },
    agreement: name.endsWith('write') ? 'lines' : 'parts',
    programs: [...threeWays(jobPair('orders')), PEER],
  };
}

/** Avro and Parquet, beside their Java bindings. */
export const recordFormats: Case[] = [
  orderCase('avro-write', 'Text to Avro, map-only', text(6)),
  orderCase('avro-read', 'Sums over Avro', written('avro', 6)),
  orderCase('avro-sort', 'Sort by an Avro key', written('avro', 1)),
  orderCase('parquet-write', 'Text to Parquet, map-only', text(2)),
  orderCase('parquet-read', 'Sums over Parquet, all columns read', written('parquet', 6)),
];
