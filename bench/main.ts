import { availableParallelism, cpus } from 'node:os';
import { InvalidArgumentError, Option, program } from 'commander';
import { groups } from './cases.js';
import { meanSpeedUp, type Outcome, report } from './report.js';
import { type Choices, runCase } from './run-case.js';

const PEERS = ['hadoop', 'spark', 'duckdb', 'floor'];
const catalogue = Object.entries(groups).map(([group, cases]) => [
  `\n${group}:`,
  ...cases.map(({ name, title }) => `  ${name.padEnd(20)}${title}`),
]);

program
  .name('npm run bench --')
  .description(
    'Times dualmr beside tuned Hadoop, Spark and DuckDB, checks that outputs agree, and prints Markdown tables.',
  )
  .argument('[cases...]', 'cases or groups to run, or "all"', ['core', 'small'])
  .addOption(new Option('--peers <peer...>', 'what to run beside dualmr').choices([...PEERS, 'none']).default(PEERS))
  .option('--only <regexp>', "run only dualmr's programs with a matching label", (text) => new RegExp(text))
  .option('--rounds <n>', 'runs of each program; the median is shown (default: 3, or 9 for parity)', whole)
  .option('--scale <factor>', 'multiply the size of every input', positive, 1)
  .option('--slots <n>', 'tasks at once, on every engine (default: one for each core)', whole)
  .addHelpText('after', catalogue.flat().join('\n'))
  .addHelpText('after', "\nExample:\n  npm run bench -- count sort --peers hadoop --only 'new API$' --rounds 1")
  .action(bench);

await program.parseAsync();

async function bench(names: string[], choices: Choices): Promise<void> {
  const known = ['all', ...Object.entries(groups).flatMap(([group, cases]) => [group, ...cases.map((c) => c.name)])];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) program.error(`error: no case or group is named '${unknown}'; see --help`);
  if (process.platform !== 'linux') program.error('error: CPU time and memory are read from /proc, which needs Linux');

  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`;
  console.log(`${machine}; scale ${choices.scale}; task slots: ${choices.slots ?? 'default'}.`);
  for (const [group, cases] of Object.entries(groups)) {
    const outcomes: Outcome[] = [];
    for (const row of cases.filter((c) => names.some((name) => ['all', group, c.name].includes(name)))) {
      try {
        outcomes.push(await runCase(row, choices));
      } catch (error) {
        console.error(`${row.name} FAILED: ${(error as Error).message}`);
        process.exitCode = 1;
      }
    }
    if (outcomes.length > 0) console.log(`\n### ${group}\n\n${report(outcomes)}`);
    const mean = meanSpeedUp(outcomes);
    if (mean) console.log(`\nGeometric mean of the speed-ups on Hadoop, by each job's slowest row: **${mean}**.`);
  }
}

function positive(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError('Give a number above 0.');
  return Number(text);
}

function whole(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return positive(text);
}
