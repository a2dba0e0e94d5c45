import { ts } from 'ts-morph';
import { type Finding, linkTo } from '../migration.js';
import { MAX_DEPTH } from './depth.js';
import type { Sources } from './sources.js';
import { contains } from './syntax.js';

/** A file on which the migration itself failed. */
export interface Failure {
  file: ts.SourceFile;
  /** That of the statement that is enough to make it fail, or else the first. */
  line: number;
  error: unknown;
}

/** The files that are known to fail before anything is tried. */
export function unreadableIn({ files, tooDeep }: Sources): Failure[] {
  return files.flatMap((file) => {
    const line = tooDeep.get(file.fileName);
    return line ? { file, line, error: `Its code is nested more than ${MAX_DEPTH} levels deep.` } : [];
  });
}

/** Finds the files to blame for a failure, by trying each alone. If none fails by itself, all are to blame. */
export function culpritsIn(sources: Sources, error: unknown, attempt: (sources: Sources) => unknown): Failure[] {
  const failureIn = (file: ts.SourceFile, statement?: ts.Node): { error: unknown } | undefined => {
    const covers = (node: ts.Node): boolean =>
      !statement ||
      node === file ||
      contains(statement, node) ||
      ts.findAncestor(node, ts.isImportDeclaration) !== undefined;
    try {
      attempt({ ...only(sources, [file]), covers });
      return undefined;
    } catch (thrown) {
      return { error: thrown };
    }
  };
  const failures = sources.files.flatMap((file) => {
    const failure = failureIn(file);
    if (!failure) return [];
    const at = file.statements.find((statement) => failureIn(file, statement));
    return { ...failure, file, line: file.getLineAndCharacterOfPosition(at?.getStart() ?? 0).line + 1 };
  });
  return failures.length > 0 ? failures : sources.files.map((file) => ({ file, line: 1, error }));
}

/** The same project, in which the other files count as foreign code. */
export function only(sources: Sources, files: ts.SourceFile[]): Sources {
  return { ...sources, files, editable: new Set(files.filter((file) => sources.editable.has(file))) };
}

export function findingOf({ file, line, error }: Failure): Finding {
  return {
    kind: 'left',
    file: file.fileName,
    line,
    message: `The file stays as it is, since dualmr failed on it: ${error instanceof Error ? error.message : error}`,
    link: linkTo('migrating'),
  };
}
