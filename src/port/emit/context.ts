import type { Library } from '../../java-source/model/library.js';
import type { Method, Slot, SourceClass, Type, Variable } from '../../java-source/model/symbols.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import type { Routine } from '../analysis/facts.js';
import type { Unportable } from '../problem.js';
import { helper, lineComment, quote } from './code.js';
import type { Program } from './program.js';
import type { Value } from './value.js';

/** Expressions, statements and classes contain one another. Their translators meet here, so that none imports another. */
export interface Grammar {
  /** Translates an expression. `expected` guides lambdas and inference; the result is not converted to it. */
  expression(cx: Context, node: SyntaxNode, expected?: Type): Value;
  /** Translates an expression whose value is not used. */
  effect(cx: Context, node: SyntaxNode): string;
  statement(cx: Context, node: SyntaxNode): string;
  classDefinition(cx: Context, symbol: SourceClass): string;
}

/** A local variable where it is in scope. */
export interface Local {
  readonly variable: Variable;
  readonly code: string;
  /** What is known of its value, if that never changes. */
  readonly known?: Pick<Value, 'constant' | 'range' | 'isNarrow' | 'isPresent' | 'isFull'>;
}

/** The variables of a block, or the members of a class. */
export class Scope {
  readonly locals = new Map<string, Local>();

  constructor(
    readonly parent: Scope | undefined,
    readonly symbol?: SourceClass,
    /** For a local class, the variable that holds the `this` of the code around it. */
    readonly outerThis?: string,
    /** Whether a local class holds that and the variables around it in fields, and is no closure. */
    readonly isDefinedOnce: boolean = false,
  ) {}

  /** The scope of the class's body that this one lies in. */
  ofClass(): Scope {
    return this.symbol || !this.parent ? this : this.parent.ofClass();
  }

  /** This scope and those around it. */
  chain(): Scope[] {
    return [this, ...(this.parent?.chain() ?? [])];
  }

  /** The scope of a member class's body. */
  static of(symbol: SourceClass): Scope {
    return new Scope(symbol.outer && Scope.of(symbol.outer), symbol);
  }
}

/** Where `return` or `yield` sends its value. */
export interface Exit {
  /** Open, for a lambda whose result is being inferred. */
  readonly type: Type;
  readonly slot?: Slot;
  /** The values sent so far. */
  readonly values: Value[];
  /** For a lambda whose caller waits for it, whether it has to be `async`. */
  waits?: boolean;
}

/** Where in the program a piece of code stands. */
interface Position {
  readonly scope: Scope;
  /** The class of `this`. */
  readonly owner: SourceClass;
  readonly routine: Routine;
  /** The method whose own body this is; nothing in a lambda or an initializer. */
  readonly method?: Method;
  readonly exit?: Exit;
  /** Whether the code is written outside the body of its class, as `main` is. */
  readonly isOutside?: boolean;
  /** In the arguments of `super(…)`, where there is no `this` yet, the parameter that holds the enclosing instance. */
  readonly outerInstance?: string;
  /** In an anonymous class, how many arguments its constructor passes on. */
  readonly passedOn?: number;
  /** Whether this is a `main` whose result is the exit code. */
  readonly returnsStatus?: boolean;
  /** In the arguments of a call, the receiver, from which a lambda among them may get its own arguments. */
  readonly feed?: Value;
  /** Lines to put before the current statement. */
  readonly prelude: Set<string>;
}

/** What the translation of a node knows of its surroundings. */
export class Context {
  constructor(
    readonly program: Program,
    readonly grammar: Grammar,
    readonly at: Position,
  ) {}

  get facts(): Program['facts'] {
    return this.program.facts;
  }

  get names(): Program['names'] {
    return this.program.names;
  }

  get library(): Library {
    return this.program.library;
  }

  with(changes: Partial<Position>): Context {
    return new Context(this.program, this.grammar, { ...this.at, ...changes });
  }

  /** The context of a block within this one. */
  nested(): Context {
    return this.with({ scope: new Scope(this.at.scope) });
  }

  /** The context of the code of a class that is not local. */
  static of(program: Program, grammar: Grammar, owner: SourceClass, routine: Routine = owner): Context {
    return new Context(program, grammar, { scope: Scope.of(owner), owner, routine, prelude: new Set() });
  }

  expression(node: SyntaxNode, expected?: Type): Value {
    return this.grammar.expression(this, node, expected);
  }

  statement(node: SyntaxNode): string {
    return this.grammar.statement(this, node);
  }

  resolve(type: SyntaxNode): Type {
    return this.program.sources.types.resolve(type);
  }

  /** Brings a variable into scope, and returns its name in TypeScript. */
  declare(variable: Variable, more: Partial<Local> = {}): string {
    const code = more.code ?? this.names.ofLocal(variable.name, (variable.node ?? this.at.owner.node).file);
    this.at.scope.locals.set(variable.name, { ...more, variable, code });
    return code;
  }

  /** Reports code that runs, but not as in Java, and says so above the statement. */
  warn(node: SyntaxNode, message: string): void {
    this.at.prelude.add(this.program.report('differs', node, message) + lineComment(`DIFFERS: ${message}`));
  }

  /** Tells of something that changes nothing in what a job writes, and says so above the statement. */
  note(node: SyntaxNode, message: string): void {
    this.at.prelude.add(this.program.report('note', node, message) + lineComment(`NOTE: ${message}`));
  }

  /** Reports a failure, and returns the call that throws in place of the code. */
  unported({ node, message }: Unportable): string {
    this.facts.unfinished.add(this.at.routine);
    return this.program.report('unported', node, message) + helper('unported', quote(`${node.position}: ${message}`));
  }
}
