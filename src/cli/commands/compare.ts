import { type Command, Option } from 'commander';
import { compareJobs, compareWithFolder } from '../../compare/index.js';
import { OUTPUT } from '../../compare/runs.js';
import { shake } from '../../compare/shake.js';
import { Configuration } from '../../conf/index.js';
import { addJobOptions } from '../job-options.js';

interface Options {
  against?: string;
  shake?: boolean;
  unordered?: boolean;
}

const EXAMPLES = `
Examples:
  dualmr compare job.ts migrated/job.ts -- input {output}
  dualmr compare job.ts --against hadoop-output -- input {output}
  dualmr compare job.ts --shake -- input {output}`;

export function define(command: Command): void {
  addJobOptions(command);
  // Commander would mix the jobs' arguments with the files.
  let args: string[] = [];
  const parseOptions = command.parseOptions.bind(command);
  command.parseOptions = (all) => {
    const end = all.includes('--') ? all.indexOf('--') : all.length;
    args = all.slice(end + 1);
    return parseOptions(all.slice(0, end));
  };
  command
    .description(
      `Runs two jobs with the arguments after --, in which ${OUTPUT} stands for a scratch folder, and compares their ` +
        'output and user counters. It exits 1 if they differ.',
    )
    .usage('[options] <old> [new] -- <args...>')
    .argument('<jobs...>', 'two job files, or one with --against or --shake')
    .option('--unordered', 'accept the same records in another order')
    .addOption(
      new Option('--against <folder>', 'compare one job with a folder, such as Hadoop’s output').conflicts('shake'),
    )
    .option('--shake', 'run one job with other splits, value orders and combiner passes')
    .addHelpText('after', EXAMPLES)
    .action(async (files: string[], { against, shake: shakes, unordered = false }: Options) => {
      const wanted = against || shakes ? 'one job file' : 'two job files';
      if (files.length !== (against || shakes ? 1 : 2))
        command.error(`error: give ${wanted}, then -- and the arguments of main`);
      if (
        ![...args, ...Configuration.programSettings.map(([, { value }]) => value)].some((text) => text.includes(OUTPUT))
      )
        command.error(`error: the arguments after -- must have ${OUTPUT} where the job takes its output folder`);
      // Exiting, unlike dying of a signal, stops the running side and removes the scratch folder.
      for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));

      const [file, other] = files;
      const options = { args, unordered };
      const { passed, report } = await (against
        ? compareWithFolder(file, against, options)
        : shakes
          ? shake(file, options)
          : compareJobs(file, other, options));
      process.stdout.write(report);
      if (!passed) process.exitCode = 1;
    });
}
