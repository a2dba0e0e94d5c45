import type {
  ClassSymbol,
  Field,
  Member,
  Method,
  Slot,
  SourceClass,
  Variable,
} from '../../java-source/model/symbols.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { Flag, Ledger, Relation } from './ledger.js';

/** Code that runs as a unit: a method, a static field's initializer, a static block, or a class's instance initializers. */
export type Routine = Member | SyntaxNode | SourceClass;

/** One use of a static field. `update` is an assignment that depends on the old value; `mutate` changes the object. */
export interface StaticAccess {
  readonly kind: 'read' | 'assign' | 'update' | 'mutate';
  readonly field: Field;
  readonly routine: Routine;
}

/**
 * What translating one part of the program reveals about others. Facts only accumulate, so a file is translated again
 * whenever one that it asked for in vain turns up, and its last text is the result.
 */
export class Facts {
  /** Knows which files the facts that shape the text have outdated. */
  readonly grow = new Ledger();

  /** Variables and results that may be null, and the assignments that make them so. */
  readonly nullable = new Flag<Slot | SyntaxNode>(this.grow);
  /** Integer variables that do more than start small and step by one. */
  readonly jumps = new Flag<Variable>(this.grow);
  /** Methods that wait for a job. */
  readonly waits = new Flag<Member>(this.grow);
  /** The same, by the first of their family. */
  readonly waiters = new Relation<Member, Method>(this.grow);
  /** Private members that are used from outside their class's body, and `main` methods that Java code calls. */
  readonly exposed = new Flag<Member>(this.grow);
  /** Methods that the sources call, by the first of their family. */
  readonly called = new Flag<Member>(this.grow);
  /** Inner and local classes that use their enclosing instance. */
  readonly usesOuter = new Flag<ClassSymbol>(this.grow);
  /** The local variables around it that an anonymous class uses. */
  readonly captured = new Relation<SourceClass, Variable>(this.grow);
  /** Interfaces that the program asks about at run time. */
  readonly reified = new Flag<ClassSymbol>(this.grow);
  /** Classes that the program holds as values, and the numbers of parameters of constructors that it asks those for. */
  readonly reflected = new Flag<ClassSymbol | number>(this.grow);
  /** Classes whose code finds classes by name. */
  readonly findsClasses = new Flag<ClassSymbol>(this.grow);
  /** The classes whose names a class's code may hand to those. */
  readonly findable = new Relation<SourceClass, SourceClass>(this.grow);
  /** Interfaces that a lambda implements. */
  readonly hasLambdas = new Flag<ClassSymbol>(this.grow);
  /** Enums that are more than names for counters. */
  readonly richEnums = new Flag<ClassSymbol>(this.grow);
  /** Variables of a task's context that is asked for its input, which TypeScript's `Context` does not have. */
  readonly readsInput = new Flag<Slot>(this.grow);
  /** Classes whose name is read from an instance, which may be one of a subclass. */
  readonly named = new Flag<ClassSymbol>(this.grow);
  /** The simple names of the boxes that the program uses, such as `Short`. */
  readonly boxes = new Flag<string>(this.grow);
  /** Things that the program as a whole does. */
  readonly traits = new Flag<
    | 'reads class names'
    | 'finds classes'
    | 'formats unsigned'
    | 'stores null boxes'
    | 'sets several reducers'
    | 'catches failed casts'
  >(this.grow);
  /** What the code of a class needs its module to set up. */
  readonly setup = new Relation<SourceClass, 'class path' | 'empty values'>(this.grow);
  /** The names that are sought on the class path; nothing stands for one that is computed. */
  readonly resources = new Set<string | undefined>();
  /** Parameters of constructors that may be passed a null which their type does not admit. */
  readonly mayGetNull = new Flag<Variable>(this.grow);
  /** Variables that hold an object which Hadoop refills, or the values of a group. */
  readonly reused = new Flag<Variable>(this.grow);
  /** Parameters that are stored in a field. */
  readonly kept = new Flag<Variable>(this.grow);
  /** Parameters whose object is changed, and methods that change their receiver. */
  readonly mutated = new Flag<Variable | Member>(this.grow);
  /** The variables whose object a local variable or a method's result may be, or be part of. */
  readonly aliases = new Relation<Slot, Variable | 'this'>(this.grow);

  /** What a routine calls, instantiates or reads. */
  readonly uses = new Relation<Routine, Routine>();
  /** The classes of the sources that a routine needs at run time. */
  readonly mentions = new Relation<Routine, SourceClass>();
  /** The classes that are named, as types or values, and the members that are used. */
  readonly needed = new Set<SourceClass | Member>();
  /** Routines that touch files or the clock. */
  readonly effectful = new Flag<Routine>();
  /** Routines that throw for want of a translation. */
  readonly unfinished = new Flag<Routine>();
  readonly staticAccesses = new Map<SyntaxNode, StaticAccess[]>();

  /** Records a use of a static field at a node. */
  access(node: SyntaxNode, access: StaticAccess): void {
    const known = this.staticAccesses.get(node) ?? [];
    if (known.some(({ kind, field }) => kind === access.kind && field === access.field)) return;
    this.staticAccesses.set(node, [...known, access]);
  }
}

/** All that can be reached from `roots`, themselves included. */
export function reachable<T>(roots: Iterable<T>, next: (item: T) => Iterable<T>): Set<T> {
  const found = new Set(roots);
  for (const item of found) for (const successor of next(item)) found.add(successor);
  return found;
}
