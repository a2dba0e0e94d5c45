import { allMethods, type Bound, sameSignature } from '../../java-source/model/members.js';
import { isSource, type Method, methodsOf, type Slot, type SourceClass } from '../../java-source/model/symbols.js';
import { selfType } from '../../java-source/model/types.js';

/** Groups methods that override one another: they share one name, one signature and one set of facts. */
export class Families {
  private readonly families = new Map<Method, Method[]>();
  private readonly libraryMethods = new Map<Method, Method>();
  private readonly sharedSlots = new Map<Slot, Slot>();

  constructor(classes: readonly SourceClass[]) {
    for (const symbol of classes) {
      // A class may implement an interface with a method that it inherits, so all of its methods are paired.
      const virtual = (name?: string): Bound<Method>[] =>
        allMethods(selfType(symbol), name).filter(({ member }) => !member.isStatic && !member.isPrivate);
      for (const method of virtual().filter(({ member }) => isSource(member.owner))) {
        for (const other of virtual(method.member.name)) {
          if (other.member.owner === method.member.owner || !sameSignature(method, other)) continue;
          if (isSource(other.member.owner)) this.join(other.member, method.member);
          else if (!this.libraryMethods.has(method.member)) this.libraryMethods.set(method.member, other.member);
        }
      }
    }
    for (const [method, inherited] of [...this.libraryMethods])
      if (!this.libraryMethods.has(this.first(method))) this.libraryMethods.set(this.first(method), inherited);
    for (const method of classes.flatMap((symbol) => methodsOf(symbol))) {
      const first = this.first(method);
      this.sharedSlots.set(method.result, (this.libraryMethod(method) ?? first).result);
      for (const [i, parameter] of method.parameters.entries()) this.sharedSlots.set(parameter, first.parameters[i]);
    }
  }

  /** The methods of the sources that a call of this one may run. */
  of(method: Method): readonly Method[] {
    return this.families.get(method) ?? [method];
  }

  /** The method that stands for its family. */
  first(method: Method): Method {
    return this.of(method)[0];
  }

  /** The library's method that a family overrides, whose name and shape it has to take. */
  libraryMethod(method: Method): Method | undefined {
    return this.libraryMethods.get(method) ?? this.libraryMethods.get(this.first(method));
  }

  /** The parameter or result that stands for the same one throughout a family. */
  shared(slot: Slot): Slot {
    return this.sharedSlots.get(slot) ?? slot;
  }

  private join(a: Method, b: Method): void {
    const family = this.families.get(a) ?? [a];
    this.families.set(a, family);
    if (this.families.get(b) === family) return;
    for (const method of this.of(b)) {
      family.push(method);
      this.families.set(method, family);
    }
  }
}
