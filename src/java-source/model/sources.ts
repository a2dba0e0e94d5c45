import type { SyntaxNode } from '../syntax/node.js';
import type { JavaParser } from '../syntax/parser.js';
import { recordMembers } from './implied-members.js';
import type { Library } from './library.js';
import {
  type ClassSymbol,
  declarationOf,
  type Field,
  type Member,
  type Method,
  once,
  type SourceClass,
  type Type,
  type Variable,
} from './symbols.js';
import { TypeResolver } from './type-resolver.js';
import { arrayOf, classType, primitive, selfType } from './types.js';

const KINDS: Readonly<Record<string, ClassSymbol['kind']>> = {
  class_declaration: 'class',
  interface_declaration: 'interface',
  enum_declaration: 'enum',
  record_declaration: 'record',
};

const MEMBERS = /^(enum_constant|(field|constant|method|constructor)_declaration)$/;

/** What is shown of a class. */
interface View {
  readonly body: readonly SyntaxNode[];
  readonly members: readonly Member[];
}

/** Gives the files that may declare a top-level class, parsing them if need be. */
export type Loader = (qualifiedName: string) => readonly SyntaxNode[];

/**
 * Every class that the Java files declare, anonymous ones included. Their types are resolved on first use, and with a
 * loader that may bring in further files.
 */
export class Sources {
  /** The files given, or those that {@link focus} chose. */
  files: readonly SyntaxNode[];
  /** The classes of those files, in the order of the files and of their text. */
  classes: readonly SourceClass[];
  readonly types: TypeResolver;
  private isShown: (part: Member | SyntaxNode, owner: SourceClass) => boolean = () => true;
  private readonly views = new Map<SourceClass, View>();
  private readonly byFile = new Map<SyntaxNode, SourceClass[]>();
  private readonly sought = new Set<string>();
  private readonly byNode = new Map<SyntaxNode, SourceClass>();
  private readonly byName = new Map<string, SourceClass[]>();
  private readonly localCounts = new Map<SourceClass | undefined, Map<string, number>>();

  constructor(
    files: readonly SyntaxNode[],
    private readonly library: Library,
    private readonly parser: JavaParser,
    private readonly load: Loader = () => [],
  ) {
    this.types = new TypeResolver(
      (name, at) => this.nearest(name, at) ?? library.find(name),
      (node) => this.byNode.get(node),
    );
    this.files = files;
    this.classes = files.flatMap((file) => this.declaredIn(file));
  }

  /** The classes that a file declares. */
  declaredIn(file: SyntaxNode): readonly SourceClass[] {
    if (!this.byFile.has(file)) {
      this.byFile.set(file, []);
      this.collect(file, undefined, file);
    }
    return this.byFile.get(file) ?? [];
  }

  /**
   * Narrows the program to some files, classes and parts of their bodies, as if no more had been written. Other classes
   * can still be named. Symbols stay the same objects, so what is known of them holds.
   */
  focus(
    files: readonly SyntaxNode[],
    classes: readonly SourceClass[],
    isShown: (part: Member | SyntaxNode, owner: SourceClass) => boolean,
  ): void {
    this.files = files;
    this.classes = classes;
    this.isShown = isShown;
    this.views.clear();
  }

  /** The class that a declaration, `new` expression or enum constant declares. */
  declaredBy(node: SyntaxNode): SourceClass | undefined {
    return this.byNode.get(node);
  }

  /** The classes of one name. A tree of several modules can have more than one. */
  named(qualifiedName: string): readonly SourceClass[] {
    // Any part of the name may be the top-level class.
    for (let name = qualifiedName; name && !this.sought.has(name); name = name.replace(/\.?[^.]*$/, '')) {
      this.sought.add(name);
      for (const file of this.load(name)) this.declaredIn(file);
    }
    return this.byName.get(qualifiedName) ?? [];
  }

  /** The parameters that a `formal_parameters` node declares. */
  parameters(list: SyntaxNode): Variable[] {
    return list.ofType('formal_parameter', 'spread_parameter').map((node): Variable => {
      if (node.type === 'formal_parameter') {
        return { kind: 'parameter', name: node.get('name').text, node, type: this.declaredType(node, node) };
      }
      const [type, declarator] = node.children.slice(-2);
      return { kind: 'parameter', name: declarator.get('name').text, node, type: arrayOf(this.types.resolve(type)) };
    });
  }

  /** The type of a declaration, with any brackets that follow the name in its declarator. */
  declaredType(declaration: SyntaxNode, declarator: SyntaxNode): Type {
    return arrayOf(
      this.types.resolve(declaration.get('type')),
      (declarator.find('dimensions')?.tokens.length ?? 0) / 2,
    );
  }

  /** Of several classes of one name, a file is taken to mean the one whose folder is closest to its own. */
  private nearest(qualifiedName: string, at: SyntaxNode): SourceClass | undefined {
    const candidates = this.named(qualifiedName);
    if (candidates.length < 2) return candidates[0];
    const { path } = at.file;
    const shared = ({ node }: SourceClass): number =>
      `${node.file.path}\0`.split('').findIndex((char, i) => char !== path[i]);
    return candidates.reduce((best, each) => (shared(each) > shared(best) ? each : best));
  }

  private collect(node: SyntaxNode, outer: SourceClass | undefined, file: SyntaxNode): void {
    if (node.type === 'annotation_type_declaration') return;
    const [body] = node.ofType('class_body', 'interface_body', 'enum_body');
    for (const child of node.children) if (child !== body) this.collect(child, outer, file);
    if (!body) return;
    const symbol = this.declare(node, body, outer, file);
    this.byFile.get(file)?.push(symbol);
    this.byNode.set(node, symbol);
    this.byName.set(symbol.qualifiedName, [...(this.byName.get(symbol.qualifiedName) ?? []), symbol]);
    for (const member of symbol.body) this.collect(member, symbol, file);
  }

  private declare(node: SyntaxNode, block: SyntaxNode, outer: SourceClass | undefined, file: SyntaxNode): SourceClass {
    const kind = KINDS[node.type] ?? 'class';
    const name = node.type in KINDS ? node.get('name').text : '';
    const written = block.children.flatMap((child) =>
      child.type === 'enum_body_declarations' ? child.children : child,
    );
    const body = [
      ...(kind === 'record' ? recordMembers(node, written, this.parser) : []),
      ...written.filter((member) => member.type !== 'compact_constructor_declaration'),
    ];
    const isLocal = !name || (outer !== undefined && !outer.body.includes(node) && kind === 'class');
    const isInner = outer && outer.kind !== 'interface' && kind === 'class' && !node.has('static');
    const isMember = name !== '' && (outer?.body.includes(node) ?? true);
    const simple = isMember ? name : `${this.nextLocalNumber(outer, name)}${name}`;
    const prefix = this.types.packagePrefix(file);
    const members = once(() => [...body.flatMap((each) => this.members(each, symbol)), ...this.enumMethods(symbol)]);
    const view = (): View => this.viewOf(symbol, body, members);
    const symbol: SourceClass = {
      kind,
      name,
      node,
      get body() {
        return view().body;
      },
      outer,
      placement: isLocal ? 'local' : isInner ? 'inner' : 'static',
      qualifiedName: outer ? `${outer.qualifiedName}.${simple}` : prefix + name,
      binaryName: outer ? `${outer.binaryName}$${simple}` : prefix + name,
      typeParameters: this.types.typeParameters(node),
      supertypes: once(() => [...this.namedSupertypes(symbol), this.library.lang('Object')]),
      members: () => view().members,
      nested: (inner) => this.byName.get(`${symbol.qualifiedName}.${inner}`)?.find((each) => each.outer === symbol),
    };
    return symbol;
  }

  private viewOf(symbol: SourceClass, body: readonly SyntaxNode[], all: () => readonly Member[]): View {
    let view = this.views.get(symbol);
    if (!view) {
      const members = all().filter((member) => this.isShown(member, symbol));
      const declarations = new Set(members.map(declarationOf));
      const isShown = (node: SyntaxNode): boolean =>
        MEMBERS.test(node.type) ? declarations.has(node) : this.isShown(node, symbol);
      view = { members, body: body.filter(isShown) };
      this.views.set(symbol, view);
    }
    return view;
  }

  private nextLocalNumber(outer: SourceClass | undefined, name: string): number {
    const counts = this.localCounts.get(outer) ?? new Map<string, number>();
    const number = (counts.get(name) ?? 0) + 1;
    this.localCounts.set(outer, counts.set(name, number));
    return number;
  }

  private namedSupertypes(symbol: SourceClass): Type[] {
    const { node, outer } = symbol;
    if (node.type === 'enum_constant' && outer) return [classType(outer)];
    if (node.type === 'object_creation_expression') return [this.types.resolve(node.get('type'))];
    const named = node
      .ofType('superclass', 'super_interfaces', 'extends_interfaces')
      .flatMap(({ children: [clause] }) => (clause.type === 'type_list' ? clause.children : clause))
      .map((type) => this.types.resolve(type));
    return symbol.kind === 'enum' ? [this.library.lang('Enum', classType(symbol)), ...named] : named;
  }

  /** Their types are resolved late, so that a member which nothing uses has no file parsed for it. */
  private members(node: SyntaxNode, owner: SourceClass): Member[] {
    const common = { owner, isPrivate: node.has('private'), isStatic: node.has('static') };
    switch (node.type) {
      case 'enum_constant': {
        const name = node.get('name').text;
        return [{ ...common, kind: 'field', name, node, type: classType(owner), isStatic: true, isFinal: true }];
      }
      case 'field_declaration':
      case 'constant_declaration':
        return node.all('declarator').map((declarator): Field => {
          const type = once(() => this.declaredType(node, declarator));
          return {
            ...common,
            kind: 'field',
            name: declarator.get('name').text,
            node: declarator,
            get type() {
              return type();
            },
            isStatic: common.isStatic || owner.kind === 'interface',
            isFinal: node.has('final') || owner.kind === 'interface',
          };
        });
      case 'method_declaration':
      case 'constructor_declaration': {
        if (owner.kind === 'interface' && restatesObject(node)) return [];
        const isMethod = node.type === 'method_declaration';
        const parameters = once(() => this.parameters(node.get('parameters')));
        const thrown = once(() => node.ofType('throws')[0]?.children.map((type) => this.types.resolve(type)));
        const result = once(() => ({ type: isMethod ? this.declaredType(node, node) : primitive('void') }));
        const method: Method = {
          ...common,
          kind: isMethod ? 'method' : 'constructor',
          name: isMethod ? node.get('name').text : 'new',
          node,
          typeParameters: this.types.typeParameters(node),
          get parameters() {
            return parameters();
          },
          isVariadic: node.get('parameters').ofType('spread_parameter').length > 0,
          isAbstract: !node.find('body') && !node.has('native'),
          get thrown() {
            return thrown();
          },
          get result() {
            return result();
          },
        };
        return [method];
      }
      default:
        return [];
    }
  }

  /** `values` and `valueOf`, which have no node. */
  private enumMethods(owner: SourceClass): Method[] {
    if (owner.kind !== 'enum') return [];
    const flags = { isStatic: true, isPrivate: false, isVariadic: false, isAbstract: false };
    const common = { ...flags, kind: 'method', owner, typeParameters: [] } as const;
    const name: Variable = { kind: 'parameter', name: 'name', type: this.library.lang('String'), nullable: false };
    return [
      { ...common, name: 'values', parameters: [], result: { type: arrayOf(selfType(owner)) } },
      { ...common, name: 'valueOf', parameters: [name], result: { type: selfType(owner) } },
    ];
  }
}

/** An interface may declare a method of `Object` again, to document it. That obliges no class to have its own. */
function restatesObject(method: SyntaxNode): boolean {
  const types = method.get('parameters').children.map((parameter) => parameter.find('type')?.text);
  return /^(equals\((java\.lang\.)?Object\)|(hashCode|toString)\(\))$/.test(`${method.name}(${types.join()})`);
}
