import { isHadoop, type Method, methodsOf, type SourceClass } from '../../java-source/model/symbols.js';
import { lineage, selfType } from '../../java-source/model/types.js';
import { SyntaxNode } from '../../java-source/syntax/node.js';
import { memoize } from '../../util/memoize.js';
import { type Facts, type Routine, reachable } from './facts.js';
import type { Families } from './families.js';

/** Hadoop's types whose subclasses it does not instantiate as parts of a task. */
const NOT_COMPONENTS = /\.(util\.Tool|conf\.Config\w+|io\.(?!\w*Comparator)[\w.]+|fs\.[\w.]+)$/;

/** Which code can run which, and on which side of a job. */
export class CallGraph {
  constructor(
    private readonly facts: Facts,
    private readonly families: Families,
  ) {}

  /** All that runs when these routines do. */
  from(roots: Iterable<Routine>): Set<Routine> {
    return reachable(roots, this.next);
  }

  /** Whether Hadoop makes instances of a class to run in tasks. */
  isComponent(symbol: SourceClass): boolean {
    return lineage(selfType(symbol)).some(
      (type) => isHadoop(type.symbol) && !NOT_COMPONENTS.test(type.symbol.qualifiedName),
    );
  }

  /** The methods of a class, inherited ones too, that a library calls. */
  callbacks(symbol: SourceClass): Method[] {
    return lineage(selfType(symbol))
      .flatMap((type) => methodsOf(type.symbol))
      .filter((method) => this.families.libraryMethod(method));
  }

  /** Whether a method is `Tool.run`. */
  isToolEntry(method: Method): boolean {
    return this.families.libraryMethod(method)?.owner.qualifiedName === 'org.apache.hadoop.util.Tool';
  }

  /** What a routine runs directly. */
  readonly next = memoize((routine: Routine): Routine[] => {
    const direct = this.facts.uses.get(routine);
    if (routine instanceof SyntaxNode) return direct;
    // Reading a static field is not the same as running its initializer, which every process does for itself.
    if (routine.kind === 'field') return [];
    if ('parameters' in routine) {
      // Going by way of its first, a large family is listed once.
      const family = this.families.of(routine);
      return [...direct, ...(family[0] === routine ? family : [family[0]])];
    }
    // Any library may call back an object that it is given, but a task's callbacks run only in that task.
    const callbacks = this.isComponent(routine) ? [] : this.callbacks(routine);
    return [...direct, ...callbacks.filter((method) => !this.isToolEntry(method))];
  });
}
