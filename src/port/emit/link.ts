import { posix } from 'node:path';
import type { SourceFile } from '../../java-source/syntax/node.js';
import type { Problem } from '../problem.js';
import { lines, type Mark, quote, resolveMarks } from './code.js';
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

/** Resolves a draft's marks: returns its text with the imports that it needs, and the problems that it holds. */
export function link(
  draft: Draft,
  drafts: readonly Draft[],
  program: Program,
  pathOf: (file: SourceFile) => string,
): { text: string; problems: Problem[] } {
  const { names, sources } = program;
  const taken = declaredNames(draft, program);
  const imports = new Map<string, Import>();
  const problems: Problem[] = [];
  const specifier = (file: SourceFile): string =>
    posix
      .relative(posix.dirname(pathOf(draft.file)), pathOf(file))
      .replace(/^(?!\.\.\/)/, './')
      .replace(/\.ts$/, '.js');
  const homeOf = (symbol: (typeof sources.classes)[number]): SourceFile =>
    drafts.find(({ classes }) => classes.includes(symbol))?.file ?? symbol.node.file;

  const imported = (module: string, name: string, isType: boolean, prefix: string): string => {
    const key = `${name} ${module}`;
    const alias = (/^[A-Z]/.test(name) ? capitalized(prefix) : prefix) + capitalized(name);
    const entry = imports.get(key) ?? {
      module,
      name,
      isType,
      local: firstFree([name, alias], (each) => taken.has(each)),
    };
    entry.isType &&= isType;
    imports.set(key, entry);
    taken.add(entry.local);
    return entry.local;
  };
  const resolve = (content: Mark): string => {
    if ('problem' in content) {
      problems.push(program.problems[content.problem]);
      return '';
    }
    if ('module' in content) {
      const prefix = content.module === 'dualmr' ? 'hadoop' : posix.basename(content.module);
      return imported(content.module, content.name, content.isType || isTypeOnly(content.module, content.name), prefix);
    }
    const symbol = sources.classes[content.symbol];
    const file = content.isMain ? symbol.node.file : homeOf(symbol);
    const name = content.isMain ? 'main' : names.ofClass(symbol);
    const prefix = posix.basename(pathOf(file), '.ts').replace(/\W|^\d/g, '');
    return file === draft.file ? name : imported(specifier(file), name, content.isType, prefix);
  };
  const code = resolveMarks(draft.code, resolve);

  const moved = sources.classes
    .filter((symbol) => symbol.node.file === draft.file && homeOf(symbol) !== draft.file)
    .map(
      (symbol) =>
        `// Defined beside its superclass, which has to load first.\nexport { ${names.ofClass(symbol)} } from ${quote(specifier(homeOf(symbol)))};`,
    );
  const body = [lines(importLines([...imports.values()])), lines(moved), code].filter(Boolean).join('\n\n');
  return { text: lines(draft.header && `${draft.header}\n`, body || 'export {};'), problems };
}

function declaredNames({ file, classes }: Draft, program: Program): Set<string> {
  const roots = [
    ...program.sources.files.filter((root) => root.file === file),
    ...classes.map(({ node }) => node).filter((node) => node.file !== file),
  ];
  const variables = roots
    .flatMap((root) => root.descendants())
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
