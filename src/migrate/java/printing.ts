import { dirname, join } from 'node:path';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import type { ChangedFile } from '../migration.js';
import { SUPPORT } from './api/counterparts.js';
import { CAUSES } from './causes.js';
import { Imports } from './editing/imports.js';
import { withComments } from './editing/layout.js';
import { Printer } from './editing/printer.js';
import { encodeLike, type JavaFile } from './files.js';
import type { Plan } from './plan.js';
import type { FileCopy } from './rules/copies.js';
import { Support } from './support.js';

/** A file to write, and the user's file that it was made from. */
export interface Printed extends ChangedFile {
  readonly source: JavaFile;
  readonly isSupport: boolean;
}

type NameOfSupport = (root: SyntaxNode, name: string) => string;

/** Prints the files that a plan changes or adds. Printing can meet obstacles, which it adds to the plan. */
export function printFiles(plan: Plan, copies: readonly FileCopy[]): Printed[] {
  // Where the support classes go depends on which files need them, which only printing tells.
  const users = new Set<SyntaxNode>();
  printAll(plan, copies, (root, name) => (users.add(root) ? SUPPORT + name : name));
  if (plan.obstacles.length > 0) return [];
  const support = new Support(plan.analysis, [...users]);
  const printed = printAll(plan, copies, (root, name) => support.nameFor(root, name));
  return [
    ...printed,
    ...support.files().map(({ path, text, model }) => ({ ...changed(model, path, text), isSupport: true })),
  ];
}

function changed(root: SyntaxNode, path: string, after: string): Printed {
  const source = root.file as JavaFile;
  const mark = source.hasMark ? '\ufeff' : '';
  const before = path === source.path ? mark + source.text : undefined;
  return { path, before, after: mark + after, bytes: encodeLike(source, after), source, isSupport: false };
}

function printAll(plan: Plan, copies: readonly FileCopy[], support: NameOfSupport): Printed[] {
  const { program, analysis } = plan;
  const importsOld = new Set(['mapred', 'mrunit'].flatMap((name) => program.named(name)).map(({ file }) => file));
  return program.sources.files.flatMap((root) => {
    if (!plan.edit.files.has(root.file) && !importsOld.has(root.file)) return [];
    const { text, path } = root.file;
    const own = copies.filter(({ node }) => node.file === root.file);
    const declarations = root.children.filter(({ type }) => !/^(package|import)_declaration$/.test(type));
    const print = (stillOld: string[], write: (printer: Printer) => string): string => {
      const imports = new Imports(program, root, new Set(stillOld), (name) => support(root, name));
      return imports.applyTo(write(new Printer(root, plan.edit, imports)));
    };
    const remaining = analysis.pieces.all.filter(({ node }) => node.file === root.file && plan.remains(node));
    const hasEdits =
      analysis.pieces.all.some((piece) => piece.node.file === root.file && !remaining.includes(piece)) ||
      [...plan.fates.copied].some(({ node }) => node.file === root.file && !own.some((copy) => copy.node === node));
    const stillOld = analysis.pieces.oldReferences
      .filter(({ node }) => node.file === root.file && plan.remains(node))
      .map(({ node }) => node.text.split(/\W/)[0]);
    try {
      const whole = (printer: Printer): string =>
        declarations
          .map(
            (each, i) =>
              text.slice(declarations[i - 1]?.end ?? 0, each.start) +
              (own.some(({ node }) => node === each) ? each.text : printer.print(each)),
          )
          .join('') + text.slice(declarations.at(-1)?.end ?? 0);
      const after =
        remaining.length > 0 && !hasEdits && !plan.edit.files.has(root.file)
          ? text
          : print([...stillOld, ...(remaining.length > 0 ? ['*'] : [])], whole);
      const head = text.slice(0, declarations[0] && withComments(declarations[0]).start);
      const added = own.map(({ node, name }) =>
        changed(
          root,
          join(dirname(path), `${name}.java`),
          print(
            [],
            (printer) =>
              head +
              text.slice(withComments(node).start, node.start) +
              printer.print(node) +
              (/\r?\n/.exec(text)?.[0] ?? ''),
          ),
        ),
      );
      if (after !== text && !(root.file as JavaFile).isFaithful)
        plan.leave(declarations[0], CAUSES.encoding((root.file as JavaFile).encoding));
      return [...(after === text || !(root.file as JavaFile).isFaithful ? [] : [changed(root, path, after)]), ...added];
    } catch (error) {
      for (const { node } of analysis.pieces.all)
        if (node.file === root.file && plan.migrates(node)) plan.leave(node, CAUSES.internal(String(error)));
      return [];
    }
  });
}
