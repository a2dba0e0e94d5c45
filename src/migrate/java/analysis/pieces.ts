import {
  type ClassSymbol,
  fieldsOf,
  isSource,
  type Member,
  type Method,
  type SourceClass,
  type Type,
} from '../../../java-source/model/symbols.js';
import { containsType } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { closure, ensure } from '../../collections.js';
import { derivesFromOld, isOldLibraryType } from '../api/old-types.js';
import { callWith, parentOf } from '../syntax.js';
import type { Components } from './components.js';
import type { Program } from './program.js';
import { oldReferences, type Reference, referenceFrom } from './references.js';
import type { Values } from './values.js';

/**
 * The least code that migrates or stays as one: a member of a class, or a class with its instance members if its
 * objects are, or hold, things of the old API.
 */
export interface Piece {
  readonly node: SyntaxNode;
  readonly name: string;
  /** The pieces whose migrated form this one's needs, each with a place that shows it. */
  readonly needs: Map<Piece, SyntaxNode>;
}

const TAKES_ANY_CLASS = /^(JobConf|setJarByClass|getLog|getLogger)$/;

/** Cuts the program into pieces, and finds which need which. Only those that have to do with the old API are listed. */
export class Pieces {
  readonly oldReferences: readonly Reference[];
  private readonly pieces = new Map<SyntaxNode, Piece>();
  private readonly wholes = new Map<ClassSymbol, boolean>();

  constructor(
    private readonly program: Program,
    private readonly components: Components,
    private readonly values: Values,
  ) {
    this.oldReferences = oldReferences(program);
    for (const { node } of this.oldReferences) this.of(node);
    for (const symbol of program.sources.classes) {
      if (symbol.name !== '' && this.isWhole(symbol)) this.linkClass(symbol);
      for (const member of symbol.members()) if (member.node && this.hasOldSignature(member)) this.linkMember(member);
    }
    this.linkClassNames();
  }

  get all(): Piece[] {
    return [...this.pieces.values()];
  }

  /** The piece that holds a node, which from now on is listed. */
  of(node: SyntaxNode): Piece {
    const [home, name] = this.homeOf(node);
    return ensure(this.pieces, home, () => ({ node: home, name, needs: new Map() }));
  }

  /** The piece that holds a node, if it is listed. */
  find(node: SyntaxNode): Piece | undefined {
    return this.pieces.get(this.homeOf(node)[0]);
  }

  /** The nodes of a piece, without those of the pieces nested in it. */
  nodesOf({ node }: Piece): SyntaxNode[] {
    const symbol = this.program.sources.declaredBy(node);
    const others = new Set(symbol?.body.filter((member) => this.homeOf(member)[0] !== node));
    const below = (each: SyntaxNode): SyntaxNode[] => (others.has(each) ? [] : [each, ...each.children.flatMap(below)]);
    return below(node);
  }

  need(user: SyntaxNode, used: SyntaxNode): void {
    const [from, to] = [this.of(user), this.of(used)];
    if (from !== to && !from.needs.has(to)) from.needs.set(to, user);
  }

  /** Whether the code at one place needs that at another, at any remove. */
  dependsOn(user: SyntaxNode, used: SyntaxNode): boolean {
    return closure([this.of(user)], ({ needs }) => needs.keys()).has(this.of(used));
  }

  tie(one: SyntaxNode, other: SyntaxNode): void {
    this.need(one, other);
    this.need(other, one);
  }

  /** The places that name a class of the sources. */
  mentionsOf(symbol: SourceClass): SyntaxNode[] {
    return this.program.named(symbol.name).flatMap((name) => {
      const { parent, role } = name;
      const isLast = role === 'field' || (parent?.type === 'scoped_type_identifier' && name.end === parent.end);
      const node = isLast ? parentOf(name) : name;
      if (!isLast && !referenceFrom(this.program, name)) return [];
      const type = this.program.typeNamedBy(node);
      return type?.kind === 'class' && type.symbol === symbol ? node : [];
    });
  }

  /** Whether a piece can stay for the code that stays, beside a migrated copy for the rest. */
  canBeCopied(piece: Piece): boolean {
    const { program } = this;
    const symbol = program.sources.declaredBy(piece.node);
    if (symbol) {
      const isShell = (member: SyntaxNode): boolean =>
        this.find(member) === piece || (member.type === 'field_declaration' && member.has('final'));
      const isUser = (mention: SyntaxNode): boolean =>
        symbol.node.contains(mention) || !!this.find(mention)?.needs.has(piece);
      const isJobsOwn = this.mentionsOf(symbol).some(
        (mention) => parentOf(mention).type === 'class_literal' && !isAnyClass(mention),
      );
      return !isJobsOwn && symbol.body.every(isShell) && this.mentionsOf(symbol).every(isUser);
    }
    const method = piece.node.find('parameters') && program.typer.methodAt(piece.node);
    if (!method || method.isAbstract || !this.hasOldSignature(method)) return false;
    const canBeToldApart = method.kind === 'method' || this.takesOld(method);
    return canBeToldApart && program.familyOf(method).length === 1 && program.referencesTo(method).length === 0;
  }

  /** Whether migration changes the types of a method's parameters. */
  takesOld({ parameters }: Method): boolean {
    return parameters.some(({ type }) => this.isOld(type.kind === 'class' ? { ...type, args: [] } : type));
  }

  private isOld(type: Type): boolean {
    return containsType(type, (part) =>
      part.kind === 'class' && isSource(part.symbol)
        ? derivesFromOld(part.symbol) && !this.components.isHost(part.symbol)
        : isOldLibraryType(part),
    );
  }

  private hasOldSignature(member: Member): boolean {
    const slots = member.kind === 'field' ? [member] : [member.result, ...member.parameters];
    return slots.some(({ type }) => this.isOld(type));
  }

  private isWhole(symbol: SourceClass): boolean {
    return ensure(
      this.wholes,
      symbol,
      () =>
        derivesFromOld(symbol) ||
        (symbol.kind === 'class' && this.components.directRole(symbol) !== undefined) ||
        fieldsOf(symbol).some((field) => !field.isStatic && this.isOld(field.type)),
    );
  }

  private homeOf(node: SyntaxNode): [node: SyntaxNode, name: string] {
    const path = [node, ...node.ancestors()];
    for (const [i, each] of path.entries()) {
      const symbol = this.program.sources.declaredBy(each);
      if (!symbol || symbol.placement === 'local' || symbol.outer?.placement === 'local') continue;
      const member = path.slice(Math.max(0, i - 3), i).find((below) => symbol.body.includes(below));
      const isOwn = member && (member.has('static') || !this.isWhole(symbol));
      if (!isOwn) return [each, symbol.name];
      return [member, `${symbol.name}.${member.name ?? member.find('declarator')?.name ?? 'initializer'}`];
    }
    return [path.at(-2) ?? node, 'An import'];
  }

  private linkClass(symbol: SourceClass): void {
    this.of(symbol.node);
    const keepsItsType =
      this.components.isHost(symbol) || (!derivesFromOld(symbol) && !this.components.directRole(symbol));
    for (const mention of this.mentionsOf(symbol)) {
      const parent = parentOf(mention);
      const isQualifier = mention.role === 'object' || parent.type === 'scoped_type_identifier';
      const isLiteral = parent.type === 'class_literal' && !isAnyClass(mention);
      const isInherited = mention
        .ancestors()
        .slice(0, 3)
        .some(({ type }) => /^super(class|_interfaces)$/.test(type));
      const isUsed = !keepsItsType && !isQualifier && parent.type !== 'class_literal';
      if (isLiteral || isInherited || isUsed) this.need(mention, symbol.node);
    }
  }

  private linkMember(member: Member): void {
    const { program } = this;
    const declaration = member.node as SyntaxNode;
    this.of(declaration);
    if (member.kind === 'field') {
      for (const use of program.usesOf(member)) this.tie(use, declaration);
      return;
    }
    for (const use of [...program.callsTo(member), ...program.referencesTo(member)]) this.need(use, declaration);
    for (const other of program.familyOf(member)) {
      const isBelow = program.sourceLineage(other.owner).includes(member.owner as SourceClass);
      const goesWithClass = isSource(member.owner) && this.of(declaration).node === member.owner.node;
      if (isBelow && goesWithClass) this.need(other.node as SyntaxNode, declaration);
      else if (!goesWithClass) this.tie(other.node as SyntaxNode, declaration);
    }
    if (member.isAbstract)
      for (const lambda of program.nodes('lambda_expression', 'method_reference'))
        if (program.typer.implementedBy(lambda)?.member === member) this.need(lambda, declaration);
  }

  /** A string that is a component's name is as good as its class literal. */
  private linkClassNames(): void {
    const named = new Map(this.program.sources.classes.filter(derivesFromOld).map((each) => [each.binaryName, each]));
    for (const literal of named.size > 0 ? this.program.nodes('string_literal') : []) {
      const [text] = this.values.spellingsOf(literal);
      const symbol = /[.$]/.test(text) ? named.get(text) : undefined;
      if (symbol) this.need(literal, symbol.node);
    }
  }
}

/** Whether a class literal only picks a jar, a logger or a name, for which any class will do. */
export function isAnyClass(mention: SyntaxNode): boolean {
  const literal = parentOf(mention);
  const call = callWith(literal);
  const callee = call?.name ?? call?.find('type')?.text.replace(/.*\./, '') ?? call?.find('constructor')?.text;
  const asked = literal.role === 'object' ? parentOf(literal).name : undefined;
  return (
    TAKES_ANY_CLASS.test(callee ?? '') ||
    callee === 'super' ||
    /^get(SimpleName|ClassLoader|Resource\w*)$/.test(asked ?? '')
  );
}
