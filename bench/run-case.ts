import { mkdtempSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { withScratch } from '../scripts/hadoop/index.js';
import { cachedData } from './data/data-set.js';
import { type Agreement, digest } from './digest.js';
import { type Cost, measure } from './measure.js';
import type { Case, Program } from './program.js';
import { costCells, type Outcome } from './report.js';

/** What the command line chooses for every case. */
export interface Choices {
  /** The engines to run beside dualmr. */
  peers: string[];
  /** Of dualmr's programs, run only those whose label matches. */
  only?: RegExp;
  /** The factor on every input's size. */
  scale: number;
  /** How often to run each program. */
  rounds?: number;
  /** Tasks to run at once. */
  slots?: number;
}

/** Runs a case's programs in turn, round after round, and checks every output against the first. */
export async function runCase(row: Case, choices: Choices): Promise<Outcome> {
  const programs = row.programs.filter(({ engine, label }) =>
    engine === 'dualmr' ? (choices.only?.test(label) ?? true) : choices.peers.includes(engine),
  );
  if (!programs.some(({ engine }) => engine === 'dualmr')) throw new Error('--only matches none of its programs');
  const check = agreementCheck(programs, row.agreement ?? 'parts');
  const runs = new Map<Program, Cost[]>();
  const inputs = await Promise.all(row.inputs.map((data) => cachedData(data, choices.scale)));

  const properties = { 'mapreduce.job.reduces': 2, ...row.properties };
  for (let round = 1; round <= (choices.rounds ?? row.rounds ?? 3); round++) {
    for (const program of programs) {
      await withScratch(async (scratch) => {
        const output = join(scratch, 'output');
        const folders = inputs.map((folder) => (program.copies ? repeated(folder, program.copies, scratch) : folder));
        const command = await program.command({ inputs: folders, output, scratch, properties, slots: choices.slots });
        const cost = await measure(command, scratch);
        console.error(`${row.name}, round ${round}, ${program.label}: ${costCells(cost).join(', ')}`);
        await check(program, output);
        await program.verify?.(output);
        runs.set(program, [...(runs.get(program) ?? []), cost]);
      });
    }
  }
  return { title: row.title, programs: [...runs].map(([program, costs]) => ({ ...program, ...medians(costs) })) };
}

/** A folder with several links to each file of another. Generating that much would take longer than the runs. */
function repeated(folder: string, copies: number, scratch: string): string {
  const links = mkdtempSync(join(scratch, 'input-'));
  for (const name of readdirSync(folder)) {
    for (let copy = 0; copy < copies; copy++) symlinkSync(join(folder, name), join(links, `${copy}-${name}`));
  }
  return links;
}

/** Remembers the first output, in each sense that a program needs, and throws at a later one that differs. */
function agreementCheck(programs: Program[], usual: Agreement): (program: Program, output: string) => Promise<void> {
  const senses = new Set(programs.map(({ agreement = usual }) => agreement).filter((sense) => sense !== 'unchecked'));
  const expected = new Map<Agreement, string>();
  let first: string | undefined;
  return async ({ label, agreement = usual }, output) => {
    if (agreement === 'unchecked') return;
    if (first === undefined) {
      first = label;
      for (const sense of senses) expected.set(sense, await digest(output, sense));
      return;
    }
    const actual = await digest(output, agreement);
    if (actual !== expected.get(agreement)) {
      throw new Error(`outputs differ: ${first} wrote ${expected.get(agreement)}; ${label} wrote ${actual}`);
    }
  };
}

function medians(costs: Cost[]): Cost {
  const median = (field: keyof Cost): number => {
    const sorted = costs.map((cost) => cost[field]).sort((a, b) => a - b);
    return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  };
  return { wall: median('wall'), cpu: median('cpu'), memory: median('memory') };
}
