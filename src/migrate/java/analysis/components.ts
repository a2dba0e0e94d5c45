import { allMethods, overriddenBy } from '../../../java-source/model/members.js';
import {
  type ClassSymbol,
  isSource,
  type Method,
  methodsOf,
  type SourceClass,
  type Type,
} from '../../../java-source/model/symbols.js';
import { containsType, erasure, selfType, superclassOf, viewAsNamed } from '../../../java-source/model/types.js';
import { ensure } from '../../collections.js';
import { HADOOP } from '../api/counterparts.js';
import { isA, isExactly, isOldLibraryClass } from '../api/old-types.js';
import { writtenSupertypes } from '../syntax.js';
import type { Program } from './program.js';

/** The roles that one class could combine on the old API, each with its interface, method and new base class. */
export const ROLES = {
  mapper: { face: 'mapred.Mapper', method: 'map', base: 'Mapper' },
  runner: { face: 'mapred.MapRunnable', method: 'run', base: 'Mapper' },
  reducer: { face: 'mapred.Reducer', method: 'reduce', base: 'Reducer' },
  partitioner: { face: 'mapred.Partitioner', method: 'getPartition', base: 'Partitioner' },
} as const;

export type Role = keyof typeof ROLES;

/**
 * Which classes are mappers, reducers and partitioners, and where each can go.
 *
 * The old API's interfaces are now classes. A class whose place for a superclass is free takes the new one itself, or
 * has its own base class take it. Any other is a host: it gets a nested class for each of its roles.
 */
export class Components {
  private readonly hosts = new Map<ClassSymbol, boolean>();

  constructor(private readonly program: Program) {}

  rolesOf(symbol: ClassSymbol): Role[] {
    return (Object.keys(ROLES) as Role[]).filter((role) => isA(symbol, ROLES[role].face));
  }

  /** The role of a class, or of all that derive from it, if it is not a host. */
  directRole(symbol: SourceClass): Role | undefined {
    return this.isHost(symbol) ? undefined : this.branchOf(symbol).flatMap((each) => this.rolesOf(each))[0];
  }

  isHost(symbol: ClassSymbol): boolean {
    if (!isSource(symbol) || this.branchOf(symbol).every((each) => this.rolesOf(each).length === 0)) return false;
    const top = this.topOf(symbol);
    return ensure(this.hosts, top, () => !this.canExtendBase(top));
  }

  /** The highest of a class's superclasses that is in the sources. */
  topOf(symbol: SourceClass): SourceClass {
    return this.program.sourceLineage(symbol).findLast(({ kind }) => kind !== 'interface') ?? symbol;
  }

  /** A class and all that derive from it. */
  branchOf(symbol: SourceClass): SourceClass[] {
    return [symbol, ...this.program.subclassesOf(symbol)];
  }

  /** The type arguments that a class gives the interface of a role. */
  typesFor(symbol: ClassSymbol, role: Role): readonly Type[] {
    return viewAsNamed(selfType(symbol), HADOOP + ROLES[role].face)?.args ?? [];
  }

  /** For a base class without a role, the classes below it that first name one. */
  firstWithRole(top: SourceClass): SourceClass[] {
    const hasRole = (symbol: ClassSymbol | undefined): boolean => !!symbol && this.rolesOf(symbol).length > 0;
    return this.branchOf(top).filter((each) => hasRole(each) && !hasRole(superclassOf(each)?.symbol));
  }

  /** Whether those classes all have the same key and value types, which their base class can then name. */
  shareTypes(top: SourceClass, role: Role): boolean {
    const all = this.firstWithRole(top).map((each) => this.typesFor(each, role));
    const isPlain = (type: Type): boolean =>
      !containsType(type, (part) => part.kind !== 'class' || part.args.length > 0);
    return all.every((types) => types.every(isPlain) && types.map(erasure).join() === all[0].map(erasure).join());
  }

  /** The method of the old API that a method of the sources implements, even if only for a subclass. */
  oldMethodOf(method: Method): Method | undefined {
    return this.program
      .familyOf(method)
      .flatMap((each) => [...overriddenBy(each), ...this.implementedForSubclasses(each)])
      .find(({ owner }) => isOldLibraryClass(owner));
  }

  /** The method of the sources that runs for one of the old API's in a class. */
  callback(symbol: ClassSymbol, name: string): Method | undefined {
    return allMethods(selfType(symbol), name)
      .map(({ member }) => member)
      .find((method) => method.node && (this.oldMethodOf(method) || isClose(method)));
  }

  /** Every method of the sources that Hadoop calls on a class in a task. */
  callbacksOf(symbol: ClassSymbol): Method[] {
    return allMethods(selfType(symbol))
      .map(({ member }) => member)
      .filter((method) => method.node && (this.oldMethodOf(method) || isClose(method)));
  }

  /** What runs when Hadoop creates an object of a class. */
  creationOf(symbol: ClassSymbol): Method[] {
    return this.program
      .sourceLineage(symbol)
      .flatMap((each) => [
        ...methodsOf(each, 'constructor'),
        ...methodsOf(each).filter(({ name }) => name === 'setConf'),
      ]);
  }

  private implementedForSubclasses(method: Method): Method[] {
    if (method.isStatic || method.isPrivate) return [];
    return this.program
      .subclassesOf(method.owner)
      .flatMap((subclass) => allMethods(selfType(subclass), method.name).map(({ member }) => member))
      .filter((other) => isOldLibraryClass(other.owner) && this.program.overridersOf(other).includes(method));
  }

  private canExtendBase(top: SourceClass): boolean {
    const branch = this.branchOf(top);
    const [role, ...otherRoles] = new Set(branch.flatMap((each) => this.rolesOf(each)));
    if (otherRoles.length > 0 || top.kind !== 'class') return false;
    const namesRoleElsewhere = (each: SourceClass): boolean =>
      this.program.sourceLineage(each).some((link) => link.kind === 'interface' && this.rolesOf(link).length > 0);
    if (branch.some(namesRoleElsewhere)) return false;
    const [written] = top.node.ofType('superclass').length > 0 ? writtenSupertypes(top.node) : [];
    const parent = written && this.program.typeNamedBy(written);
    if (parent && !isExactly(parent, 'mapred.MapReduceBase')) return isA(parent, ROLES[role].face);
    if (this.rolesOf(top).length > 0) return true;
    const servesOnlyRole = branch.every((each) => this.branchOf(each).some((below) => this.rolesOf(below).length > 0));
    const canPassTypes =
      top.typeParameters.length === 0 && this.firstWithRole(top).every((each) => superclassOf(each)?.symbol === top);
    return servesOnlyRole && (this.shareTypes(top, role) || canPassTypes);
  }
}

/** A mapper's `close` comes from `java.io.Closeable`, and so is no method of the old API's own. */
export function isClose({ name, parameters, isStatic }: Method): boolean {
  return name === 'close' && parameters.length === 0 && !isStatic;
}
