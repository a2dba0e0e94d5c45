/** Measures `dualmr port`: how many drivers port, and what blocks the most of the others. */
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { run } from '../../src/jvm/process.js';
import type { Driver } from '../../src/port/verdicts.js';
import { CLI, sourcesOf, type Tree } from './trees.js';

export interface PortingOptions {
  /** Libraries for every tree: paths or Maven coordinates. */
  sources: readonly string[];
  /** Modules to leave out, by a part of their path. */
  skip: readonly string[];
  /** How many blockers to list for each tree. */
  top: number;
}

/** A tree's tests are left out if it has Maven's layout. */
function sourceRoots(folder: string, skip: readonly string[]): string[] {
  const roots = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /(^|\/)src\/main\/java$/.test(name),
  );
  if (roots.length === 0) return [folder];
  return roots.filter((root) => !skip.some((part) => root.includes(part))).map((root) => join(folder, root));
}

async function driversIn({ folder, libraries }: Tree, options: PortingOptions): Promise<Driver[]> {
  const args = [CLI, 'port', ...sourceRoots(folder, options.skip), '--check', '--json'];
  for (const library of [...libraries, ...options.sources]) args.push('--sources', await sourcesOf(library));
  const { stdout, stderr } = await run(process.execPath, args, { allowFailure: true });
  if (stdout === '') throw new Error(stderr);
  return JSON.parse(stdout).drivers;
}

/** Each blocker with the number of drivers that it holds up, and one place where it stands. */
function ranking(drivers: readonly Driver[]): string[] {
  const causes = new Map<string, { place: string; blocked: Set<Driver> }>();
  for (const driver of drivers) {
    for (const { message, file, line } of driver.blockers) {
      const cause = causes.get(message) ?? { place: `${basename(file)}:${line}`, blocked: new Set() };
      causes.set(message, cause);
      cause.blocked.add(driver);
    }
  }
  return [...causes]
    .sort(([, a], [, b]) => b.blocked.size - a.blocked.size)
    .map(([message, { place, blocked }]) => `${String(blocked.size).padStart(4)} ${place}: ${message}`);
}

/** Prints each tree's largest blockers, and then a row for each. */
export async function measurePorting(trees: readonly Tree[], options: PortingOptions): Promise<void> {
  const rows: Record<string, { drivers: number; port: number; 'of which may differ': number; seconds: number }> = {};
  for (const tree of trees) {
    const started = performance.now();
    const drivers = await driversIn(tree, options);
    const ported = drivers.filter(({ status }) => status === 'ports');
    console.log([tree.title, ...ranking(drivers).slice(0, options.top)].join('\n'));
    rows[tree.title] = {
      drivers: drivers.length,
      port: ported.length,
      'of which may differ': ported.filter(({ differences }) => differences.length > 0).length,
      seconds: Math.round((performance.now() - started) / 1000),
    };
  }
  console.table(rows);
  const total = (column: 'drivers' | 'port'): number => Object.values(rows).reduce((sum, row) => sum + row[column], 0);
  console.log(`${total('port')} of ${total('drivers')} drivers port.`);
}
