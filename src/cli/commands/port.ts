import { join } from 'node:path';
import type { Command } from 'commander';
import { readJavaFiles, writePortedFiles } from '../../port/files.js';
import type { Problem } from '../../port/problem.js';
import { plural } from '../../util/plural.js';

interface Options {
  out?: string;
  encoding: string;
  force?: boolean;
  list?: boolean;
}

const LABELS: Record<Problem['kind'], string> = {
  syntax: '',
  unported: 'not ported: ',
  differs: 'may differ: ',
  note: 'note: ',
};

/** Defines `dualmr port`. */
export function define(command: Command): void {
  command
    .argument('[paths...]', 'Java files, and folders to search for them; together they are one program')
    .option('-o, --out <dir>', 'the folder for the TypeScript files')
    .option('--encoding <name>', 'the encoding of Java files that have no byte order mark', 'utf-8')
    .option('--force', 'overwrite files in the output folder that differ')
    .option('--list', 'print the JDK and Hadoop members that can be ported, and stop')
    .addHelpText(
      'after',
      `
What cannot be kept as it is in Java is reported with its file and line, and the exit code is then 1.

Example:
  dualmr port src/main/java --out jobs
  dualmr run jobs/WordCount.ts input output`,
    )
    .action(async (paths: string[], { out, encoding, force = false, list }: Options) => {
      if (list) return console.log((await import('../../port/catalogue.js')).catalogue());
      if (paths.length === 0) command.error('error: name the Java files or folders to port');
      if (out === undefined) command.error("error: required option '--out <dir>' not specified");

      const files = readJavaFiles(paths, encoding);
      const { ported, problems } = await (await import('../../port/port.js')).port(files);
      writePortedFiles(ported, out, force);

      for (const { kind, file, line, message } of problems) console.log(`${file}:${line}: ${LABELS[kind]}${message}`);
      const faults = problems.filter(({ kind }) => kind !== 'note').length;
      const remark = faults === 0 ? '' : `, with ${plural(faults, 'problem')}`;
      console.log(`Ported ${ported.length} of ${plural(files.length, 'Java file')} to ${out}${remark}.`);
      for (const { target, isRunnable } of ported)
        if (isRunnable) console.log(`Run it: dualmr run ${join(out, target)}`);
      if (faults > 0) process.exitCode = 1;
    });
}
