import { existsSync } from 'node:fs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { compareJobs, compareWithFolder } from '../../compare/index.js';
import { isJava, javaSide } from '../../compare/java-side.js';
import { OUTPUT } from '../../compare/results.js';
import { shake } from '../../compare/shake.js';
import { type Side, scriptSide } from '../../compare/sides.js';
import { asJson, asText, type Verdict, verdictOf } from '../../compare/verdict.js';
import { Workspace } from '../../compare/workspace.js';
import { Configuration } from '../../conf/index.js';
import { messageOf } from '../../java-base/errors.js';
import { addJobOptions } from '../job-options.js';

interface Options {
  against?: string;
  shake?: boolean;
  unordered?: boolean;
  tolerance?: number;
  timeout?: number;
  json?: boolean;
  main?: string[];
  classpath?: string[];
}

/** What a timer can count. */
const MAX_SECONDS = 2_000_000;

const EXAMPLES = `
Examples:
  dualmr compare job.ts migrated/job.ts -- input {output}
  dualmr compare project migrated --main com.example.Driver -- input {output}
  dualmr compare job.ts --against hadoop-output -- input {output}
  dualmr compare job.jar --shake -- input {output}`;

function parseTolerance(text: string): number {
  if (text.trim() && Number(text) >= 0 && Number(text) < 1) return Number(text);
  throw new InvalidArgumentError('Give a fraction from 0 to below 1, such as 1e-9.');
}

function parseSeconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= MAX_SECONDS) return Number(text);
  throw new InvalidArgumentError(`Give a number of seconds, above 0 and up to ${MAX_SECONDS}.`);
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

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
        'output and user counters. It exits 0 only if both succeed, write something and agree. ' +
        'Java runs on real Hadoop’s local runner.',
    )
    .usage('[options] <old> [new] -- <args...>')
    .argument(
      '<jobs...>',
      'two, or one with --against or --shake: a TypeScript, JavaScript or Java file, a jar, or a folder of Java',
    )
    .addOption(
      new Option('--against <folder>', 'compare one job with a folder, such as Hadoop’s output').conflicts('shake'),
    )
    .option('--shake', 'run one job with other splits, value orders and combiner passes')
    .option('--unordered', 'accept the same records in another order')
    .option(
      '--tolerance <gap>',
      'accept fractions that differ by this much of their size, such as 1e-9',
      parseTolerance,
    )
    .option('--main <class>', 'the Java driver, if there are several; give it twice if the sides’ differ', collect)
    .option('--classpath <path>', 'the jars that Java needs, in place of those that a pom.xml names', collect)
    .option('--timeout <seconds>', 'fail a run that takes longer', parseSeconds)
    .option('--json', 'print the verdict, the differences and the counters as JSON')
    .addHelpText('after', EXAMPLES)
    .action(async (paths: string[], options: Options) => {
      const problem = usageProblem(paths, args, options);
      if (problem) command.error(`error: ${problem}`);
      // Exiting, unlike dying of a signal, stops the running side and removes the scratch folder.
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(130));

      const verdict = await compare(paths, args, options).catch((error) => {
        console.error(messageOf(error));
        return options.json ? verdictOf(messageOf(error)) : undefined;
      });
      if (verdict) process.stdout.write(options.json ? asJson(verdict) : asText(verdict));
      if (!verdict?.equal) process.exitCode = 1;
    });
}

function usageProblem(paths: string[], args: string[], { against, shake, main = [] }: Options): string | undefined {
  const isAlone = against !== undefined || shake;
  if (paths.length !== (isAlone ? 1 : 2))
    return `give ${isAlone ? 'one job' : 'two jobs'}, then -- and the arguments of main`;
  if (main.length > paths.filter(isJava).length && paths.every((path) => existsSync(path)))
    return 'give --main no more often than there are Java jobs';
  const texts = [...args, ...Configuration.programSettings.map(([, { value }]) => value)];
  if (!texts.some((text) => text.includes(OUTPUT)))
    return `the arguments after -- must have ${OUTPUT} where the job takes its output folder`;
  return undefined;
}

async function compare(paths: string[], args: string[], options: Options): Promise<Verdict> {
  const workspace = new Workspace();
  const sides: Side[] = [];
  for (const [i, path] of paths.entries()) {
    const main = options.main?.[i] ?? options.main?.[0];
    sides.push(
      isJava(path) ? await javaSide(path, { main, classpath: options.classpath }, workspace) : scriptSide(path),
    );
  }
  const settings = { ...options, args };
  if (options.against !== undefined) return compareWithFolder(sides[0], options.against, settings, workspace);
  return options.shake ? shake(sides[0], settings, workspace) : compareJobs(sides, settings, workspace);
}
