import { type Field, type Method, methodsOf, type SourceClass } from '../../java-source/model/symbols.js';
import { lineage } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { addTo, groupBy } from '../../util/group-by.js';
import { memoize } from '../../util/memoize.js';
import type { Problem } from '../problem.js';
import type { CallGraph } from './call-graph.js';
import type { Facts, Routine, StaticAccess } from './facts.js';

/** What to say, and do, about one use of a static field. */
export type Verdict = Pick<Problem, 'kind' | 'message'>;

type Use = StaticAccess & { readonly node: SyntaxNode };

/** The driver, or one class of task. Each has its own copy of every static field. */
interface Side {
  readonly name: string;
  readonly runs: ReadonlySet<Routine>;
  readonly symbol?: SourceClass;
}

/** Objects that are filled anew before each use, so that sharing one carries nothing over. */
const SCRATCH = /^org\.apache\.hadoop\.io\.Writable$|^java\.(text\.|util\.(regex\.|Calendar)|lang\.StringBu)/;

/**
 * Finds static fields that carry data between the driver and a task, or between tasks. That works on Hadoop's local
 * runner, where all share a JVM, but neither on a cluster nor here.
 */
export function findSharedStatics(
  classes: readonly SourceClass[],
  mains: readonly Method[],
  facts: Facts,
  graph: CallGraph,
  drivers: { mayMeet(site: SyntaxNode, other: SyntaxNode): boolean },
): Map<SyntaxNode, Verdict> {
  const tools = classes.flatMap((symbol) => methodsOf(symbol)).filter((method) => graph.isToolEntry(method));
  const driver: Side = { name: 'the driver', runs: graph.from([...mains, ...tools]) };
  const tasks = classes
    .filter((symbol) => graph.isComponent(symbol) && !symbol.node.has('abstract'))
    .map((symbol): Side => {
      const callbacks = graph.callbacks(symbol).filter((method) => !graph.isToolEntry(method));
      const runs = graph.from([symbol, ...methodsOf(symbol, 'constructor'), ...callbacks]);
      return { name: symbol.name, runs, symbol };
    });
  const uses = [...facts.staticAccesses].flatMap(([node, accesses]) => accesses.map((access) => ({ ...access, node })));
  const byRoutine = groupBy(uses, ({ routine }) => routine);
  const byField = new Map<Field, { side: Side; own: Use[] }[]>();
  for (const side of [driver, ...tasks]) {
    const reached = [...side.runs].flatMap((routine) => byRoutine.get(routine) ?? []);
    for (const [field, own] of groupBy(reached, (use) => use.field)) addTo(byField, field, { side, own });
  }

  const setUpOf = memoize((symbol: SourceClass) =>
    graph.from(graph.callbacks(symbol).filter(({ name }) => name === 'setup' || name === 'configure')),
  );
  const verdicts = new Map<SyntaxNode, Verdict>();
  for (const [field, sides] of byField) {
    const label = `the static field ${field.owner.name}.${field.name}`;
    const isScratch = lineage(field.type).some((type) => SCRATCH.test(type.symbol.qualifiedName));
    const writers = new Map<Use, Side>();
    for (const { side, own } of sides)
      for (const use of own) if (use.kind !== 'read' && !writers.has(use)) writers.set(use, side);
    const allWrites = [...writers.keys()];
    for (const { side, own } of sides) {
      const writes = own.filter((use) => use.kind !== 'read');
      const source = allWrites.find(
        (write) => !side.runs.has(write.routine) && own.some((use) => drivers.mayMeet(use.node, write.node)),
      );
      const replaces = writes.some((use) => use.kind === 'assign' || (use.kind === 'mutate' && isScratch));
      const carried =
        source && `${label} is set by ${writers.get(source)?.name} (${source.node.position}), but ${side.name}`;
      if (source && writes.length === 0) {
        const message = `${carried} runs in another process and cannot see that; pass it in the Configuration, a counter or a file`;
        for (const use of own.filter(({ node }) => drivers.mayMeet(node, source.node)))
          verdicts.set(use.node, { kind: 'unported', message });
      } else if (carried && !replaces) {
        const message = `${carried} runs in another process and starts from the initial value`;
        verdicts.set(writes[0].node, { kind: 'differs', message });
      } else if (side.symbol && writes.length > 0 && !isScratch && runsSeveralTimes(side.symbol, facts, graph)) {
        const lasting = lastingWrite(writes, setUpOf(side.symbol));
        const message = `${label} starts afresh in each task, as on a cluster; Hadoop's local runner carries it from one task to the next`;
        if (lasting) verdicts.set(lasting.node, { kind: 'differs', message });
      }
    }
  }
  return verdicts;
}

function runsSeveralTimes(symbol: SourceClass, facts: Facts, graph: CallGraph): boolean {
  return (
    facts.traits.has('sets several reducers') || !graph.callbacks(symbol).some((method) => method.name === 'reduce')
  );
}

/** A write that builds on what an earlier task left. Set-up code that assigns the field, or fills a table, does not. */
function lastingWrite(writes: readonly Use[], setUp: ReadonlySet<Routine>): Use | undefined {
  if (writes.some((use) => use.kind === 'assign' && setUp.has(use.routine))) return undefined;
  const isTable = (use: Use): boolean =>
    lineage(use.field.type).every((type) => type.symbol.qualifiedName !== 'java.util.List');
  return writes.find((use) => !(use.kind === 'mutate' && setUp.has(use.routine) && isTable(use)));
}
