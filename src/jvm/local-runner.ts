import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { cachedIn, userCache } from './cache.js';
import { compile, formatErrors } from './javac.js';
import { javaVersion } from './jdk.js';

/** Configuration properties by name. */
export type Properties = Record<string, string | number | boolean>;

/** Found through the package's name, since the development scripts load this module from its source. */
export const HARNESS_SOURCES: string = join(
  dirname(createRequire(import.meta.url).resolve('dualmr/package.json')),
  'assets/jvm',
);

/** What keeps the local runner's files in `scratch`, and spares a driver its long waits. */
export function localRunnerProperties(scratch: string): Properties {
  return {
    'hadoop.tmp.dir': scratch,
    'mapreduce.cluster.local.dir': join(scratch, 'local'),
    'mapreduce.jobtracker.system.dir': join(scratch, 'system'),
    'mapreduce.jobtracker.staging.root.dir': join(scratch, 'staging'),
    'mapreduce.client.progressmonitor.pollinterval': 50,
    'mapreduce.client.completion.pollinterval': 50,
  };
}

/** Writes a site file. No later resource can change a final property, though code can. */
export function writeSiteFile(file: string, properties: Properties, isFinal: boolean = false): void {
  const escaped = (text: unknown): string => String(text).replace(/[<>&\r]/g, (char) => `&#${char.charCodeAt(0)};`);
  const final = isFinal ? '<final>true</final>' : '';
  const lines = Object.entries(properties).map(
    ([name, value]) => `<property><name>${escaped(name)}</name><value>${escaped(value)}</value>${final}</property>`,
  );
  writeFileSync(file, ['<configuration>', ...lines, '</configuration>'].join('\n'));
}

/** The class path entry of the classes in `assets/jvm`, compiled once for this JDK and this Hadoop. */
export async function compileHarness(hadoop: readonly string[]): Promise<string> {
  const files = readdirSync(HARNESS_SOURCES, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.java'))
    .sort()
    .map((name) => join(HARNESS_SOURCES, name));
  const inputs = [await javaVersion(), hadoop, files.map((file) => readFileSync(file, 'utf8'))];
  return cachedIn(userCache(), 'harness', inputs, async (into) => {
    cpSync(join(HARNESS_SOURCES, 'META-INF'), join(into, 'META-INF'), { recursive: true });
    const errors = await compile(files, { classpath: hadoop, into });
    if (errors.length > 0)
      throw new Error(
        `This Hadoop cannot be used. It must be 2.10 or later, with all its libraries:\n${formatErrors(errors.slice(0, 1))}`,
      );
  });
}
