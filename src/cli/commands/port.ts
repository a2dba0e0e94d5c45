import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { readJavaFiles, readLibraries, withSourceMaps, writePortedFiles } from '../../port/files.js';
import { sourceRootOf } from '../../port/layout.js';
import type { Port } from '../../port/port.js';
import { report } from '../../port/report.js';
import { hasSiteFiles, resourceFolders, resourcesBeside, resourcesToCopy } from '../../port/resources/folders.js';
import { classNamesInFiles, settingsFilesUnder } from '../../port/resources/named-classes.js';
import { plural } from '../../util/plural.js';
import { repeated } from '../java-options.js';

interface Options {
  out?: string;
  main?: string[];
  sources?: string[];
  module?: string[];
  encoding: string;
  check?: boolean;
  typeCheck: boolean;
  json?: boolean;
  verbose?: boolean;
  sourceMaps?: boolean;
  force?: boolean;
  list?: boolean;
}

/** How many commands to run are suggested. */
const MOST_HINTS = 5;

/** Defines `dualmr port`. */
export function define(command: Command): void {
  command
    .argument('[paths...]', 'Java files, and folders to search for them; together they are one program')
    .option('-o, --out <dir>', 'the folder for the TypeScript files')
    .option('--main <class>', 'port only what this class reaches; may be repeated', repeated)
    .option(
      '--sources <jar or folder>',
      "a library's sources, of which what is reached is ported; may be repeated",
      repeated,
    )
    .option('--module <class=file.ts>', 'a TypeScript class to use for a Java class; may be repeated', repeated)
    .option('--check', 'report, and write nothing')
    .option('--no-type-check', 'do not type-check the TypeScript, which saves a few seconds')
    .option('--json', 'print the report as JSON')
    .option('--verbose', 'print every problem, and how drivers come to their blockers')
    .option('--encoding <name>', 'the encoding of Java files that have no byte order mark', 'utf-8')
    .option('--source-maps', 'write a source map beside each file, which leads to the Java lines')
    .option('--force', 'overwrite files in the output folder that differ')
    .option('--list', 'print the JDK and Hadoop members that can be ported, and stop')
    .addHelpText(
      'after',
      `
What cannot be kept as it is in Java is reported with its file and line, and the exit code is then 1.

Examples:
  dualmr port src/main/java --check
  dualmr port src/main/java --main WordCount --sources guava-23.0-sources.jar --out jobs
  dualmr run jobs/WordCount.ts input output`,
    )
    .action(async (paths: string[], options: Options) => {
      const { out, check, encoding } = options;
      if (options.list) return console.log((await import('../../port/catalogue.js')).catalogue());
      if (paths.length === 0) command.error('error: name the Java files or folders to port');
      if (out === undefined && !check) command.error("error: required option '--out <dir>' not specified");

      const files = readJavaFiles(paths, encoding);
      const sources = readLibraries(options.sources ?? []);
      const modules = options.module ?? [];
      const supplier = modules.length > 0 ? await import('../../port/supplied.node.js') : undefined;
      const supplied = supplier?.suppliedTables(modules, out ?? '.');
      const { port } = await import('../../port/port.js');
      const format = check ? undefined : (await import('../../port/format.js')).format;
      const checker = options.typeCheck ? await import('../../port/type-check.node.js') : undefined;
      const roots = [...new Set(files.map(sourceRootOf))];
      const result = await port(files, {
        resources: hasSiteFiles(roots) ? 'with site files' : 'plain',
        main: options.main?.map((name) => files.find(({ path }) => resolve(path) === resolve(name))?.path ?? name),
        configured: classNamesInFiles(settingsFilesUnder(resourcesBeside(roots))),
        sources,
        supplied,
        format,
        check: checker?.typeChecker(out ?? '.'),
      });
      const folder = check ? undefined : out;
      const usesResources = result.sought.isComputed || result.sought.names.length > 0 || hasSiteFiles(roots);
      const resources = resourcesToCopy(usesResources ? resourceFolders(roots, result.sought) : []);
      result.problems.push(...resources.problems);
      if (folder !== undefined) {
        const code = options.sourceMaps ? withSourceMaps(result.ported, folder) : result.ported;
        writePortedFiles([...code, ...resources.copies], folder, options.force ?? false);
      }

      const { drivers, problems } = result;
      const text = [...report(result, options.verbose ?? false), ...summary(result, files.length, folder)];
      console.log(options.json ? JSON.stringify({ drivers, problems }, null, 2) : text.join('\n'));
      if (problems.some(({ kind }) => kind !== 'note')) process.exitCode = 1;
    });
}

function summary({ ported, problems, drivers }: Port, given: number, folder: string | undefined): string[] {
  const borrowed = ported.filter(({ isLibrary }) => isLibrary).length;
  const files = `${ported.length - borrowed} of ${plural(given, 'Java file')}${borrowed > 0 ? ` and ${borrowed} of libraries` : ''}`;
  const faults = problems.filter(({ kind }) => kind !== 'note').length;
  const remark = faults === 0 ? '' : `, with ${plural(faults, 'problem')}`;
  if (folder === undefined) return [`Checked ${files}${remark}. Nothing was written.`];
  const blocked = new Set(drivers.flatMap(({ status, target }) => (status === 'blocked' ? target : [])));
  const hints = ported
    .filter(({ isRunnable, isTest, target }) => isRunnable && !isTest && !blocked.has(target))
    .filter(({ target }) => drivers.length === 0 || drivers.some((driver) => driver.target === target))
    .map(({ target }) => `Run it: dualmr run ${join(folder, target)}`);
  const tests = ported.some(({ isTest }) => isTest) ? [`Run its tests: dualmr test ${folder}`] : [];
  return [`Ported ${files} to ${folder}${remark}.`, ...hints.slice(0, MOST_HINTS), ...tests];
}
