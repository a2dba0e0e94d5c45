import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { filesUnder, isJava } from '../../port/java-files.js';
import { mayHoldTests } from '../../port/junit/candidates.js';
import { javaJob } from '../../port/run/java-job.js';
import { packageFile } from '../../util/package-file.node.js';
import { plural } from '../../util/plural.js';
import { addJavaOptions, type JavaOptions, javaArguments } from '../java-options.js';

/** Defines `dualmr test`. */
export function define(command: Command): void {
  addJavaOptions(command);
  command
    .description('Runs JUnit and MRUnit tests, from their Java or as dualmr port wrote them. Each file gets a process.')
    .argument('<paths...>', 'files, and folders to search for them')
    .addHelpText(
      'after',
      `
Examples:
  dualmr test src/test/java
  dualmr run src/test/java/ParserTest.java readsYear    one test`,
    )
    .action(async (paths: string[], options: JavaOptions) => {
      const missing = paths.find((path) => !existsSync(path));
      if (missing) throw new Error(`${missing} does not exist.`);
      const outcomes: { file: string; passed: boolean }[] = [];
      for (const file of filesUnder(paths, (path) => /\.(java|ts)$/i.test(path) && !path.includes('node_modules'))) {
        if (await holdsTests(file, options)) outcomes.push({ file, passed: passes(file, options) });
      }
      if (outcomes.length === 0) throw new Error(`There are no JUnit tests in ${paths.join(', ')}.`);
      const failed = outcomes.filter(({ passed }) => !passed);
      console.log(`${outcomes.length - failed.length} of ${plural(outcomes.length, 'test file')} passed.`);
      for (const { file } of failed) console.log(`Failed: ${file}`);
      if (failed.length > 0) process.exitCode = 1;
    });
}

/** Java is ported to tell, which its run then finds in the cache. One that cannot be read is left for its run to report. */
async function holdsTests(path: string, options: JavaOptions): Promise<boolean> {
  const text = readFileSync(path, 'utf8');
  if (!isJava(path)) return text.includes('dualmr/testing') && /\bnew \w*Suite</.test(text);
  if (!mayHoldTests({ path, text })) return false;
  return javaJob(path, options).then(
    ({ value: { kind, bundle } }) => kind === 'test' || bundle === undefined,
    () => true,
  );
}

function passes(file: string, options: JavaOptions): boolean {
  const args = [packageFile('dist/cli.js'), 'run', '--quiet', ...javaArguments(options), '--', file];
  const { status, signal } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (signal === 'SIGINT') process.kill(process.pid, signal);
  console.log();
  return status === 0;
}
