/** Where a Java file's package says that the rest of its program is. */
import { basename, dirname, join, resolve, sep } from 'node:path';
import type { SourceFile } from '../java-source/syntax/node.js';
import { packageOf } from './class-path.js';

/** The folder of a file's default package. A file that does not lie in its package's folder makes its own folder that. */
export function sourceRootOf(file: SourceFile): string {
  const folder = dirname(resolve(file.path));
  const below = `.${packageOf(file)}`.slice(0, -1).replaceAll('.', sep);
  return folder.endsWith(below) ? folder.slice(0, folder.length - below.length) || sep : folder;
}

/** For a root such as `src/main/java` or `src/test/java`, the folder of its Maven or Gradle module. */
export function moduleOf(root: string): string | undefined {
  const source = dirname(dirname(root));
  return basename(root) === 'java' && basename(source) === 'src' ? dirname(source) : undefined;
}

/** The root of a module's main code. */
export function mainRootOf(module: string): string {
  return join(module, 'src', 'main', 'java');
}
