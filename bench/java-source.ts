import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import {
  compileJava,
  defines,
  hadoopClasspath,
  type Properties,
  run,
  writeSiteFiles,
} from '../scripts/hadoop/index.js';
import { DUALMR, library, propertiesOf } from './dualmr.js';
import type { CommandLine } from './measure.js';
import { hadoopTuning, jvm } from './peers.js';
import type { Program, Setting } from './program.js';
import { fromRoot } from './standalone.js';

const WORD_COUNT = 'bench/jobs/TokenizerCount.java';

/** One Java file under `dualmr run` and on Hadoop. On the `first` run, each side also has to translate it. */
export function fromJavaSource(which: 'first' | 'later', tuning: Properties): Program[] {
  if (which === 'later') return [javaOnDualmr('Java, cached', WORD_COUNT), javaOnHadoop(WORD_COUNT, tuning)];
  const dualmr: Program = {
    engine: 'dualmr',
    label: 'Java, not cached',
    command: async (setting) => dualmrRun(fromRoot(WORD_COUNT), setting),
  };
  const hadoop: Program = {
    engine: 'hadoop',
    label: 'javac and Hadoop',
    async command(setting) {
      const jars = await hadoopClasspath();
      const options = ['-J-XX:TieredStopAtLevel=1', '-proc:none', '-cp', jars.join(delimiter), '-d', setting.scratch];
      const javac = ['javac', ...options, fromRoot(WORD_COUNT)];
      const java = await hadoopRun(WORD_COUNT, jars, setting, tuning);
      const script = `"\${@:1:${javac.length}}" && shift ${javac.length} && exec "$@"`;
      return { argv: ['bash', '-c', script, 'bash', ...javac, ...java] };
    },
  };
  return [dualmr, hadoop];
}

/** A Java file under `dualmr run`, with its translation in the cache. */
export function javaOnDualmr(label: string, file: string): Program {
  return { engine: 'dualmr', label, command: (setting) => laterRun(fromRoot(file), setting) };
}

/** The same for what `dualmr migrate` makes of a Java file. */
export function migratedJava(file: string): Program {
  return {
    engine: 'dualmr',
    label: 'migrated',
    async command(setting) {
      const [node, ...args] = DUALMR;
      const folder = join(setting.scratch, 'migrated');
      await run(node, [...args, 'migrate', fromRoot(file), '--out', folder]);
      return laterRun(join(folder, basename(file)), setting);
    },
  };
}

/** What `dualmr port` makes of a Java file, called by a plain Node program. */
export function portedLibrary(file: string): Program {
  return {
    engine: 'dualmr',
    label: 'ported, library',
    async command(setting) {
      const [node, ...args] = DUALMR;
      const folder = join(setting.scratch, 'ported');
      await run(node, [...args, 'port', fromRoot(file), '--out', folder]);
      return library('ported', join(folder, `${basename(file, '.java')}.ts`)).command(setting);
    },
  };
}

/** A Java file's class on tuned Hadoop, compiled beforehand. */
export function javaOnHadoop(file: string, tuning: Properties = {}): Program {
  return {
    engine: 'hadoop',
    label: 'Hadoop',
    async command(setting) {
      const classpath = await compileJava([fromRoot(file)], await hadoopClasspath());
      return { argv: await hadoopRun(file, classpath, setting, tuning) };
    },
  };
}

function dualmrRun(source: string, setting: Setting): CommandLine {
  return {
    argv: [...DUALMR, 'run', ...defines(propertiesOf(setting)), source, ...setting.inputs, setting.output],
    env: { XDG_CACHE_HOME: join(setting.scratch, 'cache') },
  };
}

/** Fills the cache by a run on an empty file, and gives the run to time. */
async function laterRun(source: string, setting: Setting): Promise<CommandLine> {
  const empty = join(setting.scratch, 'empty');
  mkdirSync(empty);
  writeFileSync(join(empty, 'lines.txt'), '');
  const { argv, env } = dualmrRun(source, { ...setting, inputs: [empty], output: 'earlier' });
  await run(argv[0], argv.slice(1), { cwd: setting.scratch, env });
  return dualmrRun(source, setting);
}

/** The properties go in site files, as these classes read no generic options. */
async function hadoopRun(file: string, classpath: string[], setting: Setting, tuning: Properties): Promise<string[]> {
  const { scratch, inputs, output } = setting;
  await writeSiteFiles(scratch, { ...hadoopTuning(setting), ...tuning, ...setting.properties });
  return [...jvm([scratch, ...classpath], setting), basename(file, '.java'), ...inputs, output];
}
