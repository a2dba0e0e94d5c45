import type { SyntaxNode } from '../syntax/node.js';
import { type ClassSymbol, type ClassType, once, type PrimitiveName, type Type, type TypeVariable } from './symbols.js';
import { arrayOf, classType, lineage, OPEN, primitive, selfType } from './types.js';

/** The names that a file's header brings into scope. */
interface Header {
  /** The package with its final dot, or nothing. */
  readonly prefix: string;
  readonly imports: readonly { readonly name: string; readonly isStatic: boolean; readonly isWildcard: boolean }[];
}

/** Finds the type that a name means where it stands, by Java's rules of scope. */
export class TypeResolver {
  private readonly headers = new Map<SyntaxNode, Header>();
  private readonly variables = new Map<SyntaxNode, TypeVariable[]>();

  constructor(
    private readonly findClass: (qualifiedName: string, at: SyntaxNode) => ClassSymbol | undefined,
    private readonly declaredBy: (node: SyntaxNode) => ClassSymbol | undefined,
  ) {}

  /** The type that a type node denotes. With a diamond, its arguments are open. */
  resolve(node: SyntaxNode): Type {
    const type = this.denoted(node);
    const base = type.kind === 'class' && type.symbol.table?.extendedAs;
    const isExtended =
      base &&
      (node.parent?.type === 'superclass' || (node.role === 'type' && node.parent?.ofType('class_body').length));
    const symbol = isExtended && this.findClass(base, node);
    return symbol ? classType(symbol, type.args) : type;
  }

  private denoted(node: SyntaxNode): Type {
    switch (node.type) {
      case 'void_type':
      case 'boolean_type':
      case 'integral_type':
      case 'floating_point_type':
        return primitive(node.text as PrimitiveName);
      case 'array_type':
        return arrayOf(this.resolve(node.get('element')), node.get('dimensions').tokens.length / 2);
      case 'wildcard':
      case 'annotated_type': {
        const bound = node.children.at(-1);
        return bound ? this.resolve(bound) : OPEN;
      }
      case 'generic_type': {
        const type = this.resolve(node.children[0]);
        if (type.kind !== 'class') return type;
        const written = node.children[1].children;
        const args = type.symbol.typeParameters.map((_, i) => (written[i] ? this.resolve(written[i]) : OPEN));
        return classType(type.symbol, args);
      }
      case 'scoped_type_identifier': {
        const outer = this.resolve(node.children[0]);
        const name = node.children[node.children.length - 1].text;
        if (outer.kind !== 'foreign') return this.memberType(outer, name) ?? { kind: 'foreign', name: node.text };
        return this.qualified(`${outer.name}.${name}`, node);
      }
      default:
        return this.lookUp(node.text, node) ?? { kind: 'foreign', name: node.text };
    }
  }

  /** The type that a simple name means at a node. A class that is imported by name but not known is foreign. */
  lookUp(name: string, at: SyntaxNode): Type | undefined {
    for (const scope of at.ancestors()) {
      const found = this.declaredIn(scope, name);
      if (found) return found;
    }
    const { prefix, imports } = this.headerOf(at);
    const single = imports.find((each) => !each.isWildcard && `.${each.name}`.endsWith(`.${name}`));
    const imported = single && this.qualified(single.name, at);
    if (imported && (imported.kind === 'class' || !single.isStatic)) return imported;
    const wildcards = imports.filter((each) => each.isWildcard).map((each) => `${each.name}.`);
    return [prefix, ...wildcards, 'java.lang.']
      .map((start) => this.qualified(start + name, at))
      .find((type) => type.kind === 'class');
  }

  /** The class with a qualified name. */
  qualified(name: string, at: SyntaxNode): Type {
    const symbol = this.findClass(name, at);
    return symbol ? classType(symbol) : { kind: 'foreign', name };
  }

  /** A class nested in a type or in one of its supertypes. */
  memberType(outer: Type, name: string): ClassType | undefined {
    for (const parent of lineage(outer)) {
      const symbol = parent.symbol.nested(name);
      // `Mapper.Context` has no arguments of its own, but takes those of the `Mapper` that it is reached through.
      if (symbol) return classType(symbol, symbol.table?.inner ? parent.args : []);
    }
    return undefined;
  }

  /** The classes whose static member of this name the file of a node imports. */
  staticImports(name: string, at: SyntaxNode): Type[] {
    return this.headerOf(at)
      .imports.filter((each) => each.isStatic && (each.isWildcard || each.name.endsWith(`.${name}`)))
      .sort((a, b) => Number(a.isWildcard) - Number(b.isWildcard))
      .map((each) => this.qualified(each.isWildcard ? each.name : each.name.slice(0, -name.length - 1), at));
  }

  /** The package of the file that holds a node, with its final dot. */
  packagePrefix(at: SyntaxNode): string {
    return this.headerOf(at).prefix;
  }

  /** The type parameters that a class or method declares. */
  typeParameters(declaration: SyntaxNode): TypeVariable[] {
    const written = declaration.find('type_parameters');
    if (!written) return [];
    let declared = this.variables.get(declaration);
    if (!declared) {
      declared = written.children.map((parameter) => ({
        kind: 'variable',
        name: parameter.ofType('type_identifier')[0].text,
        declaration,
        bounds: once(() => parameter.ofType('type_bound')[0]?.children.map((bound) => this.resolve(bound)) ?? []),
      }));
      this.variables.set(declaration, declared);
    }
    return declared;
  }

  private declaredIn(scope: SyntaxNode, name: string): Type | undefined {
    if (/^(class|interface|enum)_body$/.test(scope.type)) {
      const owner = scope.parent && this.declaredBy(scope.parent);
      const own = owner?.nested(name);
      return own ? classType(own) : owner && this.memberType(selfType(owner), name);
    }
    if (scope.type === 'block' || scope.type === 'constructor_body' || scope.type === 'switch_block_statement_group') {
      const local = scope.children.map(this.declaredBy).find((symbol) => symbol?.name === name);
      return local && classType(local);
    }
    return this.typeParameters(scope).find((variable) => variable.name === name);
  }

  private headerOf(node: SyntaxNode): Header {
    const file = node.ancestors().at(-1) ?? node;
    let header = this.headers.get(file);
    if (!header) {
      const nameIn = (declaration: SyntaxNode): string =>
        declaration.ofType('identifier', 'scoped_identifier')[0].text.replace(/\s/g, '');
      const [declared] = file.ofType('package_declaration');
      const imports = file.ofType('import_declaration').map((declaration) => ({
        name: nameIn(declaration),
        isStatic: declaration.tokens.includes('static'),
        isWildcard: declaration.ofType('asterisk').length > 0,
      }));
      header = { prefix: declared ? `${nameIn(declared)}.` : '', imports };
      this.headers.set(file, header);
    }
    return header;
  }
}
