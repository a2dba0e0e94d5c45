/** Measures `dualmr migrate`: how many drivers migrate, and whether they still compile. It needs a JDK. */

import { readdirSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { pinnedHadoop } from '../../src/jvm/hadoop.js';
import { compile } from '../../src/jvm/javac.js';
import { run, withScratch } from '../../src/jvm/process.js';
import type { JobVerdict } from '../../src/migrate/migration.js';
import { CLI, type Tree } from './trees.js';

interface Report {
  jobs: JobVerdict[];
  files: unknown[];
}

interface Row {
  drivers: number;
  migrated: number;
  'new errors': number;
  'errors before': number;
  'changed again': number;
  seconds: number;
}

async function migrate(folder: string, ...options: string[]): Promise<Report> {
  const args = [CLI, 'migrate', folder, '--language', 'java', '--json', ...options];
  const { stdout, stderr } = await run(process.execPath, args, { allowFailure: true });
  if (stdout === '') throw new Error(stderr);
  return JSON.parse(stdout);
}

/** Each of javac's errors as its file and heading, which stay the same when lines move. */
async function errorsIn(folder: string, classpath: string[], into: string): Promise<string[]> {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.java'));
  const errors = await compile(
    files.map((name) => join(folder, name)),
    { classpath, into, isThorough: true },
  );
  return errors.map(({ file, message }) => `${relative(folder, file)}: ${message.split('\n')[0]}`);
}

/** A driver is a file that submits an old-API job. It has migrated if all its jobs have. */
function measure(name: string, folder: string, classpath: string[]): Promise<Row> {
  return withScratch(async (scratch) => {
    const [result, started] = [join(scratch, 'migrated'), performance.now()];
    const { jobs } = await migrate(folder, '--out', result);
    const seconds = Math.round((performance.now() - started) / 100) / 10;
    const left = jobs.filter(({ status }) => status === 'left');
    for (const { file, line, reasons } of left) console.log(`${name}: ${basename(file)}:${line}: ${reasons[0]}`);
    const before = await errorsIn(folder, classpath, join(scratch, 'before'));
    const unmatched = [...before];
    const added = (await errorsIn(result, classpath, join(scratch, 'after'))).filter(
      (error) => !unmatched.includes(error) || unmatched.splice(unmatched.indexOf(error), 1).length === 0,
    );
    for (const error of added) console.log(`${name}: new error: ${error}`);
    const count = (some: JobVerdict[]): number => new Set(some.map(({ file }) => file)).size;
    return {
      drivers: count(jobs),
      migrated: count(jobs) - count(left),
      'new errors': added.length,
      'errors before': before.length,
      'changed again': (await migrate(result)).files.length,
      seconds,
    };
  });
}

/** Prints a row for each tree. Returns whether no migrated code has a new error or changes again. */
export async function measureMigration(trees: readonly Tree[], libraries: readonly string[]): Promise<boolean> {
  const classpath = [...(await pinnedHadoop()), ...libraries];
  const rows: Record<string, Row> = {};
  for (const { title, folder } of trees) rows[title] = await measure(title, folder, classpath);
  console.table(rows);
  const total = (column: keyof Row): number => Object.values(rows).reduce((sum, row) => sum + row[column], 0);
  console.log(
    `${total('migrated')} of ${total('drivers')} drivers migrated (${Math.round((100 * total('migrated')) / total('drivers'))}%).`,
  );
  return total('new errors') + total('changed again') === 0;
}
