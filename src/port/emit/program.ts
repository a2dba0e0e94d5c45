import type { Library } from '../../java-source/model/library.js';
import type { Sources } from '../../java-source/model/sources.js';
import {
  type Constant,
  type Field,
  type Member,
  type Method,
  methodsOf,
  type Slot,
  type SourceClass,
  type Variable,
} from '../../java-source/model/symbols.js';
import { erasure } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { groupBy } from '../../util/group-by.js';
import { Facts } from '../analysis/facts.js';
import { Families } from '../analysis/families.js';
import type { LoadOrder } from '../analysis/load-order.js';
import type { Verdict } from '../analysis/shared-statics.js';
import { UnseenStacks } from '../analysis/unseen-stacks.js';
import type { Finding, Problem } from '../problem.js';
import { mark } from './code.js';
import { Names } from './names.js';

/** How much of the program is ported, and what of it runs together. */
export interface Extent {
  /** The classes that settings name, which any driver may therefore load. */
  readonly configured: readonly SourceClass[];
  /** Whether a member is declared without its code, or a class without a constructor, as nothing runs them. */
  isHollow(part: Member | SourceClass): boolean;
  /** Whether a driver that runs the code at `site` may run that at `other` too. Of code that none runs, anything may hold. */
  mayMeet(site: SyntaxNode, other: SyntaxNode): boolean;
  /** Whether a node is in a library's sources. */
  isBorrowed(node: SyntaxNode): boolean;
  /** The classes that the drivers which run the code at `site` may load by name. */
  loadableAt(site: SyntaxNode): readonly SourceClass[];
}

const EVERYTHING: Extent = {
  configured: [],
  isHollow: () => false,
  mayMeet: () => true,
  isBorrowed: () => false,
  loadableAt: () => [],
};

/** Gives things the numbers that marks hold. */
class Register<T> {
  readonly items: T[] = [];
  private readonly ids = new Map<unknown, number>();

  idOf(item: T, key: unknown = item): number {
    const id = this.ids.get(key) ?? this.items.push(item) - 1;
    this.ids.set(key, id);
    return id;
  }
}

/** All that is known of the Java program as a whole. */
export class Program {
  readonly facts = new Facts();
  readonly families: Families;
  readonly names: Names;
  readonly unseenStacks: UnseenStacks;
  /** The `main` method that each file exports. */
  readonly mains: readonly Method[];
  /** Every problem met so far. Those whose marks reach the final text are reported. */
  readonly findings = new Register<Finding>();
  readonly symbols = new Register<SourceClass>();
  readonly origins = new Register<SyntaxNode>();
  /** The values of final fields; nothing for one that is not a constant. */
  constants = new Map<Field, Constant | undefined>();
  /** Whether the output has a folder of resources, and whether Hadoop reads some of them without being asked. */
  resources: 'plain' | 'with site files' | undefined;
  /** These two rest on the call graph, so they are set once that is complete. */
  loadOrder: LoadOrder | undefined;
  sharedStatics: ReadonlyMap<SyntaxNode, Verdict> = new Map();
  private readonly declared = new Map<SyntaxNode, Variable>();

  constructor(
    readonly sources: Sources,
    readonly library: Library,
    readonly extent = EVERYTHING,
    /** The statements and members that are given up, and why. */
    readonly faults: ReadonlyMap<SyntaxNode, string> = new Map(),
  ) {
    this.families = new Families(sources.classes);
    this.names = new Names(sources.files, sources.classes, this.families);
    this.unseenStacks = new UnseenStacks(sources.classes);
    const all = sources.classes.flatMap((symbol) => methodsOf(symbol)).filter(isMain);
    const rank = ({ owner }: Method): number =>
      Number(owner.node?.parent?.type !== 'program') * 2 + Number(!owner.node?.has('public'));
    this.mains = [...groupBy(all, ({ node }) => node?.file).values()].map(
      (inFile) => inFile.toSorted((a, b) => rank(a) - rank(b))[0],
    );
  }

  /** Whether a variable's or result's TypeScript type admits null. */
  isNullable(slot: Slot): boolean {
    const shared = this.families.shared(slot);
    return shared.nullable ?? this.facts.nullable.has(shared);
  }

  /** The mark that puts a problem in the report. */
  report(kind: Problem['kind'], node: SyntaxNode, message: string): string {
    const key = `${kind} ${this.origins.idOf(node)} ${message}`;
    return mark({ problem: this.findings.idOf({ kind, node, message }, key) });
  }

  /**
   * The variable that a node declares. Facts are kept by variable, so each pass must get the same object, even though
   * its type may change as inference proceeds.
   */
  variableAt(node: SyntaxNode, description: Omit<Variable, 'node'>): Variable {
    const variable = Object.assign(this.declared.get(node) ?? { node }, description);
    this.declared.set(node, variable);
    return variable;
  }
}

/** Whether a method is one that Java starts a program with. */
export function isMain(method: Method): boolean {
  if (method.name !== 'main' || !method.isStatic) return false;
  return method.parameters.map(({ type }) => erasure(type)).join() === 'java.lang.String[]';
}
