import { ts } from 'ts-morph';
import { closure, ensure } from '../../collections.js';
import type { Topic } from '../../migration.js';
import { nameOf } from '../syntax.js';
import type { Components } from './components.js';

/** Something to tell the user about a place in their code. */
export interface Remark {
  node: ts.Node;
  message: string;
  topic: Topic;
  /** Where in the node's file it is, if not at the node's start. */
  position?: number;
}

/** The smallest piece of code that can move to the new API, or stay: a component, another class's member, or a statement. */
export class Unit {
  /** The units that must migrate if this one does. */
  readonly needs = new Set<Unit>();
  readonly neededBy = new Set<Unit>();
  /** Why it stays on the old API, if that is its own doing. */
  obstacle: Remark | undefined;

  constructor(readonly node: ts.Node) {}

  get name(): string {
    const { node } = this;
    const named = ts.isVariableStatement(node) ? node.declarationList.declarations[0] : node;
    const owner = ts.isClassElement(node) && nameOf(node.parent);
    const name = nameOf(named) ?? (ts.isConstructorDeclaration(node) ? 'constructor' : undefined);
    return name ? `${owner ? `${owner}.` : ''}${name}` : 'the code here';
  }
}

/** Decides what migrates. The APIs mix freely between components, but not within code that shares their objects. */
export class Units {
  private readonly byNode = new Map<ts.Node, Unit>();

  constructor(private readonly components: Components) {}

  get all(): Unit[] {
    return [...this.byNode.values()];
  }

  of(node: ts.Node): Unit {
    const isUnit = (link: ts.Node): boolean => {
      const { parent } = link;
      if (!parent || ts.isSourceFile(parent) || ts.isModuleBlock(parent)) return true;
      if (ts.isClassLike(link) && this.components.declaredBy(link)) return true;
      return ts.isClassElement(link) && !this.components.declaredBy(parent);
    };
    const found = ts.findAncestor(node, isUnit) as ts.Node;
    return ensure(this.byNode, found, () => new Unit(found));
  }

  /** The code at `node` can migrate only if that at `other` does. */
  need(node: ts.Node, other: ts.Node): void {
    this.of(node).needs.add(this.of(other));
    this.of(other).neededBy.add(this.of(node));
  }

  /** The code at both nodes migrates together or not at all. */
  tie(node: ts.Node, other: ts.Node): void {
    this.need(node, other);
    this.need(other, node);
  }

  /** Leaves the code at a node on the old API. */
  keep(remark: Remark): void {
    this.of(remark.node).obstacle ??= remark;
  }

  /** These units, and all that cannot migrate without them. */
  stayingWith(units: Iterable<Unit>): Set<Unit> {
    return closure(units, ({ neededBy }) => neededBy);
  }

  get staying(): Set<Unit> {
    return this.stayingWith(this.all.filter(({ obstacle }) => obstacle));
  }
}
