import { existsSync, readdirSync } from 'node:fs';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import AdmZip from 'adm-zip';
import { messageOf } from '../java-base/errors.js';
import { isFile } from '../util/files.node.js';

/** Class paths in Java's syntax as absolute entries, with each `folder/*` replaced by its jars. */
export function expandClasspath(classpaths: readonly string[]): string[] {
  return classpaths
    .flatMap((classpath) => classpath.split(delimiter))
    .filter(Boolean)
    .flatMap((entry) => (basename(entry) === '*' ? jarsIn(dirname(entry)) : entry))
    .map((entry) => resolve(entry));
}

/** The jars directly in a folder, which need not exist. */
export function jarsIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .filter((name) => /\.jar$/i.test(name))
    .sort()
    .map((name) => join(folder, name));
}

export function openJar(file: string): AdmZip {
  try {
    return new AdmZip(file);
  } catch (cause) {
    throw new Error(`${file} is not a jar: ${messageOf(cause)}`, { cause });
  }
}

/** Whether any entry of a class path has a resource, such as `java/lang/String.class`. */
export function holds(classpath: readonly string[], resource: string): boolean {
  return expandClasspath(classpath).some((entry) =>
    isFile(entry) ? openJar(entry).getEntry(resource) !== null : existsSync(join(entry, resource)),
  );
}
