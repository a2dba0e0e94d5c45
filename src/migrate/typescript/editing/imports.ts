import { ts } from 'ts-morph';
import { ensure } from '../../collections.js';
import type { Api } from '../analysis/api.js';
import type { Binding, ImportStatement, Reference } from '../analysis/references.js';
import { NEW_MODULE, OLD_MODULE } from '../sources.js';
import { descendants, isFreeName, isJavaScript } from '../syntax.js';
import { Verbatim } from './code.js';
import { type Edit, wholeLines } from './editor.js';
import type { Style } from './style.js';

const OTHER_MODULES: ReadonlyMap<string, string> = new Map([
  ['iteratorOf', 'dualmr/java'],
  ['JavaIterator', 'dualmr/java'],
  ['detachedContext', 'dualmr/testing'],
]);

interface Specifier {
  imported: string;
  local: string;
  isType: boolean;
}

/** One file's imports: those of the old API that are still used stay, and what added code needs is brought in. */
export class Imports {
  readonly isCommonJs: boolean;
  private readonly dropped: Set<Binding>;
  private readonly taken = new Set<string>();
  private readonly added = new Map<string, Specifier>();

  /** @param migrates Whether the code at a node moves to the new API. */
  constructor(
    private readonly api: Api,
    private readonly file: ts.SourceFile,
    private readonly statements: readonly ImportStatement[],
    references: readonly Reference[],
    migrates: (node: ts.Node) => boolean,
  ) {
    const staying = new Set(references.filter(({ node }) => !migrates(node)).map(({ binding }) => binding));
    const old = statements.flatMap(({ bindings }) => bindings).filter(({ isOld }) => isOld);
    this.dropped = new Set(old.filter((binding) => !staying.has(binding)));
    const isRequire = (node: ts.Node): boolean =>
      ts.isCallExpression(node) && ts.isIdentifier(node.expression) && node.expression.text === 'require';
    this.isCommonJs =
      isJavaScript(file) && !file.statements.some(ts.isImportDeclaration) && descendants(file).some(isRequire);
    const leaving = new Set([...this.dropped].map(({ node }) => node));
    for (const name of descendants(file).filter(isFreeName)) {
      const isDeclared =
        (name.parent as ts.NamedDeclaration).name === name && !ts.isShorthandPropertyAssignment(name.parent);
      if (isDeclared && !leaving.has(name.parent)) this.taken.add(name.text);
    }
  }

  /** The name by which this file knows an export of dualmr, which is imported if need be. */
  use(imported: string, isType: boolean): string {
    const specifier = ensure(this.added, imported, () => {
      const present = this.present(imported);
      const alias = [...this.dropped].find((binding) => binding.imported === imported)?.local;
      const local = present?.local ?? this.reserve(imported, alias ?? imported, `New${imported}`);
      return { imported, local, isType: !present || isTypeOnly(present) };
    });
    specifier.isType &&= isType;
    return specifier.local;
  }

  /** The first of these names that the file does not use yet, or else the last with a number. */
  reserve(...names: string[]): string {
    let name = names.find((each) => !this.taken.has(each));
    for (let number = 2; !name || this.taken.has(name); number++) name = `${names.at(-1)}${number}`;
    this.taken.add(name);
    return name;
  }

  edits(style: Style): Edit[] {
    const wanted = new Map<string, Specifier[]>();
    for (const specifier of this.added.values()) {
      const present = this.present(specifier.imported);
      if (present && (specifier.isType || !isTypeOnly(present))) continue;
      if (present) this.dropped.add(present);
      ensure(wanted, this.moduleOf(specifier.imported), () => []).push(specifier);
    }
    const lines = new Map<ImportStatement | undefined, string[]>();
    for (const statement of this.statements) {
      const additions = (isPlain(statement) && wanted.get(statement.module)) || [];
      const staying = statement.bindings.filter((binding) => !this.dropped.has(binding));
      if (additions.length > 0) wanted.delete(statement.module);
      else if (staying.length === statement.bindings.length && (staying.length > 0 || statement.module !== OLD_MODULE))
        continue;
      const specifiers = merge(staying.map(specifierOf), additions);
      lines.set(statement, specifiers.length > 0 ? [this.format(statement.module, specifiers, style)] : []);
    }
    const atTop = this.statements.filter(({ node }) => node.parent === this.file);
    const home = atTop.find(({ module }) => module === OLD_MODULE) ?? atTop.at(-1);
    for (const [module, specifiers] of [...wanted].sort(([a], [b]) => (a < b ? -1 : 1)))
      ensure(lines, home, () => (home ? [home.node.getText()] : [])).push(
        this.format(module, merge([], specifiers), style),
      );
    return [...lines].map(([statement, texts]) => this.editOf(statement?.node, texts.join(style.newline), style));
  }

  private editOf(statement: ts.Node | undefined, text: string, style: Style): Edit {
    const top = this.file.statements[0].getStart(this.file, true);
    const range = statement ? [statement.getStart(), statement.end] : [top, top];
    const [start, end] = text ? range : wholeLines(this.file.text, range[0], range[1]);
    const code = new Verbatim(statement ? text : text + style.newline.repeat(2));
    return { owner: statement ?? this.file, start, end, code, rank: -1, anchor: start };
  }

  private moduleOf(name: string): string {
    return OTHER_MODULES.get(name) ?? this.api.moduleOf(name) ?? NEW_MODULE;
  }

  private present(name: string): Binding | undefined {
    const modules = [this.moduleOf(name), 'dualmr'];
    return this.statements
      .filter(({ module, node }) => modules.includes(module) && node.parent === this.file)
      .flatMap(({ bindings }) => bindings)
      .find(({ imported }) => imported === name);
  }

  private format(
    module: string,
    specifiers: Specifier[],
    { quote, semicolons, width, newline, indent }: Style,
  ): string {
    const onlyTypes = specifiers.every(({ isType }) => isType);
    const names = specifiers.map(({ imported, local, isType }) => {
      const alias = imported === local ? '' : `${this.isCommonJs ? ':' : ' as'} ${local}`;
      return `${isType && !onlyTypes ? 'type ' : ''}${imported}${alias}`;
    });
    const source = `${quote}${module}${quote}`;
    const statement = (list: string): string =>
      (this.isCommonJs
        ? `const {${list}} = require(${source})`
        : `import ${onlyTypes ? 'type ' : ''}{${list}} from ${source}`) + (semicolons ? ';' : '');
    const oneLine = statement(` ${names.join(', ')} `);
    return oneLine.length <= width
      ? oneLine
      : statement(names.map((name) => `${newline}${indent}${name},`).join('') + newline);
  }
}

/** Whether a statement is a list of names at the top of the file, to which more can be added. */
function isPlain({ node, bindings }: ImportStatement): boolean {
  return ts.isSourceFile(node.parent) && bindings.every(({ imported }) => imported);
}

function isTypeOnly({ node }: Binding): boolean {
  return ts.isTypeOnlyImportDeclaration(node);
}

function specifierOf(binding: Binding): Specifier {
  return { imported: binding.imported ?? 'default', local: binding.local, isType: isTypeOnly(binding) };
}

/** Puts each addition in its alphabetical place, leaving the user's order as it is. */
function merge(present: Specifier[], additions: Specifier[]): Specifier[] {
  const merged = [...present];
  for (const addition of additions) {
    const place = merged.findIndex(({ imported }) => imported.localeCompare(addition.imported, 'en') > 0);
    merged.splice(place < 0 ? merged.length : place, 0, addition);
  }
  return merged;
}
