import type { Library } from '../../java-source/model/library.js';
import type { Sources } from '../../java-source/model/sources.js';
import {
  type Constant,
  type Field,
  type Method,
  methodsOf,
  type Slot,
  type Variable,
} from '../../java-source/model/symbols.js';
import { erasure } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { Facts } from '../analysis/facts.js';
import { Families } from '../analysis/families.js';
import type { LoadOrder } from '../analysis/load-order.js';
import type { Verdict } from '../analysis/shared-statics.js';
import type { Problem } from '../problem.js';
import { mark } from './code.js';
import { Names } from './names.js';

/** All that is known of the Java program as a whole. */
export class Program {
  readonly facts = new Facts();
  readonly families: Families;
  readonly names: Names;
  /** The `main` method that each file exports. */
  readonly mains: readonly Method[];
  /** Every problem met so far. Those whose marks reach the final text are reported. */
  readonly problems: Problem[] = [];
  /** The values of final fields; nothing for one that is not a constant. */
  readonly constants = new Map<Field, Constant | undefined>();
  /** These two rest on the call graph, so they are set once that is complete. */
  loadOrder: LoadOrder | undefined;
  sharedStatics: ReadonlyMap<SyntaxNode, Verdict> = new Map();
  private readonly problemIndexes = new Map<string, number>();
  private readonly declared = new Map<SyntaxNode, Variable>();

  constructor(
    readonly sources: Sources,
    readonly library: Library,
  ) {
    this.families = new Families(sources.classes);
    this.names = new Names(sources.files, sources.classes, this.families);
    const all = sources.classes.flatMap((symbol) => methodsOf(symbol)).filter(isMain);
    const rank = ({ owner }: Method): number =>
      Number(owner.node?.parent?.type !== 'program') * 2 + Number(!owner.node?.has('public'));
    this.mains = sources.files.flatMap(
      ({ file }) => all.filter((main) => main.node?.file === file).toSorted((a, b) => rank(a) - rank(b))[0] ?? [],
    );
  }

  /** Whether a variable's or result's TypeScript type admits null. */
  isNullable(slot: Slot): boolean {
    const shared = this.families.shared(slot);
    return shared.nullable ?? this.facts.nullable.has(shared);
  }

  /** The mark that puts a problem in the report. */
  report(kind: Problem['kind'], node: SyntaxNode, message: string): string {
    const problem = { kind, file: node.file.path, line: node.line, message };
    const key = JSON.stringify(problem);
    const index = this.problemIndexes.get(key) ?? this.problems.push(problem) - 1;
    this.problemIndexes.set(key, index);
    return mark({ problem: index });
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

function isMain({ name, isStatic, parameters }: Method): boolean {
  return name === 'main' && isStatic && parameters.length === 1 && erasure(parameters[0].type) === 'java.lang.String[]';
}
