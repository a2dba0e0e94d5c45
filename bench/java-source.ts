import { delimiter, join } from 'node:path';
import { defines, hadoopClasspath, type Properties, run, writeSiteFiles } from '../scripts/hadoop/index.js';
import { DUALMR, propertiesOf } from './dualmr.js';
import { hadoopTuning, jvm } from './peers.js';
import type { Program } from './program.js';
import { fromRoot } from './standalone.js';

const MAIN = 'TokenizerCount';
const SOURCE = fromRoot(`bench/jobs/${MAIN}.java`);

/** One Java file under `dualmr run` and on Hadoop. On the `first` run, each side also has to translate it. */
export function fromJavaSource(which: 'first' | 'later', tuning: Properties): Program[] {
  const dualmr: Program = {
    engine: 'dualmr',
    label: which === 'first' ? 'Java, not cached' : 'Java, cached',
    async command(setting) {
      const env = { XDG_CACHE_HOME: join(setting.scratch, 'cache') };
      const start = [...DUALMR, 'run', ...defines(propertiesOf(setting)), SOURCE, ...setting.inputs];
      const [node, ...args] = start;
      if (which === 'later') await run(node, [...args, 'earlier'], { cwd: setting.scratch, env });
      return { argv: [...start, setting.output], env };
    },
  };
  const hadoop: Program = {
    engine: 'hadoop',
    label: which === 'first' ? 'javac and Hadoop' : 'Hadoop',
    async command(setting) {
      const { scratch, inputs, output } = setting;
      const jars = await hadoopClasspath();
      await writeSiteFiles(scratch, { ...hadoopTuning(setting), ...tuning, ...setting.properties });
      const javac = [
        'javac',
        '-J-XX:TieredStopAtLevel=1',
        '-proc:none',
        '-cp',
        jars.join(delimiter),
        '-d',
        scratch,
        SOURCE,
      ];
      const java = [...jvm([scratch, ...jars], setting), MAIN, ...inputs, output];
      if (which === 'later') await run(javac[0], javac.slice(1));
      const script = `"\${@:1:${javac.length}}" && shift ${javac.length} && exec "$@"`;
      const both = ['bash', '-c', script, 'bash', ...javac, ...java];
      return { argv: which === 'first' ? both : java };
    },
  };
  return [dualmr, hadoop];
}
