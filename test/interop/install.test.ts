// Installs the package into an empty project, as users do. It needs the npm registry.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { defines, readOutput, run } from '../../scripts/hadoop/index.js';
import { folderWith } from '../core/support/files.js';
import { recorded, recordedRuns, sourceOf } from './core-jobs.js';

const RUNS = ['old-count', 'new-count', 'mixed-2-reducers', 'sort-4-reducers', 'secondary-sort'];

const WRONG_VALUE = `
import { DoubleWritable, IntWritable, Text, VIntWritable } from 'dualmr';
import type { OutputCollector } from 'dualmr/mapred';
import type { Context } from 'dualmr/mapreduce';

export function emit(context: Context<Text, IntWritable>, output: OutputCollector<Text, IntWritable>): void {
  context.write(new Text('a'), new IntWritable(1));
  // @ts-expect-error Writables are nominally typed.
  context.write(new Text('a'), new DoubleWritable(1));
  // @ts-expect-error On both APIs.
  output.collect(new Text('a'), new VIntWritable(1));
}`;

const SOURCES = {
  async 'npm pack'(folder) {
    // Packing builds, which must not disturb the other tests' dist.
    const copy = join(folder, 'copy');
    const { files, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
    for (const name of files) cpSync(name, join(copy, name), { recursive: true });
    writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, files, scripts: {} }));
    const { stdout } = await run('npm', ['pack', '--silent'], { cwd: copy });
    const archive = join(copy, stdout.trim());
    await run('npx', ['publint', '--strict', archive]);
    await run('npx', ['attw', '--profile', 'esm-only', archive]);
    return archive;
  },
  'a git URL': () => `git+${pathToFileURL(resolve('.'))}`,
};

test.each(Object.keys(SOURCES))(
  "installed from %s, the jobs type-check strictly and write Hadoop's bytes",
  async (source) => {
    const folder = folderWith({
      'project/package.json': '{ "type": "module" }',
      'project/wrong-value.ts': WRONG_VALUE,
    });
    const project = join(folder, 'project');
    await run('npm', ['install', '--prefer-offline', '--no-audit', await SOURCES[source](folder)], { cwd: project });
    for (const jobs of ['test/jobs', 'examples/word-count']) cpSync(jobs, join(project, jobs), { recursive: true });
    const compilerOptions = {
      strict: true,
      noImplicitOverride: true,
      noEmit: true,
      module: 'nodenext',
      target: 'es2022',
      types: [],
    };
    writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
    await run('npx', ['tsc', '-p', project]);

    mkdirSync(join(project, 'out'));
    for (const name of RUNS) {
      const { job, input, properties } = recordedRuns[name];
      await run(
        join(project, 'node_modules/.bin/dualmr'),
        ['run', ...defines(properties), sourceOf(job), input, `out/${name}`],
        { cwd: project },
      );
      expect(readOutput(join(project, 'out', name))).toEqual(readOutput(join(recorded, 'expected', name)));
    }
  },
);
