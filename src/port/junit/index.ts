import { Library } from '../../java-source/model/library.js';
import { Sources } from '../../java-source/model/sources.js';
import type { SourceFile } from '../../java-source/syntax/node.js';
import type { JavaParser } from '../../java-source/syntax/parser.js';
import type { ClassTable } from '../../java-source/tables.js';
import { ClassPath, type JavaFile } from '../class-path.js';
import { mayHoldTests } from './candidates.js';
import { withTestMain } from './test-main.js';

/**
 * The files of JUnit tests among these, each with the `main` that runs its tests.
 *
 * @param main The only classes or files that matter, if there are any.
 */
export function testFiles(
  files: readonly JavaFile[],
  borrowed: readonly SourceFile[],
  main: readonly string[],
  tables: readonly ClassTable[],
  parser: JavaParser,
): Map<JavaFile, JavaFile> {
  const candidates = files.filter(mayHoldTests);
  if (candidates.length === 0) return new Map();
  const library = new Library(tables);
  const classPath = new ClassPath(files, borrowed, library, parser);
  const sources = new Sources([], library, parser, classPath.load);
  const meant = new Set(main.flatMap((name) => [name, ...classPath.filesNaming(name).map(({ path }) => path)]));
  return new Map(
    candidates.flatMap((file) => {
      const root = main.length === 0 || meant.has(file.path) ? classPath.parse(file) : undefined;
      const text = root && withTestMain(root, sources.declaredIn(root));
      return text === undefined ? [] : [[file, { ...file, text }] as const];
    }),
  );
}
