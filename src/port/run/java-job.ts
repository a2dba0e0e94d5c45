/** A Java file as a job to run. When it is cached, neither the porter nor the bundler is loaded. */
import { resolve } from 'node:path';
import type { ResourceFolder } from '../../conf/class-path.js';
import { Configuration } from '../../conf/index.js';
import { FileNotFoundException } from '../../java-base/errors.js';
import type { Bundle } from '../../runtime/slots/process/bundle.js';
import { esbuild } from '../../runtime/slots/process/esbuild.js';
import { isFile } from '../../util/files.node.js';
import { packageFile } from '../../util/package-file.node.js';
import { classNamesIn, classNamesInFiles, isSettingsFile } from '../resources/named-classes.js';
import { cached, type Made } from './cache.js';
import { Inputs } from './inputs.js';

/** What `dualmr port` would be told. */
export interface JavaOptions {
  readonly sources?: readonly string[];
  readonly module?: readonly string[];
  readonly encoding?: string;
}

/** A ported program, as plain data. */
export interface JavaJob {
  /** Nothing, if a syntax error stands in the way. */
  readonly bundle: Bundle | undefined;
  /** Whether the file has a `main`, JUnit tests or neither. */
  readonly kind: 'driver' | 'test' | 'classes';
  /** The report's lines on what it reaches that was not ported. */
  readonly blockers: readonly string[];
  /** Those on what may differ, and on callbacks that are none. */
  readonly warnings: readonly string[];
  /** Its class path. The files are read as it runs, so they are no input of the port. */
  readonly resources: readonly ResourceFolder[];
}

/**
 * Ports the program around a Java file, unless that has been done and nothing has changed since.
 *
 * @param args Those of its `main`.
 */
export function javaJob(
  path: string,
  { sources, module, encoding }: JavaOptions,
  args: readonly string[] = [],
): Promise<Made<JavaJob>> {
  if (!isFile(path)) throw new FileNotFoundException(`${path} is not a file.`);
  const named = classesNamedByCommand(args);
  // The report names files as seen from the working directory.
  return cached([packageFile(''), resolve(), path, sources, module, encoding, named], async () => {
    // The bundler's process starts while the porter loads.
    void esbuild().transform('');
    const inputs = new Inputs();
    inputs.note('file', packageFile('package.json'));
    // The name of each built file holds a digest of its code.
    inputs.note('names', packageFile('dist'));
    const { build } = await import('./build.js');
    return { value: await build(path, { sources, module, encoding, named }, inputs), inputs: inputs.all };
  });
}

/** The classes that stand in the arguments, in the files of settings among them, and in every Configuration. */
function classesNamedByCommand(args: readonly string[]): string[] {
  const settings = Array.from(new Configuration().store.settings.values(), ({ value }) => `=${value}`);
  return [...classNamesIn([...settings, ...args]), ...classNamesInFiles(args.filter(isSettingsFile))];
}
