import { cp, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { listOutput, run } from '../scripts/hadoop/index.js';
import { cli, DUALMR } from './dualmr.js';
import type { Program } from './program.js';
import { fromRoot } from './standalone.js';

/** A Java job of one file, as `dualmr port` translates it. Only the run is timed. */
export function ported(label: string, source: string): Program {
  return {
    engine: 'dualmr',
    label,
    async command(setting) {
      const [node, ...args] = DUALMR;
      const folder = join(setting.scratch, 'ported');
      await run(node, [...args, 'port', fromRoot(source), '--out', folder]);
      return cli(label, join(folder, `${basename(source, '.java')}.ts`)).command(setting);
    },
  };
}

/** `dualmr migrate` on a project of `size` files, made of copies of some old-API jobs in a folder each. */
export function migration(size: number, jobs: string[]): Program {
  return {
    engine: 'dualmr',
    label: 'migrate',
    agreement: 'unchecked',
    async command({ scratch, output }) {
      const project = join(scratch, 'project');
      for (let file = 0; file < size; file++) {
        const job = jobs[file % jobs.length];
        await cp(fromRoot(job), join(project, `team-${Math.floor(file / jobs.length)}`, job));
      }
      return { argv: [...DUALMR, 'migrate', project, '--out', output] };
    },
    async verify(output) {
      const files = listOutput(output).filter((name) => name.endsWith('.ts'));
      const sources = await Promise.all(files.map((name) => readFile(join(output, name), 'utf8')));
      const migrated = sources.filter((source) => !source.includes("'dualmr/mapred'")).length;
      if (migrated !== size) throw new Error(`only ${migrated} of ${size} files are free of the old API`);
    },
  };
}
