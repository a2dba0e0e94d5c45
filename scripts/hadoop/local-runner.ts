import { join } from 'node:path';
import { HARNESS_SOURCES, localRunnerProperties, type Properties, writeSiteFile } from '../../src/jvm/local-runner.js';
import { type RunResult, withScratch } from '../../src/jvm/process.js';
import { type CounterValues, parseCounters } from './counters.js';
import { hadoopClasspath } from './fetch.js';
import { compileJava, type JavaOptions, runJava } from './java.js';

export type { Properties };

/** How to run a Hadoop program. */
export interface HadoopOptions extends JavaOptions {
  /** Site properties, which every Configuration of the program starts with. */
  properties?: Properties;
}

/** What a Hadoop program left. Its log is in `stderr`. */
export interface HadoopResult extends RunResult {
  /** The counters that its jobs logged, summed. */
  counters: CounterValues;
}

/**
 * Runs a main class on Hadoop's local runner. Only scratch folders, polling intervals and the order of a map task's
 * equal keys, which is dualmr's, differ from Hadoop's defaults.
 */
export async function runHadoop(main: string, args: string[], options: HadoopOptions = {}): Promise<HadoopResult> {
  const [sorter] = await compileJava([join(HARNESS_SOURCES, 'dualmr/EmitOrderSorter.java')]);
  return withScratch(async (scratch) => {
    await writeSiteFiles(scratch, {
      ...localRunnerProperties(scratch),
      'map.sort.class': 'dualmr.EmitOrderSorter',
      ...options.properties,
    });
    const result = await runJava(main, args, {
      ...options,
      classpath: [scratch, sorter, ...(options.classpath ?? (await hadoopClasspath()))],
      jvmFlags: [`-Djava.io.tmpdir=${scratch}`, ...(options.jvmFlags ?? [])],
    });
    return { ...result, counters: parseCounters(result.stderr) };
  });
}

/** Writes a configuration folder from which every Configuration gets `properties`. */
export async function writeSiteFiles(folder: string, properties: Properties): Promise<void> {
  // A driver sees only the first until JobConf loads, and mapred-default.xml then overrides it.
  for (const file of ['core-site.xml', 'mapred-site.xml']) writeSiteFile(join(folder, file), properties);
}

/** Properties as `-D` options, for Hadoop and dualmr alike. */
export function defines(properties: Properties): string[] {
  return Object.entries(properties).flatMap(([name, value]) => ['-D', `${name}=${value}`]);
}
