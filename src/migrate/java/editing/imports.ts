import { erasure } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import type { Program } from '../analysis/program.js';
import { referenceFrom } from '../analysis/references.js';
import { COUNTERPARTS, HADOOP, isOldName, OTHER_CLASSES, SHARED_CLASSES, SUPPORT } from '../api/counterparts.js';
import { isOldLibraryType } from '../api/old-types.js';
import { lineEndingOf, pastComment, wordsOf } from './layout.js';

/** The classes that templates can name, by their simple names. Any other such name is a support class. */
const KNOWN = new Map([...COUNTERPARTS.values(), ...OTHER_CLASSES].map((name) => [simpleOf(name), name]));

function simpleOf(name: string): string {
  return name.replace(/.*\./, '');
}

function importedBy(declaration: SyntaxNode): string {
  const name = declaration.ofType('identifier', 'scoped_identifier')[0].text.replace(/\s/g, '');
  return declaration.ofType('asterisk').length > 0 ? `${name}.*` : name;
}

/** Chooses the names of classes in one file, and keeps its imports in step. */
export class Imports {
  private readonly added = new Map<string, string>();
  private readonly declarations: SyntaxNode[];

  constructor(
    private readonly program: Program,
    private readonly root: SyntaxNode,
    /** The simple names that still mean classes of the old API, in code that stays. */
    private readonly stillOld: ReadonlySet<string>,
    /** Gives the qualified name that a support class has for this file. */
    private readonly support: (name: string) => string,
  ) {
    this.declarations = root.ofType('import_declaration');
  }

  nameOfKnown(name: string, at: SyntaxNode): string {
    return this.nameOf(KNOWN.get(name) ?? SUPPORT + name, at);
  }

  nameOf(wanted: string, at: SyntaxNode): string {
    const qualified = wanted.startsWith(SUPPORT) ? this.support(wanted.slice(SUPPORT.length)) : wanted;
    const inner = this.program.sources.types.lookUp(simpleOf(qualified), at.children[0] ?? at);
    if (
      inner?.kind === 'class' &&
      inner.symbol.node &&
      erasure(inner) === qualified &&
      inner.symbol.node.file === at.file
    )
      return simpleOf(qualified);
    const [, home = '', name, nested] = /^((?:[^A-Z.][^.]*\.)*)([^.]+)(.*)$/.exec(qualified) ?? [];
    const top = home + name;
    const meant = this.program.sources.types.lookUp(name, at.children[0] ?? at);
    const isMeant = meant !== undefined && erasure(meant) === top;
    const isAtHand = home === this.program.sources.types.packagePrefix(at) || home === 'java.lang.';
    if (home === '' || (isMeant && (this.isImported(top) || isAtHand || !this.hasOldWildcard()))) return name + nested;
    if (!isMeant && !this.isFree(name, top, meant !== undefined && !isOldLibraryType(meant))) return qualified;
    if (!isAtHand) this.added.set(name, top);
    return name + nested;
  }

  /** The printed file with the imports that it now needs. Its text up to the last import must be as it was. */
  applyTo(printed: string): string {
    const { text } = this.root.file;
    const [declared] = this.root.ofType('package_declaration');
    const headEnd = this.declarations.at(-1)?.end ?? declared?.end ?? 0;
    const [before, after] = [wordsOf(text.slice(headEnd)), wordsOf(printed.slice(headEnd))];
    const isObsolete = (name: string): boolean => {
      const simple = simpleOf(name);
      if (!this.isOld(name)) return before.has(simple) && !after.has(simple);
      return simple === '*' || /^[a-z]|^[A-Z_]+$/.test(simple) ? this.stillOld.size === 0 : !this.stillOld.has(simple);
    };
    // What both APIs share may have come in with a wildcard that now goes.
    for (const name of SHARED_CLASSES)
      if (
        before.has(simpleOf(name)) &&
        !this.isImported(name) &&
        this.isImported(`${HADOOP}mapred.*`) &&
        this.stillOld.size === 0
      ) {
        const meant = this.program.sources.types.lookUp(simpleOf(name), this.declarations[0]);
        if (meant && erasure(meant) === name) this.added.set(simpleOf(name), name);
      }
    const eol = lineEndingOf(this.root.file);
    const pending = [...this.added.values()].filter((name) => after.has(simpleOf(name))).sort();
    const lines = (names: string[]): string[] => names.map((name) => `import ${name};`);
    if (this.declarations.length === 0) {
      const block = lines(pending).join(eol);
      return block === ''
        ? printed
        : printed.slice(0, headEnd) + (declared ? eol + eol + block : block + eol + eol) + printed.slice(headEnd);
    }
    let result = printed;
    for (const declaration of this.declarations.toReversed()) {
      const name = importedBy(declaration);
      const beside = pending.filter((each) => this.neighbourOf(each) === declaration);
      const end = pastComment(this.root.file, declaration.end);
      const own = isObsolete(name) ? text.slice(declaration.end, end).trim() : text.slice(declaration.start, end);
      const parts = [
        ...lines(beside.filter((each) => each < name)),
        own,
        ...lines(beside.filter((each) => each >= name)),
      ].filter(Boolean);
      const rest = parts.length === 0 ? result.slice(end).replace(/^[ \t]*\r?\n/, '') : result.slice(end);
      const head = result.slice(0, declaration.start);
      const doublesBlank = parts.length === 0 && /\n\r?\n$/.test(head) && /^\r?\n/.test(rest);
      result = head + parts.join(eol) + (doublesBlank ? rest.replace(/^\r?\n/, '') : rest);
    }
    return result;
  }

  /** The import beside which a new one keeps the order: among those of the most alike package. */
  private neighbourOf(name: string): SyntaxNode {
    const plain = this.declarations.filter(({ tokens }) => !tokens.includes('static'));
    const candidates = plain.length > 0 ? plain : this.declarations;
    const likeness = (declaration: SyntaxNode): number => {
      const theirs = importedBy(declaration).split('.');
      return Math.min(
        3,
        name.split('.').findIndex((word, i) => word !== theirs[i]),
      );
    };
    const best = Math.max(...candidates.map(likeness));
    const alike = candidates.filter((each) => likeness(each) === best);
    return alike.findLast((each) => importedBy(each) < name) ?? alike[0];
  }

  /** The user's own packages may be called `mapred` too. */
  private isOld(name: string): boolean {
    const home = name.replace(/(\.[A-Z].*|\.\*)$/, '.');
    return (
      isOldName(name) &&
      !this.program.sources.classes.some(
        ({ qualifiedName }) => qualifiedName.startsWith(home) && !home.startsWith(HADOOP),
      )
    );
  }

  private isImported(name: string): boolean {
    return this.declarations.some((declaration) => importedBy(declaration) === name);
  }

  private hasOldWildcard(): boolean {
    return this.declarations.map(importedBy).some((name) => name.endsWith('*') && this.isOld(name));
  }

  /** Whether importing a class would leave every other use of its simple name with the meaning that it has. */
  private isFree(name: string, top: string, meansAnother: boolean): boolean {
    if (this.stillOld.has(name) || (this.added.get(name) ?? top) !== top) return false;
    const others = this.declarations
      .map(importedBy)
      .filter((each) => simpleOf(each) === name && each !== top && !this.isOld(each));
    const usesAnother = this.program.named(name).some((node) => {
      const reference = node.file === this.root.file ? referenceFrom(this.program, node) : undefined;
      const isDeclared =
        node.file === this.root.file && node.role === 'name' && node.parent?.find('body')?.type.endsWith('_body');
      return isDeclared || (reference && !isOldLibraryType(reference.type) && !erasure(reference.type).startsWith(top));
    });
    const isInherited = meansAnother && this.program.sources.classes.some((each) => each.name === name && each.outer);
    return others.length === 0 && !usesAnother && !isInherited;
  }
}
