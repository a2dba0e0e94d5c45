import { basename, dirname, join, sep } from 'node:path';
import type { SourceClass } from '../../java-source/model/symbols.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { closure, ensure } from '../collections.js';
import type { Analysis } from './analysis/analysis.js';
import { SUPPORT } from './api/counterparts.js';
import { indentUnitOf, lineEndingOf, wordsOf } from './editing/layout.js';

const OWN_PACKAGE = 'mrsupport';

/** Where the support classes go for some source folders. */
interface Home {
  readonly folder: string;
  /** The package with its final dot, or nothing. */
  readonly prefix: string;
  /** The file whose indentation and line ends they take. */
  readonly model: SyntaxNode;
  readonly needed: Set<string>;
}

/** A support class as it is added to a project. */
export interface SupportFile {
  readonly path: string;
  readonly text: string;
  readonly model: SyntaxNode;
}

/**
 * Places the support classes: in the package of the old-API code if that is all in one, and otherwise in a package of
 * their own below the common one. Each module of a tree gets them, unless it uses another module that does.
 */
export class Support {
  private readonly homes = new Map<string, Home>();
  private readonly users = new Map<string, SyntaxNode[]>();

  constructor(
    private readonly analysis: Analysis,
    /** The roots of the files that need any support class. */
    users: readonly SyntaxNode[],
  ) {
    for (const root of users) ensure(this.users, this.sourceFolderOf(root), () => []).push(root);
  }

  /** The qualified name that a support class has for a file. From now on it is among those that are written. */
  nameFor(root: SyntaxNode, name: string): string {
    const home = this.homeOf(this.hostOf(this.sourceFolderOf(root)));
    home.needed.add(name);
    return home.prefix + name;
  }

  files(): SupportFile[] {
    const { support, sources } = this.analysis.program;
    const sourceOf = (name: string): string => support.named(SUPPORT + name)[0].node.file.text;
    const usedBy = (name: string): string[] =>
      [...wordsOf(sourceOf(name))].filter((word) => support.named(SUPPORT + word).length > 0);
    return [...this.homes.values()].flatMap(({ folder, prefix, model, needed }) =>
      [...closure(needed, usedBy)]
        .filter((name) => sources.named(prefix + name).length === 0)
        .sort()
        .map((name) => {
          const text = sourceOf(name)
            .replace(/^package .*\n\n/, prefix === '' ? '' : `package ${prefix.slice(0, -1)};\n\n`)
            .replace(/^(?: {2})+/gm, (spaces) => indentUnitOf(model).repeat(spaces.length / 2))
            .replaceAll('\n', lineEndingOf(model.file));
          return { path: join(folder, `${name}.java`), text: licenceOf(model) + text, model };
        }),
    );
  }

  private prefixOf(root: SyntaxNode): string {
    return this.analysis.program.sources.types.packagePrefix(root);
  }

  /** The folder that a file's package starts from, or its own folder if that does not match its package. */
  private sourceFolderOf(root: SyntaxNode): string {
    const [folder, tail] = [dirname(root.file.path), `${sep}${this.prefixOf(root).replaceAll('.', sep)}`];
    return `${folder}${sep}`.endsWith(tail) ? folder.slice(0, folder.length + 1 - tail.length) : folder;
  }

  /** Among the source folders that one uses and that need support themselves, the one that uses the fewest. */
  private hostOf(folder: string): string {
    const { pieces } = this.analysis;
    const usedBy = (from: string): string[] =>
      pieces.all
        .filter(({ node }) => this.sourceFolderOf(node) === from)
        .flatMap(({ needs }) => [...needs.keys()].map(({ node }) => this.sourceFolderOf(node)));
    if (this.users.size === 1) return folder;
    const reach = (from: string): string[] => ensure(this.reaches, from, () => [...closure([from], usedBy)]);
    return reach(folder)
      .filter((each) => this.users.has(each))
      .sort((a, b) => reach(a).length - reach(b).length || a.localeCompare(b))[0];
  }

  private readonly reaches = new Map<string, string[]>();

  private homeOf(folder: string): Home {
    return ensure(this.homes, folder, () => {
      const roots = [...this.users].filter(([each]) => this.hostOf(each) === folder).flatMap(([, each]) => each);
      const [model] = this.users.get(folder) as SyntaxNode[];
      const [earlier] = this.earlierIn(folder);
      if (earlier)
        return {
          folder: dirname(earlier.node.file.path),
          prefix: this.prefixOf(earlier.node),
          model,
          needed: new Set(),
        };
      const prefixes = [...new Set(roots.map((root) => this.prefixOf(root)))];
      const words = prefixes[0].split('.').slice(0, -1);
      const common = words.filter((_, i) =>
        prefixes.every((each) => each.startsWith(`${words.slice(0, i + 1).join('.')}.`)),
      );
      const { support, sources } = this.analysis.program;
      const isFree = (prefix: string): boolean =>
        ![...this.homes.values()].some((home) => home.prefix === prefix && prefix !== '') &&
        support.classes.every(({ name, outer }) => outer || sources.named(prefix + name).length === 0);
      if (prefixes.length === 1 && isFree(prefixes[0]))
        return { folder: dirname(model.file.path), prefix: prefixes[0], model, needed: new Set() };
      const own = Array.from({ length: this.users.size + 2 }, (_, i) => [
        ...common,
        `${OWN_PACKAGE}${i === 0 ? '' : i + 1}`,
      ]).find((each) => isFree(`${each.join('.')}.`)) as string[];
      return { folder: join(folder, ...own), prefix: `${own.join('.')}.`, model, needed: new Set() };
    });
  }

  /** The support classes that an earlier migration added to a source folder. */
  private earlierIn(folder: string): SourceClass[] {
    const { support, sources } = this.analysis.program;
    const tokensOf = ({ node }: SourceClass): string =>
      node
        .descendants()
        .map(({ children, text }) => (children.length === 0 && !text.includes('\n') ? text : ''))
        .join();
    return sources.classes.filter((symbol) => {
      const [ours] = support.named(SUPPORT + basename(symbol.node.file.path, '.java'));
      return (
        ours?.name === symbol.name && this.sourceFolderOf(symbol.node) === folder && tokensOf(ours) === tokensOf(symbol)
      );
    });
  }
}

/** The licence that heads a file, which the project's checks will want in every one. */
function licenceOf({ file, children }: SyntaxNode): string {
  const head = children[0].type === 'package_declaration' ? file.text.slice(0, children[0].start) : '';
  return /licen[sc]e/i.test(head) ? head : '';
}
