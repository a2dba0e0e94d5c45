import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cached } from './cache.js';
import { hadoopClasspath } from './fetch.js';
import { type RunOptions, type RunResult, run } from './process.js';

const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:-UsePerfData', '-XX:+UseSerialGC'];
const SAME_EVERYWHERE = ['-Dfile.encoding=UTF-8', '-Duser.language=en', '-Duser.country=US', '-Duser.timezone=UTC'];

/** How to run a Java class. */
export interface JavaOptions extends RunOptions {
  /** What {@link compileJava} returned. The default is Hadoop alone. */
  classpath?: string[];
  /** More flags for the JVM. */
  jvmFlags?: string[];
}

/**
 * Compiles `.java` files, or folders of them, against `libraries` (Hadoop by default), once for each content.
 * Returns a class path of the classes and the libraries.
 */
export async function compileJava(sources: (string | URL)[], libraries?: string[]): Promise<string[]> {
  const classpath = libraries ?? (await hadoopClasspath());
  const files = sources.flatMap(javaFiles);
  const contents = files.map((file) => [basename(file), readFileSync(file, 'latin1')]);
  const classes = await cached('classes', [classpath, contents], (target) => {
    const flags = [...QUICK_START.map((flag) => `-J${flag}`), '-encoding', 'UTF-8', '-nowarn', '-proc:none'];
    return run('javac', [...flags, '-cp', classpath.join(delimiter), '-d', target, ...files]);
  });
  return [classes, ...classpath];
}

/** Runs a main class on a JVM set to start quickly, with UTF-8, the US locale and UTC. */
export async function runJava(main: string, args: string[], options: JavaOptions = {}): Promise<RunResult> {
  const classpath = options.classpath ?? (await hadoopClasspath());
  const flags = [...QUICK_START, ...SAME_EVERYWHERE, ...(options.jvmFlags ?? []), '-cp', classpath.join(delimiter)];
  // Arguments and file names are decoded by the C locale, whatever file.encoding says.
  return run('java', [...flags, main, ...args], { ...options, env: { LC_ALL: 'C.UTF-8', ...options.env } });
}

function javaFiles(source: string | URL): string[] {
  const path = source instanceof URL ? fileURLToPath(source) : source;
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.java'))
    .sort()
    .map((file) => join(path, file));
}
