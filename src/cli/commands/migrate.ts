import { type Command, Option } from 'commander';
import { plural } from '../../util/plural.js';

interface Options {
  out?: string;
  write?: boolean;
  check?: boolean;
  only?: string[];
  keepFileNames?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description(
      'Rewrites TypeScript and JavaScript jobs from dualmr/mapred to dualmr/mapreduce, keeping their behaviour. ' +
        'It prints a diff unless told where to write. What it cannot migrate stays working on the old API, and it then exits 1.',
    )
    .argument('<paths...>', 'folders, or files with all that they import')
    .addOption(new Option('--out <folder>', 'write a migrated copy of the whole tree').conflicts(['write', 'check']))
    .addOption(new Option('--write', 'edit the files in place').conflicts('check'))
    .option('--check', 'write nothing, and exit 1 if anything is still on the old API')
    .option('--only <class>', 'migrate just this class (repeatable)', (name, names: string[] = []) => [...names, name])
    .option('--keep-file-names', 'keep names such as part-00000, for output that other systems read')
    .option('--json', 'print the report as JSON')
    .addHelpText(
      'after',
      '\nExample:\n  dualmr migrate src --out migrated\n  dualmr compare src/job.ts migrated/job.ts -- input {output}',
    )
    .action(migrate);
}

async function migrate(paths: string[], { out, write, check, only, keepFileNames, json }: Options): Promise<void> {
  // The compiler takes half a second to load, which --help need not wait for.
  const { planMigration } = await import('../../migrate/typescript/index.js');
  const { diffOf, jsonReport, textReport } = await import('../../migrate/report.js');
  const { checkFree, writeCopy, writeInPlace } = await import('../../migrate/write.js');

  if (out) checkFree(out);
  const migration = planMigration(paths, { only, keepFileNames });
  const { changed, findings } = migration;
  if (out) writeCopy(migration, out);
  if (write) writeInPlace(migration);

  const printsDiff = !out && !write && !check;
  const left = findings.filter(({ kind }) => kind === 'left').length;
  const files = plural(changed.length, 'file');
  const outcome = out
    ? `Migrated ${files} into ${out}.`
    : write
      ? `Migrated ${files}.`
      : `${files} would change. Use --write or --out to make the changes.`;
  const summary = `${changed.length > 0 ? outcome : left > 0 ? 'Nothing was migrated.' : 'Nothing to migrate.'}${left > 0 ? ` ${left} left on the old API.` : ''}\n`;
  if (json) process.stdout.write(jsonReport(migration));
  else if (printsDiff) {
    process.stdout.write(changed.map(diffOf).join(''));
    process.stderr.write(`\n${textReport(migration)}${summary}`);
  } else
    process.stdout.write(
      (check ? changed.map(({ path }) => `${path}: uses the old API\n`).join('') : '') +
        textReport(migration) +
        summary,
    );
  if (left > 0 || (check && changed.length > 0)) process.exitCode = 1;
}
