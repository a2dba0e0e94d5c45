import { Sources } from '../../java-source/model/sources.js';
import { JavaParser } from '../../java-source/syntax/parser.js';
import type { Migration, MigrationOptions } from '../migration.js';
import { analyse } from './analysis/analysis.js';
import { Program } from './analysis/program.js';
import { settle } from './analysis/staying.js';
import { loadLibrary, loadSupport } from './api/library.js';
import { CompileCheck } from './compile-check.js';
import { readTree } from './files.js';
import { Guards } from './guards.js';
import { namedInJobFiles } from './job-files.js';
import { findObstacles, unchosen, unreadableObstacles } from './obstacles.js';
import { Plan } from './plan.js';
import { printFiles } from './printing.js';
import { applyRules } from './rules/index.js';
import { findingsOf, jobVerdicts } from './verdicts.js';

export interface JavaOptions extends MigrationOptions {
  /** The encoding of files without a byte order mark. */
  encoding?: string;
  /** The project's libraries, Hadoop among them. With these, the result is compiled before it is written. */
  classpath?: readonly string[];
}

/** Works out how Java files and folders move from the old API to the new. */
export async function planMigration(paths: readonly string[], options: JavaOptions): Promise<Migration> {
  const { encoding = 'utf-8', only = [], keepFileNames = false, classpath } = options;
  const [parser, library] = [await JavaParser.load(), loadLibrary()];
  const { root, folders, files } = readTree(paths, encoding, parser);
  const sources = files.map(({ path }) => path);
  const roots = files.flatMap((file) => file.root ?? []);
  const analysis = analyse(new Program(new Sources(roots, library, parser), library, loadSupport(library, parser)));
  const guards = new Guards(analysis, keepFileNames);
  const check = classpath && (await CompileCheck.of(files, classpath));
  const obstacles = [
    ...guards.obstacles,
    ...findObstacles(analysis),
    ...namedInJobFiles(analysis, folders),
    ...unreadableObstacles(analysis, files, encoding),
    ...unchosen(analysis, only),
  ];

  // Leaving one piece changes what the others may do, so this goes on until a round leaves nothing more.
  for (;;) {
    const fates = settle(analysis.pieces, obstacles);
    const plan = new Plan(analysis, guards, fates);
    const changed = printFiles(plan, applyRules(plan, check?.known.length === 0));
    if (plan.obstacles.length === 0 && changed.length > 0) await check?.leaveWhatBreaks(plan, changed);
    if (plan.obstacles.length === 0) {
      const held = new Set([...fates.staying.values()].flatMap((each) => [...each]));
      return {
        root,
        folders,
        sources,
        changed,
        jobs: jobVerdicts(plan, files),
        findings: findingsOf(plan, [...held], files, check?.known[0]),
      };
    }
    if (!plan.obstacles.some(({ node }) => plan.migrates(node))) throw new Error(plan.obstacles[0].cause?.message);
    obstacles.push(...plan.obstacles);
  }
}
