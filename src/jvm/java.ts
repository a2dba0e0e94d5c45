import { delimiter } from 'node:path';
import { findJdk } from './jdk.js';

const SAME_EVERYWHERE = ['-Dfile.encoding=UTF-8', '-Duser.language=en', '-Duser.country=US', '-Duser.timezone=UTC'];

/** A program to start. */
export interface Command {
  program: string;
  args: string[];
  /** Variables to add to this process's environment. */
  env: Record<string, string>;
}

/** The command that runs a main class with UTF-8, the US locale and UTC, whatever the machine has. */
export function javaCommand(
  main: string,
  args: readonly string[],
  classpath: readonly string[],
  jvmFlags: readonly string[],
): Command {
  return {
    program: findJdk().java,
    args: [...SAME_EVERYWHERE, ...jvmFlags, '-cp', classpath.join(delimiter), main, ...args],
    // Arguments and file names are decoded by the C locale, whatever file.encoding says.
    env: { LC_ALL: 'C.UTF-8' },
  };
}
