import { type Command, Option } from 'commander';
import { Configuration, GenericOptionsParser } from '../conf/index.js';
import { messageOf } from '../java-base/errors.js';
import { addJavaOptions } from './java-options.js';

type SettingOption = [flags: string, description: string, toGeneric: (value: string) => string[]];

const READING: SettingOption[] = [
  ['-D <name=value>', 'set a property', (assignment) => ['-D', assignment]],
  ['--conf <file>', 'take properties from an XML file (also -conf)', (file) => ['-conf', file]],
  ['--fs <uri>', 'the default file system (also -fs)', (uri) => ['-fs', uri]],
];

const RUNNING: SettingOption[] = [
  [
    '--files <list>',
    'put files beside each task, each as path or path#alias (also -files)',
    (list) => ['-files', list],
  ],
  ['--archives <list>', 'unpack archives beside each task (also -archives)', (list) => ['-archives', list]],
  [
    '--engine <name>',
    'where tasks run: process (the default), thread or spark',
    (name) => ['-D', `dualmr.engine=${name}`],
  ],
  ['--master <url>', 'the Spark master, with --engine spark', (url) => ['-D', `spark.master=${url}`]],
  ['--quiet', 'show no progress or counters', () => ['-D', 'dualmr.quiet=true']],
];

/** Gives a command that reads files, but runs no job, its options. */
export function addReadingOptions(command: Command): void {
  addSettingOptions(command, READING);
}

/** Gives a command that runs jobs its options. */
export function addJobOptions(command: Command): void {
  addSettingOptions(command, [...READING, ...RUNNING]);
}

/** Gives a command that runs no module of the user's a way to find their classes. */
export function addModuleOption(command: Command): void {
  command
    .option(
      '--job <file>',
      'a module or Java file with the Writables, codecs and file systems of your own that are needed',
    )
    .hook('preAction', async () => {
      const { job, ...java } = command.opts();
      if (job) await (await import('./job-file.js')).loadJobFile(job, java, 'classes');
    });
  addJavaOptions(command);
}

/** Every Configuration of the program takes these options in. They apply in the order given, before the action. */
function addSettingOptions(command: Command, options: SettingOption[]): void {
  const generic: string[] = [];
  for (const [flags, description, toGeneric] of options) {
    const option = new Option(flags, description);
    command.addOption(option).on(`option:${option.name()}`, (value) => generic.push(...toGeneric(value)));
  }

  // Commander has no long options with one dash, which is how Hadoop spells them.
  const parseOptions = command.parseOptions.bind(command);
  command.parseOptions = (args) => parseOptions(doubleDashes(command, args));

  command.hook('preAction', () => {
    try {
      Configuration.programSettings = settingsOf(generic);
    } catch (error) {
      command.error(`error: ${messageOf(error)}`);
    }
  });
}

/** Respells `-conf` as `--conf`, but only among the leading options when the rest belongs to the job. */
function doubleDashes(command: Command, args: string[]): string[] {
  const result = [...args];
  for (let i = 0; i < result.length && result[i].startsWith('-') && result[i] !== '--'; i++) {
    const option = command.options.find(({ long, short }) => [long, long?.slice(1), short].includes(result[i]));
    if (option?.long) result[i] = option.long;
    if (option?.required) i++;
  }
  return result;
}

function settingsOf(generic: string[]): typeof Configuration.programSettings {
  const conf = new Configuration();
  const before = new Map(conf.store.settings);
  new GenericOptionsParser(conf, generic);
  return [...conf.store.settings].filter(([name, setting]) => before.get(name) !== setting);
}
