import { overriddenBy } from '../../../java-source/model/members.js';
import {
  type ClassSymbol,
  isSource,
  type Member,
  type Method,
  methodsOf,
  type SourceClass,
} from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import { lineage, selfType } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { closure, ensure } from '../../collections.js';
import { isA, isOldLibraryClass, memberName } from '../api/old-types.js';
import { parentOf } from '../syntax.js';
import { type Components, ROLES, type Role } from './components.js';
import type { Program } from './program.js';

/** Beyond this many lines, repeating a host's methods in its nested classes is worse than calling them. */
const MAX_REPEATED_LINES = 12;

/** How a host's members are shared out. */
export interface Move {
  /** For each role, the declarations that its nested class gets. */
  readonly byRole: ReadonlyMap<Role, ReadonlySet<SyntaxNode>>;
  /** Those that the host itself still needs. */
  readonly remaining: ReadonlySet<SyntaxNode>;
  /** The roles whose code calls Configured's `getConf` or `setConf`. */
  readonly configured: ReadonlySet<Role>;
}

/** Works out whether a host's code can move into its nested classes. If not, they make a host and call it. */
export class Moves {
  private readonly moves = new Map<ClassSymbol, Move | undefined>();

  constructor(
    private readonly program: Program,
    private readonly components: Components,
  ) {}

  of(host: ClassSymbol): Move | undefined {
    return ensure(this.moves, host, () =>
      isSource(host) && this.components.isHost(host) ? this.plan(host) : undefined,
    );
  }

  delegates(symbol: ClassSymbol): boolean {
    return this.components.isHost(symbol) && !this.of(symbol);
  }

  private plan(host: SourceClass): Move | undefined {
    const { program, components } = this;
    const roles = components.rolesOf(host);
    const callbacks = components.callbacksOf(host);
    const isPlain =
      program.subclassesOf(host).length === 0 && host.typeParameters.length === 0 && !host.node.has('abstract');
    const isOnlyHadoops = (method: Method): boolean =>
      method.owner === host && program.callsTo(method).length === 0 && overriddenBy(method).every((each) => !each.node);
    const hasInitializer = host.body.some(({ type }) => type === 'block');
    if (
      !isPlain ||
      hasInitializer ||
      roles.includes('partitioner') ||
      !callbacks.every(isOnlyHadoops) ||
      !this.startsEmpty(host)
    )
      return undefined;
    if (
      program
        .sourceLineage(host)
        .some((each) => each !== host && methodsOf(each).some(({ name }) => name === 'setConf'))
    )
      return undefined;

    const usedBy = (declaration: SyntaxNode): (Member | undefined)[] => this.instanceMembersIn(host, declaration);
    const declarationsUsedBy = (declaration: SyntaxNode): SyntaxNode[] =>
      usedBy(declaration).flatMap((member) => (member?.owner === host ? declarationOf(member) : []));
    const isConfigured = (member: Member | undefined): boolean =>
      !!member && /^Configured\.[gs]etConf$/.test(memberName(member));
    const byRole = new Map<Role, Set<SyntaxNode>>();
    const configured = new Set<Role>();
    for (const role of roles) {
      const names = [ROLES[role].method, 'configure', ...(role === 'runner' ? [] : ['close'])];
      const entries = [
        ...callbacks.filter(({ name }) => names.includes(name)),
        ...methodsOf(host).filter(({ name }) => name === 'setConf'),
      ];
      const members = closure(entries.map(declarationOf), declarationsUsedBy);
      const used = [...members].flatMap(usedBy);
      const overridesConf =
        entries.some(({ name }) => name === 'setConf') || methodsOf(host).some(({ name }) => name === 'getConf');
      if (overridesConf || !used.every((member) => member?.owner === host || isConfigured(member))) return undefined;
      if (used.some(isConfigured)) configured.add(role);
      byRole.set(role, members);
    }
    const moved = [...byRole.values()].flatMap((members) => [...members]);
    const isNeeded = (member: Member): boolean => {
      if (!moved.includes(declarationOf(member))) return true;
      const uses = member.kind === 'field' ? program.usesOf(member) : program.callsTo(member);
      const isOutside = (use: SyntaxNode): boolean =>
        !moved.some((each) => each.contains(use)) || (use.find('object')?.type ?? 'this') !== 'this';
      return uses.some(isOutside) || (member.kind === 'method' && this.servesAnotherType(host, member));
    };
    const remaining = closure(host.members().filter(isNeeded).map(declarationOf), declarationsUsedBy);
    const repeated = [...moved, ...[...remaining].filter((each) => moved.includes(each))].filter(
      (each, i, all) => all.indexOf(each) < i,
    );
    const lines = repeated
      .filter(({ type }) => type === 'method_declaration')
      .flatMap((each) => each.get('body').children)
      .reduce((sum, { text }) => sum + text.split('\n').length, 0);
    const keepsCallback = callbacks.some(
      (each) => remaining.has(declarationOf(each)) && moved.includes(declarationOf(each)),
    );
    return lines > MAX_REPEATED_LINES || keepsCallback ? undefined : { byRole, remaining, configured };
  }

  /** Whether a method also implements an interface that the host keeps. */
  private servesAnotherType(host: SourceClass, method: Method): boolean {
    const kept = host.supertypes().filter((type) => type.kind !== 'class' || !isOldLibraryClass(type.symbol));
    const owners = kept.flatMap(lineage).map(({ symbol }) => symbol);
    return (
      overriddenBy(method).some(({ owner }) => owners.includes(owner)) ||
      (kept.some(({ kind }) => kind === 'foreign') && !this.components.oldMethodOf(method) && !method.isPrivate)
    );
  }

  /** Whether the constructor that Hadoop calls does nothing but pass null on. */
  private startsEmpty(symbol: ClassSymbol): boolean {
    const isEmpty = (method: Method | undefined): boolean => {
      const [first, ...others] = method?.node?.get('body').children ?? [];
      if (!first) return true;
      const passesOn =
        first.type === 'explicit_constructor_invocation' &&
        argumentsOf(first).every(({ type }) => type === 'null_literal' || type === 'identifier');
      const setsConf =
        first.type === 'expression_statement' && this.program.hadoopMember(first.children[0]) === 'Configured.setConf';
      return others.length === 0 && (setsConf || (passesOn && isEmpty(this.program.methodOf(first))));
    };
    return this.program
      .sourceLineage(symbol)
      .every((each) => isEmpty(methodsOf(each, 'constructor').find(({ parameters }) => parameters.length === 0)));
  }

  /** The members of its own object that a declaration uses. Undefined stands for a use of the object as a whole. */
  private instanceMembersIn(host: SourceClass, declaration: SyntaxNode): (Member | undefined)[] {
    const { program } = this;
    const owners = lineage(selfType(host)).map(({ symbol }) => symbol);
    return declaration.descendants().flatMap((node): (Member | undefined)[] => {
      const inner = (): boolean => program.typer.classesAround(node)[0] !== host;
      if (node.type === 'this' || node.type === 'super') {
        const isPartOfAccess =
          node.role === 'object' &&
          !(node.type === 'super' && !isA(program.methodOf(parentOf(node))?.owner ?? host, 'mapred.MapReduceBase'));
        return node.role === 'field' || (!inner() && !isPartOfAccess) ? [undefined] : [];
      }
      if (node.type === 'object_creation_expression') {
        const created = program.typeNamedBy(node.get('type'));
        return created?.kind === 'class' && isSource(created.symbol) && created.symbol.placement === 'inner'
          ? [undefined]
          : [];
      }
      if ((node.find('object')?.type ?? 'this') !== 'this') return [];
      const member =
        node.type === 'method_invocation'
          ? program.methodOf(node)
          : (program.typer.variableOf(node) as Member | undefined);
      if (!member) return node.type === 'method_invocation' && !inner() ? [undefined] : [];
      return 'owner' in member && !member.isStatic && owners.includes(member.owner) ? [member] : [];
    });
  }
}

function declarationOf({ node }: Member): SyntaxNode {
  return node?.type === 'variable_declarator' ? parentOf(node) : (node as SyntaxNode);
}
