import { ts } from 'ts-morph';
import type { Holder } from '../../../api-map/callbacks.js';
import { ensure } from '../../collections.js';
import { Slot } from '../analysis/flow.js';
import { type Code, code } from '../editing/code.js';
import { rankOf } from '../editing/editor.js';
import type { Plan } from '../plan.js';
import { calleeOf, leavesOf, wrapped } from '../syntax.js';

const CONTEXTS: readonly Holder[] = ['Configuration', 'JobContext', 'TaskAttemptContext', 'Context', 'MapContext'];

/** Whether one type can be used where another is wanted. */
export function serves(have: Holder, want: Holder): boolean {
  if (have === 'Job' || want === 'Job') return have === want || want === 'JobContext';
  return want !== 'Configuration' ? CONTEXTS.indexOf(have) >= CONTEXTS.indexOf(want) : have === want;
}

/** Whether a variable gets its values from a loop, a pattern or a library's call, rather than by assignment. */
function isFilledUnseen(declaration: ts.Node): boolean {
  const { parent } = declaration;
  if (ts.isParameter(declaration))
    return (
      ts.isExpression(parent) && /^(map|forEach|flatMap|filter|then)$/.test(calleeOf(parent.parent)?.name.text ?? '')
    );
  return ts.isBindingElement(declaration)
    ? ts.isArrayBindingPattern(parent)
    : ts.isForOfStatement(parent.parent ?? parent) && ts.isVariableDeclaration(declaration);
}

/** Whether a slot is filled, or its value used, by code that is not the user's. */
function isOutOfSight({ declarations, reads }: Slot): boolean {
  return declarations.some(isFilledUnseen) || (ts.isFunctionLike(declarations[0]) && reads.length === 0);
}

type Place = Slot | ts.Expression;

/**
 * Decides what each JobConf becomes. The old API uses that one class for a job in a driver, for a task's view of it and
 * for plain settings. Each variable gets the least of the new types that serves all that is done with it.
 */
export class Holders {
  private readonly fixed = new Map<Place, Holder>();
  private readonly demands = new Map<Place, (Holder | Slot)[]>();
  private readonly shortcuts = new Map<Place, string>();
  private readonly wanted = new Map<ts.Expression, Holder | Slot>();

  constructor(private readonly plan: Plan) {}

  /** Declares that a parameter or an expression is of this type, whatever is wanted of it. */
  fix(place: Place, holder: Holder): void {
    this.fixed.set(place, holder);
  }

  /** Names a variable that holds a slot's Configuration. */
  setShortcut(slot: Slot, name: string): void {
    this.shortcuts.set(slot, name);
  }

  /**
   * Has an expression converted to a type, or to that of a slot, and returns it. The first demand for an expression
   * stands. With `either`, a Configuration and anything that has one will do alike.
   */
  need(expression: ts.Expression, want: Holder | Slot | 'either'): ts.Expression {
    const { plan } = this;
    for (const leaf of leavesOf(expression)) {
      if (plan.flow.kinds.get(leaf) !== 'JobConf' || plan.claimed.has(leaf)) continue;
      plan.claimed.add(leaf);
      if (want === 'either') continue;
      this.wanted.set(leaf, want);
      ensure(this.demands, this.placeOf(leaf), () => []).push(want);
      plan.edit.wrap(wrapped(leaf), () => this.convert(leaf, want instanceof Slot ? this.of(want) : want));
    }
    return expression;
  }

  /** Makes sure that a new JobConf, and the variable that it is stored in, are of a type. */
  demand(creation: ts.Expression, want: Holder): void {
    for (const place of [this.plan.flow.storedIn(creation), this.placeOf(creation)])
      if (place) ensure(this.demands, place, () => []).push(want);
  }

  /** Puts code around a JobConf where it is made, inside any conversion of it. */
  decorate(creation: ts.Expression, around: (made: Code) => Code): void {
    const node = wrapped(creation);
    this.plan.edit.range(node, node.getStart(), node.end, () => around(node), { rank: rankOf(node) + 0.5 });
  }

  /** The new type of a slot or an expression. Ask only once all demands are in. */
  of(given: Place, visiting: Set<Place> = new Set()): Holder {
    const place = given instanceof Slot ? given : this.placeOf(leavesOf(given)[0]);
    const known = this.fixed.get(place);
    if (known) return known;
    // What comes out of an array or a map was put there as a Job.
    if (place instanceof Slot ? isOutOfSight(place) : !ts.isNewExpression(place)) return 'Job';
    visiting.add(place);
    let best: Holder = 'Configuration';
    for (const demand of this.demands.get(place) ?? []) {
      if (demand instanceof Slot && visiting.has(demand)) continue;
      const want = demand instanceof Slot ? this.of(demand, visiting) : demand;
      if (best !== 'Job' && want !== 'Configuration' && !serves(best, want)) best = want;
    }
    return place instanceof Slot || best === 'Configuration' ? best : 'Job';
  }

  /** How many reads of a slot want only its Configuration. */
  configurationReads(slot: Slot): number {
    return slot.reads.filter((read) => {
      const want = this.wanted.get(read);
      return (want instanceof Slot ? this.of(want) : want) === 'Configuration';
    }).length;
  }

  private placeOf(leaf: ts.Expression): Place {
    return this.fixed.has(leaf) ? leaf : (this.plan.flow.slotRead(leaf) ?? leaf);
  }

  private convert(leaf: ts.Expression, want: Holder): Code {
    const [have, node] = [this.of(leaf), wrapped(leaf)];
    if (serves(have, want)) return node;
    if (want === 'Configuration') {
      const shortcut = this.shortcuts.get(this.placeOf(leaf));
      if (shortcut) return shortcut;
      const type = this.plan.api.checker.getTypeAtLocation(node);
      const mayBeMissing = type.isUnion() && !ts.isPropertyAccessExpression(node.parent);
      const receiver = ts.isLeftHandSideExpression(node) ? node : code`(${node})`;
      return code`${receiver}${mayBeMissing || ts.isOptionalChain(node.parent) ? '?' : ''}.getConfiguration()`;
    }
    if (want === 'JobContext') return code`new @JobContext(${node})`;
    if (want === 'TaskAttemptContext') return code`new @TaskAttemptContext(${this.convert(leaf, 'Configuration')})`;
    const message = `On the new API this JobConf is a ${have}, but what is done with it takes a ${want}.`;
    return this.plan.obstacle(node, message, 'configuration#who-owns-the-settings');
  }
}
