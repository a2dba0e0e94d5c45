import { type Command, Option } from 'commander';
import { LANGUAGES, type Language, languageOf } from '../../migrate/language.js';
import type { Migration } from '../../migrate/migration.js';
import { plural } from '../../util/plural.js';

interface Options {
  out?: string;
  write?: boolean;
  check?: boolean;
  only?: string[];
  keepFileNames?: boolean;
  language?: Language;
  encoding?: string;
  classpath?: string[];
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description(
      'Rewrites Java, TypeScript and JavaScript jobs from the old API (mapred) to the new (mapreduce), keeping their behaviour. ' +
        'It prints a diff unless told where to write. What it cannot migrate stays working on the old API, and it then exits 1.',
    )
    .argument('<paths...>', 'folders, or files with all that they import')
    .addOption(new Option('--out <folder>', 'write a migrated copy of the whole tree').conflicts(['write', 'check']))
    .addOption(new Option('--write', 'edit the files in place').conflicts('check'))
    .option('--check', 'write nothing, and exit 1 if anything is still on the old API')
    .option('--only <class>', 'migrate just this class (repeatable)', (name, names: string[] = []) => [...names, name])
    .option('--keep-file-names', 'keep names such as part-00000, for output that other systems read')
    .addOption(new Option('--language <name>', 'which to migrate, in a folder with jobs in both').choices(LANGUAGES))
    .option('--encoding <name>', 'the encoding of Java files (default: utf-8)')
    .option(
      '--classpath <path>',
      'the libraries of a Java project; with a JDK, the result is compiled first',
      (path, paths: string[] = []) => [...paths, path],
    )
    .option('--json', 'print the report as JSON')
    .addHelpText(
      'after',
      '\nExample:\n  dualmr migrate src --out migrated\n  dualmr compare src/job.ts migrated/job.ts -- input {output}',
    )
    .action(migrate);
}

/** Each language's parser takes a while to load, which the other and --help need not wait for. */
async function plan(paths: string[], options: Options): Promise<Migration> {
  if ((options.language ?? languageOf(paths)) === 'java')
    return (await import('../../migrate/java/index.js')).planMigration(paths, options);
  if (options.encoding || options.classpath)
    throw new Error('--encoding and --classpath are for Java. To migrate the Java here, add --language java.');
  return (await import('../../migrate/typescript/index.js')).planMigration(paths, options);
}

async function migrate(paths: string[], options: Options): Promise<void> {
  const { out, write, check, json } = options;
  const { diffOf, jsonReport, textReport } = await import('../../migrate/report.js');
  const { checkFree, writeCopy, writeInPlace } = await import('../../migrate/write.js');

  if (out) checkFree(out);
  const migration = await plan(paths, options);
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
  } else {
    const pending = check ? changed.filter(({ before }) => before !== undefined) : [];
    process.stdout.write(
      textReport(migration) + pending.map(({ path }) => `${path}: uses the old API\n`).join('') + summary,
    );
  }
  if (left > 0 || (check && changed.length > 0)) process.exitCode = 1;
}
