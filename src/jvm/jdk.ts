import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isExecutable } from '../util/files.node.js';
import { findOnPath, run } from './process.js';

/** A compiler, and the JVM that belongs to it. */
export interface Jdk {
  home: string;
  java: string;
  javac: string;
}

/** JVM flags for a short run. */
export const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:-UsePerfData', '-XX:+UseSerialGC'];

/** The JDK that `JAVA_HOME` names, else the one on the `PATH`. */
export function findJdk(): Jdk {
  const { JAVA_HOME } = process.env;
  const found = JAVA_HOME ? join(JAVA_HOME, 'bin', 'javac') : findOnPath('javac');
  if (!found || !isExecutable(found)) {
    const cause = JAVA_HOME ? `JAVA_HOME is ${JAVA_HOME}, which has no bin/javac` : 'there is no javac on the PATH';
    throw new Error(`Java sources and jars need a JDK, but ${cause}. Install JDK 17, or set JAVA_HOME to a JDK.`);
  }
  // A version manager's `javac` may be a link to one program that acts by the name it is called with.
  return { home: dirname(dirname(realpathSync(found))), java: javaBeside(found), javac: found };
}

let version: Promise<number> | undefined;

/** The JDK's major version, such as 8 or 17. */
export function javaVersion(): Promise<number> {
  version ??= run(findJdk().java, ['-version']).then(({ stderr }) =>
    Number(/version "(?:1\.)?(\d+)/.exec(stderr)?.[1]),
  );
  return version;
}

function javaBeside(javac: string): string {
  return [realpathSync(javac), javac].map((file) => join(dirname(file), 'java')).find(isExecutable) ?? 'java';
}
