import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { javaCommand } from '../../src/jvm/java.js';
import { compile, formatErrors } from '../../src/jvm/javac.js';
import { QUICK_START } from '../../src/jvm/jdk.js';
import { type RunOptions, type RunResult, run } from '../../src/jvm/process.js';
import { cached } from './cache.js';
import { hadoopClasspath } from './fetch.js';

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
  const classes = await cached('classes', [classpath, contents], async (into) => {
    const errors = await compile(files, { classpath, into });
    if (errors.length > 0) throw new Error(formatErrors(errors));
  });
  return [classes, ...classpath];
}

/** Runs a main class on a JVM set to start quickly, with UTF-8, the US locale and UTC. */
export async function runJava(main: string, args: string[], options: JavaOptions = {}): Promise<RunResult> {
  const classpath = options.classpath ?? (await hadoopClasspath());
  const command = javaCommand(main, args, classpath, [...QUICK_START, ...(options.jvmFlags ?? [])]);
  return run(command.program, command.args, { ...options, env: { ...command.env, ...options.env } });
}

function javaFiles(source: string | URL): string[] {
  const path = source instanceof URL ? fileURLToPath(source) : source;
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.java'))
    .sort()
    .map((file) => join(path, file));
}
