import type { ClassType, Member, SourceClass, TypeVariable } from '../../java-source/model/symbols.js';
import { lineage } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { addTo } from '../../util/group-by.js';
import { ANYTHING, type Bound, boundOf, boundsOf, SELF_STARTING } from './lookups.js';
import type { Needs, Survey } from './survey.js';
import { declarationAt } from './units.js';

/** Finds the classes that reached code may load by a name which is known only at run time. */
export class ClassLoading {
  private readonly bounds = new Set<Bound>();
  /** The names of the methods that look a class up for their caller, and who calls what by name. */
  private readonly helpers = new Set<string>();
  private readonly callers = new Map<string, (Member | SyntaxNode)[]>();
  /** What reached code puts for each type parameter of a class. */
  private readonly arguments = new Map<TypeVariable, Bound[]>();
  private readonly postponed: string[] = [];
  /** The uses of classes as values, until a class that was looked up may be among them. */
  private readonly uses: { node: SyntaxNode; unit: Member | SyntaxNode }[] = [];
  private hasEscaped = false;
  private isWide = false;

  constructor(
    private readonly survey: Survey,
    private readonly onLoadable: (symbol: SourceClass) => void,
  ) {}

  /** Takes in a unit that may run. */
  add(unit: Member | SyntaxNode, needs: Needs): void {
    for (const type of needs.generics) this.addType(type);
    for (const lookup of needs.lookups) this.lookUp(lookup, unit);
    for (const node of needs.usesOfClasses) {
      if (this.hasEscaped) this.lookUp(node, unit);
      else this.uses.push({ node, unit });
    }
    for (const name of new Set(needs.members.map((member) => member.name))) {
      addTo(this.callers, name, unit);
      if (this.helpers.has(name)) this.lookUpThrough(name, unit);
    }
  }

  /** Takes in a type that is used. A generic Writable looks up the classes of its items as it is read. */
  addType(type: ClassType): void {
    for (const { symbol, args } of lineage(type)) {
      for (const [i, arg] of args.entries()) {
        const parameter = symbol.typeParameters[i];
        if (!parameter?.declaration || arg === parameter) continue;
        const bound = boundOf(arg) ?? (arg.kind === 'class' ? ANYTHING : undefined);
        if (bound === undefined) continue;
        addTo(this.arguments, parameter, bound);
        if (this.bounds.has(parameter)) this.admit(bound);
      }
    }
  }

  /** From now on, a lookup for one of Hadoop's types finds the program's classes too, as does one that only initializes. */
  widen(): void {
    this.isWide = true;
    for (const bound of this.postponed.splice(0)) this.loadAll(bound);
  }

  private lookUp(call: SyntaxNode, unit: Member | SyntaxNode): void {
    const bounds = boundsOf(call, declarationAt(unit), this.survey.typer);
    const { name = '' } = unit;
    if (bounds === 'escapes') this.escape();
    else if (bounds !== 'caller') for (const bound of bounds) this.admit(bound);
    else if (!this.helpers.has(name)) {
      this.helpers.add(name);
      for (const caller of this.callers.get(name) ?? []) this.lookUpThrough(name, caller);
    }
  }

  /** A class goes where it cannot be followed, so it may turn up wherever one is used, or as a job's key or value. */
  private escape(): void {
    this.hasEscaped = true;
    this.admit('org.apache.hadoop.io.Writable');
    for (const { node, unit } of this.uses.splice(0)) this.lookUp(node, unit);
  }

  private lookUpThrough(helper: string, caller: Member | SyntaxNode): void {
    for (const node of declarationAt(caller).descendants())
      if (node.type === 'method_invocation' && node.name === helper) this.lookUp(node, caller);
  }

  private admit(bound: Bound): void {
    if (this.bounds.has(bound)) return;
    this.bounds.add(bound);
    if (typeof bound !== 'string') for (const each of this.arguments.get(bound) ?? []) this.admit(each);
    else if (!this.isWide && (bound === SELF_STARTING || bound.startsWith('org.apache.hadoop.')))
      this.postponed.push(bound);
    else this.loadAll(bound);
  }

  private loadAll(bound: string): void {
    const { survey } = this;
    const starts = (symbol: SourceClass): boolean => survey.traitsOf(symbol).staticInitializers().length > 0;
    const classes = bound === SELF_STARTING ? survey.ownClasses().filter(starts) : survey.subtypes().get(bound);
    for (const symbol of classes ?? []) this.onLoadable(symbol);
  }
}
