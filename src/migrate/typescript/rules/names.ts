import { ts } from 'ts-morph';
import { ensure } from '../../collections.js';
import type { Flow, Slot } from '../analysis/flow.js';
import type { Editor } from '../editing/editor.js';
import { contains, descendants, enclosingFunction, isFreeName, nameOf } from '../syntax.js';

/** Chooses names for variables, so that none hides or is hidden by another. */
export class Names {
  private readonly given = new Map<ts.SourceFile, { name: string; scope: ts.Node; meaning: unknown }[]>();
  private readonly vanished = new Set<ts.Node>();
  private readonly used = new Map<ts.Node, ts.Identifier[]>();

  constructor(
    private readonly edit: Editor,
    private readonly flow: Flow,
  ) {}

  /** The first of `wanted` that is free in a scope. Names with the same meaning may be the same. */
  fresh(scope: ts.Node, wanted: readonly string[], meaning: unknown = {}): string {
    const given = ensure(this.given, scope.getSourceFile(), () => []);
    const identifiers = ensure(this.used, scope, () => descendants(scope).filter(isFreeName));
    const isFree = (name: string): boolean =>
      !identifiers.some((each) => each.text === name && !this.vanished.has(each)) &&
      !given.some(
        (other) =>
          other.name === name &&
          other.meaning !== meaning &&
          (contains(scope, other.scope) || contains(other.scope, scope)),
      );
    let name = wanted.find(isFree);
    for (let number = 2; !name || !isFree(name); number++) name = `${wanted[0]}${number}`;
    given.push({ name, scope, meaning });
    return name;
  }

  /** The name for a function's context parameter. */
  context(fn: ts.Node): string {
    return this.fresh(fn, ['context', 'taskContext', 'ctx'], fn);
  }

  /** Frees the name of a variable that goes away. */
  release(slot: Slot): void {
    for (const declaration of slot.declarations)
      this.vanished.add((declaration as ts.NamedDeclaration).name as ts.Node);
    for (const read of slot.reads) this.vanished.add(read);
  }

  /** The places where one declaration of a variable is used. */
  usesOf(declaration: ts.Node): ts.Expression[] {
    const { reads, targets, declarations } = this.flow.slotOf(declaration);
    const scope = scopeOf(declaration);
    const isOwn = (use: ts.Node): boolean =>
      declarations.length === 1 || (ts.isIdentifier(use) && use.text === nameOf(declaration) && contains(scope, use));
    return [...reads, ...targets].filter(isOwn);
  }

  /** Renames a local variable or parameter, and its mention in the doc comment. */
  rename(declaration: ts.Node, name: string): void {
    this.edit.rename((declaration as ts.NamedDeclaration).name as ts.Node, name);
    for (const use of this.usesOf(declaration)) this.edit.rename(use, name);
    const tags = ts.isParameter(declaration) ? ts.getJSDocParameterTags(declaration) : [];
    for (const tag of tags) this.edit.replace(tag.name, name);
  }
}

/** The function, or else the file, in which a variable lives. */
export function scopeOf(declaration: ts.Node): ts.Node {
  return enclosingFunction(declaration) ?? declaration.getSourceFile();
}

/** Whether a declaration is of a variable or parameter that nothing outside its function or file can name. */
export function isLocal(declaration: ts.Node): declaration is ts.NamedDeclaration & { name: ts.Identifier } {
  if (!ts.isVariableDeclaration(declaration) && !ts.isParameter(declaration)) return false;
  const isTopLevel =
    !enclosingFunction(declaration) && ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Export;
  return (
    ts.isIdentifier(declaration.name) &&
    !isTopLevel &&
    !ts.isParameterPropertyDeclaration(declaration, declaration.parent)
  );
}
