import { ts } from 'ts-morph';
import { type Finding, linkTo } from '../migration.js';
import type { Sources } from './sources.js';
import { contains } from './syntax.js';

/** A file on which the migration itself failed. */
export interface Failure {
  file: ts.SourceFile;
  /** The statement that is enough to make it fail, if there is one. */
  at: ts.Node | undefined;
  error: unknown;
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
    return failure ? { ...failure, file, at: file.statements.find((statement) => failureIn(file, statement)) } : [];
  });
  return failures.length > 0 ? failures : sources.files.map((file) => ({ file, at: undefined, error }));
}

/** The same project, in which the other files count as foreign code. */
export function only(sources: Sources, files: ts.SourceFile[]): Sources {
  return { ...sources, files, editable: new Set(files.filter((file) => sources.editable.has(file))) };
}

export function findingOf({ file, at, error }: Failure): Finding {
  return {
    kind: 'left',
    file: file.fileName,
    line: at ? file.getLineAndCharacterOfPosition(at.getStart()).line + 1 : 1,
    message: `The file stays as it is, since dualmr failed on it: ${error instanceof Error ? error.message : error}`,
    link: linkTo('migrating'),
  };
}
