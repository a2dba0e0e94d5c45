import { dirname, join } from 'node:path';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import type { ChangedFile } from '../migration.js';
import { SUPPORT } from './api/counterparts.js';
import { CAUSES } from './causes.js';
import { Imports } from './editing/imports.js';
import { lineEndingOf, withComments } from './editing/layout.js';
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
    const own = copies.filter(({ node }) => node.file === root.file);
    try {
      return [...printOriginal(plan, root, own, support), ...own.map((copy) => printCopy(plan, root, copy, support))];
    } catch (error) {
      for (const { node } of analysis.pieces.all)
        if (node.file === root.file && plan.migrates(node)) plan.leave(node, CAUSES.internal(String(error)));
      return [];
    }
  });
}

function declarationsOf(root: SyntaxNode): SyntaxNode[] {
  return root.children.filter(({ type }) => !/^(package|import)_declaration$/.test(type));
}

/** A file in its place, if it changes. Classes whose copies get other files stay as they are. */
function printOriginal(plan: Plan, root: SyntaxNode, copies: readonly FileCopy[], support: NameOfSupport): Printed[] {
  const { pieces } = plan.analysis;
  const file = root.file as JavaFile;
  const remains = ({ node }: { node: SyntaxNode }): boolean => node.file === file && plan.remains(node);
  const hasOldCode = pieces.all.some(remains);
  if (hasOldCode && !plan.edit.files.has(file)) return [];
  const stillOld = pieces.oldReferences.filter(remains).map(({ node }) => node.text.split(/\W/)[0]);
  const imports = new Imports(plan.program, root, new Set(hasOldCode ? ['*', ...stillOld] : []), (name) =>
    support(root, name),
  );
  const printer = new Printer(root, plan.edit, imports);
  let [text, position] = ['', 0];
  for (const declaration of declarationsOf(root).filter((each) => !copies.some(({ node }) => node === each))) {
    text += file.text.slice(position, declaration.start) + printer.print(declaration);
    position = declaration.end;
  }
  const after = imports.applyTo(text + file.text.slice(position));
  if (after === file.text) return [];
  // An import that nothing uses is not worth a complaint.
  if (!file.isFaithful && plan.edit.files.has(file))
    for (const node of declarationsOf(root).flatMap((each) => each.get('body').children))
      plan.leave(node, CAUSES.encoding(file.encoding));
  return file.isFaithful ? [changed(root, file.path, after)] : [];
}

function printCopy(plan: Plan, root: SyntaxNode, { node, name }: FileCopy, support: NameOfSupport): Printed {
  const { text, path } = root.file;
  const imports = new Imports(plan.program, root, new Set(), (each) => support(root, each));
  const head =
    text.slice(0, withComments(declarationsOf(root)[0]).start) + text.slice(withComments(node).start, node.start);
  const copy = head + new Printer(root, plan.edit, imports).print(node) + lineEndingOf(root.file);
  return changed(root, join(dirname(path), `${name}.java`), imports.applyTo(copy));
}
