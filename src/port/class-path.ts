import type { Library } from '../java-source/model/library.js';
import { once } from '../java-source/model/symbols.js';
import { withDelimitersUnescaped } from '../java-source/syntax/literals.js';
import type { SourceFile, SyntaxNode } from '../java-source/syntax/node.js';
import { type JavaParser, JavaSyntaxError } from '../java-source/syntax/parser.js';
import type { ClassTable } from '../java-source/tables.js';
import { groupBy } from '../util/group-by.js';
import type { Problem } from './problem.js';

/** A Java file to port. */
export interface JavaFile extends SourceFile {
  /** Where its TypeScript goes within the output folder, with `/` between folders. */
  readonly target: string;
  /** Why its text cannot be trusted, if so. It is then left out, as for a syntax error. */
  readonly unreadable?: string;
}

/** The folder, within the output, for what is ported of libraries. */
const LIBRARIES = 'libraries';
const COMMENT = /\/\*[\s\S]*?\*\/|\/\/.*/g;

/** The program's files and its libraries'. A file is parsed when a class that it may declare is first asked for. */
export class ClassPath {
  /** The program's files, but for those whose class is supplied in TypeScript. */
  readonly own: readonly JavaFile[];
  /** The syntax errors of the files asked for so far. */
  readonly problems: Problem[] = [];
  private readonly roots = new Map<SourceFile, SyntaxNode | undefined>();
  private readonly rootsByPath = new Map<string, SyntaxNode>();
  private readonly packages = new Map<SourceFile, string>();
  /** A library's folder is taken to hold one package, so one file of each is read. */
  private readonly knownPackages = once(() => {
    const samples = new Map(this.borrowed.map((file) => [file.path.replace(/[^\\/]*$/, ''), file]));
    return new Set([...this.own, ...samples.values()].map((file) => this.packageOf(file)));
  });
  private readonly ownPaths: ReadonlySet<string>;
  private readonly ownByName: ReadonlyMap<string, readonly { file: JavaFile }[]>;
  private readonly borrowedByName: ReadonlyMap<string, readonly SourceFile[]>;

  constructor(
    files: readonly JavaFile[],
    private readonly borrowed: readonly SourceFile[],
    private readonly library: Library,
    private readonly parser: JavaParser,
    supplied: readonly ClassTable[] = [],
  ) {
    const isSupplied = (file: SourceFile): boolean =>
      supplied.some((table) => table === library.find(this.classOf(file))?.table);
    this.own = files.filter((file) => !isSupplied(file));
    this.ownPaths = new Set(this.own.map(({ path }) => path));
    const declarations = this.own.flatMap((file) =>
      mayDeclare(file).map((name) => ({ file, name: this.packageOf(file) + name })),
    );
    this.ownByName = groupBy(declarations, ({ name }) => name);
    this.borrowedByName = groupBy(borrowed, stemOf);
  }

  /** The files that may declare a top-level class. The program's own come before the tables, and those before a library's. */
  readonly load = (qualifiedName: string): SyntaxNode[] => {
    const simple = qualifiedName.replace(/.*\./, '');
    const own = this.ownByName.get(qualifiedName)?.flatMap(({ file }) => this.parse(file) ?? []) ?? [];
    if (own.some((root) => root.children.some(({ name }) => name === simple))) return own;
    if (this.library.find(qualifiedName)) return [];
    const file = this.borrowedByName.get(simple)?.find((each) => this.packageOf(each) + simple === qualifiedName);
    const root = file && this.parse(file, `${LIBRARIES}/${qualifiedName.replaceAll('.', '/')}.ts`);
    return root ? [root] : [];
  };

  /** The program's files that may declare a class of this name, be it simple, qualified or nested. */
  filesNaming(className: string): JavaFile[] {
    const simple = className.replace(/.*[.$]/, '');
    const isIn = (file: JavaFile): boolean =>
      !className.includes('.') || /^[A-Z]/.test(className) || className.startsWith(this.packageOf(file));
    return this.own.filter((file) => isIn(file) && mayDeclare(file).includes(simple));
  }

  /** The tree of a file, unless it has a syntax error. */
  parse(file: SourceFile, target = (file as JavaFile).target): SyntaxNode | undefined {
    if (this.roots.has(file)) return this.roots.get(file);
    this.roots.set(file, undefined);
    try {
      const { unreadable } = file as JavaFile;
      if (unreadable) throw new JavaSyntaxError(1, unreadable);
      const given: JavaFile = { path: file.path, text: withDelimitersUnescaped(file.text), target };
      const root = this.parser.parse(given);
      if (!this.isOwn(file)) refuseDamagedLiterals(root);
      this.roots.set(file, root);
      this.rootsByPath.set(file.path, root);
    } catch (error) {
      if (!(error instanceof JavaSyntaxError)) throw error;
      this.problems.push({ kind: 'syntax', file: file.path, line: error.line, message: error.message });
    }
    return this.roots.get(file);
  }

  /** The trees of the files parsed so far: the program's in their order, and then the libraries' by path. */
  parsed(): SyntaxNode[] {
    const borrowed = [...this.rootsByPath.keys()].filter((path) => !this.ownPaths.has(path)).sort();
    return [...this.ownPaths, ...borrowed].flatMap((path) => this.rootsByPath.get(path) ?? []);
  }

  /** Whether a file is the program's, and not a library's. */
  isOwn({ path }: SourceFile): boolean {
    return this.ownPaths.has(path);
  }

  /** Whether any of the files is in a package. */
  hasPackage(name: string): boolean {
    return this.knownPackages().has(`${name}.`);
  }

  /** The name of the class that a file is named after. */
  classOf(file: SourceFile): string {
    return this.packageOf(file) + stemOf(file);
  }

  private packageOf(file: SourceFile): string {
    let prefix = this.packages.get(file);
    if (prefix === undefined) {
      prefix = packageOf(file);
      this.packages.set(file, prefix);
    }
    return prefix;
  }
}

/** A file's package with its final dot, found without parsing. */
export function packageOf({ text }: SourceFile): string {
  const name = /^\s*package\s([^;]+);/.exec(text.replace(COMMENT, ' '))?.[1];
  return name ? `${name.replace(/\s/g, '')}.` : '';
}

/** Older libraries are not in UTF-8, which is harmless as long as only their comments show it. */
function refuseDamagedLiterals(root: SyntaxNode): void {
  const isDamaged = ({ text }: SyntaxNode): boolean => text.includes('\ufffd');
  const literal =
    isDamaged(root) && root.descendants().find((node) => node.type.endsWith('_literal') && isDamaged(node));
  if (literal)
    throw new JavaSyntaxError(literal.line, 'this text is not in UTF-8; unpack the sources and convert the file');
}

function stemOf({ path }: SourceFile): string {
  return path.replace(/^.*[\\/]|\.java$/gi, '');
}

/** The simple names of all classes that a file declares, and perhaps of more. */
function mayDeclare(file: SourceFile): string[] {
  const written = file.text.matchAll(/\b(?:class|interface|enum|record)(?=\s+([\p{L}\p{N}_$]+))/gu);
  return [...new Set([stemOf(file), ...Array.from(written, (match) => match[1])])];
}
