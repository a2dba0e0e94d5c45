import { posix } from 'node:path';
import type { SourceClass } from '../../java-source/model/symbols.js';
import type { SourceFile, SyntaxNode } from '../../java-source/syntax/node.js';
import type { Finding } from '../problem.js';
import type { Stretch } from '../source-map.js';
import { lines, type Mark, partsOf, quote } from './code.js';
import { capitalized, firstFree } from './names.js';
import type { Program } from './program.js';
import { isTypeOnly } from './runtime-names.js';
import type { Draft } from './translate.js';

/** The nodes whose `name` is declared in ported code, where it would hide an import. */
const DECLARATIONS =
  /^(variable_declarator|(catch_)?formal_parameter|enhanced_for_statement|resource|instanceof_expression|class_declaration)$/;

interface Import {
  readonly module: string;
  readonly name: string;
  readonly local: string;
  isType: boolean;
}

/** A module with its imports. */
export interface Linked {
  readonly root: SyntaxNode;
  readonly target: string;
  /** Its text. */
  readonly stretches: readonly Stretch[];
  readonly findings: readonly Finding[];
}

/** Resolves the marks in drafts. */
export class Linker {
  private readonly homes: ReadonlyMap<SourceClass, SourceFile>;

  constructor(
    private readonly program: Program,
    drafts: readonly Draft[],
    private readonly pathOf: (file: SourceFile) => string,
  ) {
    this.homes = new Map(drafts.flatMap(({ root, classes }) => classes.map((symbol) => [symbol, root.file] as const)));
  }

  link(draft: Draft): Linked {
    const { names, sources, findings: allFindings, origins } = this.program;
    const { root } = draft;
    const imports = new Imports(declaredNames(draft, this.program));
    const findings: Finding[] = [];
    const stretches: Stretch[] = [];
    const around: SyntaxNode[] = [];
    for (const part of partsOf(draft.code)) {
      if (typeof part === 'string') stretches.push({ text: part, origin: around.at(-1) });
      else if ('enter' in part) around.push(origins.items[part.enter]);
      else if ('leave' in part) around.pop();
      else if ('problem' in part) findings.push(allFindings.items[part.problem]);
      else stretches.push({ text: this.nameOf(part, root.file, imports), origin: around.at(-1) });
    }

    const moved = sources.declaredIn(root).flatMap((symbol) => {
      const home = this.homes.get(symbol) ?? root.file;
      if (home === root.file) return [];
      return `// Defined beside its superclass, which has to load first.\nexport { ${names.ofClass(symbol)} } from ${quote(this.specifier(root.file, this.pathOf(home)))};`;
    });
    const isEmpty = moved.length === 0 && draft.code === '';
    const head = [draft.header, lines(importLines(imports.all())), lines(moved), isEmpty && 'export {};'].filter(
      Boolean,
    );
    stretches.unshift({ text: head.map((each) => `${each}\n\n`).join(''), origin: undefined });
    return { root, target: this.pathOf(root.file), stretches, findings };
  }

  /** What a module calls a class or a library's export. */
  private nameOf(content: Extract<Mark, { isType: boolean }>, within: SourceFile, imports: Imports): string {
    if ('module' in content) {
      const { module, name, isType } = content;
      if (module.endsWith('.ts'))
        return imports.add(module.startsWith('./') ? this.specifier(within, module) : module, name, isType, 'supplied');
      const prefix = module === 'dualmr' ? 'hadoop' : posix.basename(module);
      return imports.add(module, name, isType || isTypeOnly(module, name), prefix);
    }
    const symbol = this.program.symbols.items[content.symbol];
    const file = (!content.isMain && this.homes.get(symbol)) || symbol.node.file;
    const name = content.isMain ? 'main' : this.program.names.ofClass(symbol);
    if (file === within) return name;
    const prefix = posix.basename(this.pathOf(file), '.ts').replace(/\W|^\d/g, '');
    return imports.add(this.specifier(within, this.pathOf(file)), name, content.isType, prefix);
  }

  /** How a module imports a file, given by its path from the output folder, which it may lie outside of. */
  private specifier(from: SourceFile, to: string): string {
    const folder = posix.dirname(this.pathOf(from));
    const path = to.startsWith('./')
      ? posix.join(posix.relative(`/${folder}`, '/'), to)
      : posix.relative(`/${folder}`, `/${to}`);
    return path.replace(/^(?!\.\.\/)/, './').replace(/\.ts$/, '.js');
  }
}

/** What one module imports, under names that nothing in it hides. */
class Imports {
  private readonly entries = new Map<string, Import>();

  constructor(private readonly taken: Set<string>) {}

  /** Returns the local name. `prefix` goes before one that is taken. */
  add(module: string, name: string, isType: boolean, prefix: string): string {
    const key = `${name} ${module}`;
    const alias = (/^[A-Z]/.test(name) ? capitalized(prefix) : prefix) + capitalized(name);
    const entry = this.entries.get(key) ?? {
      module,
      name,
      isType,
      local: firstFree([name, alias], (each) => this.taken.has(each)),
    };
    entry.isType &&= isType;
    this.entries.set(key, entry);
    this.taken.add(entry.local);
    return entry.local;
  }

  all(): Import[] {
    return [...this.entries.values()];
  }
}

function declaredNames({ root, classes }: Draft, program: Program): Set<string> {
  const roots = [root, ...classes.map(({ node }) => node).filter((node) => node.file !== root.file)];
  const variables = roots
    .flatMap((each) => each.descendants())
    .filter(({ type, role, parent }) => {
      if (type !== 'identifier' || !parent) return false;
      if (role === 'name') return DECLARATIONS.test(parent.type) && parent.parent?.type !== 'field_declaration';
      return role === 'parameters' || parent.type === 'inferred_parameters';
    });
  return new Set([
    'main',
    ...variables.map(({ text }) => text),
    ...classes.map((symbol) => program.names.ofClass(symbol)),
  ]);
}

function importLines(imports: readonly Import[]): string[] {
  const order = (a: string, b: string): number =>
    Number(a.startsWith('.')) - Number(b.startsWith('.')) || a.localeCompare(b, 'en');
  return [...new Set(imports.map(({ module }) => module))].sort(order).map((module) => {
    const own = imports.filter((each) => each.module === module).sort((a, b) => order(a.name, b.name));
    const areTypes = own.every(({ isType }) => isType);
    const list = own.map(
      ({ name, local, isType }) =>
        `${isType && !areTypes ? 'type ' : ''}${name}${local === name ? '' : ` as ${local}`}`,
    );
    return `import ${areTypes ? 'type ' : ''}{ ${list.join(', ')} } from ${quote(module)};`;
  });
}
