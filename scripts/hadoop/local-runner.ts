import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type RunResult, withScratch } from '../../src/jvm/process.js';
import { type CounterValues, parseCounters } from './counters.js';
import { hadoopClasspath } from './fetch.js';
import { compileJava, type JavaOptions, runJava } from './java.js';

/** Configuration properties by name. */
export type Properties = Record<string, string | number | boolean>;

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
  const [sorter] = await compileJava([new URL('java/EmitOrderSorter.java', import.meta.url)]);
  return withScratch(async (scratch) => {
    await writeSiteFiles(scratch, {
      'hadoop.tmp.dir': scratch,
      'mapreduce.jobtracker.staging.root.dir': join(scratch, 'staging'),
      'mapreduce.client.progressmonitor.pollinterval': 50,
      'mapreduce.client.completion.pollinterval': 50,
      'map.sort.class': 'EmitOrderSorter',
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
  const escaped = (text: unknown): string => String(text).replace(/[<>&\r]/g, (char) => `&#${char.charCodeAt(0)};`);
  const lines = Object.entries(properties).map(
    ([name, value]) => `<property><name>${escaped(name)}</name><value>${escaped(value)}</value></property>`,
  );
  const xml = ['<configuration>', ...lines, '</configuration>'].join('\n');
  // A driver sees only the first until JobConf loads, and mapred-default.xml then overrides it.
  for (const file of ['core-site.xml', 'mapred-site.xml']) await writeFile(join(folder, file), xml);
}

/** Properties as `-D` options, for Hadoop and dualmr alike. */
export function defines(properties: Properties): string[] {
  return Object.entries(properties).flatMap(([name, value]) => ['-D', `${name}=${value}`]);
}
