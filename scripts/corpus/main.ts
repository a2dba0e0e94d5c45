/** Measures `dualmr migrate` on public Java, or with `--port`, `dualmr port`. */
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { withScratch } from '../../src/jvm/process.js';
import { measureMigration } from './migration.js';
import { measurePorting } from './porting.js';
import { ARTIFACT_NAMES, artifactTree, type Tree } from './trees.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    artifacts: { type: 'string', default: ARTIFACT_NAMES.join() },
    classpath: { type: 'string', multiple: true, default: [] },
    port: { type: 'boolean' },
    sources: { type: 'string', multiple: true, default: [] },
    skip: { type: 'string', multiple: true, default: [] },
    top: { type: 'string', default: '10' },
  },
});

await withScratch(async (scratch) => {
  const trees: Tree[] = [];
  for (const name of values.artifacts.split(',').filter(Boolean)) trees.push(await artifactTree(name, scratch));
  for (const folder of positionals) trees.push({ title: folder, folder: resolve(folder), libraries: [] });
  if (values.port) await measurePorting(trees, { ...values, top: Number(values.top) });
  else if (!(await measureMigration(trees, values.classpath))) process.exitCode = 1;
});
