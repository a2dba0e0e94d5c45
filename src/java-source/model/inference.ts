import type { Library } from './library.js';
import type { Type, TypeVariable } from './symbols.js';
import { commonType, isObject, OPEN, refine, substitute, viewAs } from './types.js';

/** Finds the type arguments of one generic call from its arguments and from the type that is expected of it. */
export class Inference {
  private readonly found: Map<TypeVariable, Type>;

  constructor(
    private readonly variables: readonly TypeVariable[],
    private readonly library: Library,
  ) {
    this.found = new Map(variables.map((variable) => [variable, OPEN]));
  }

  /** Whether a type is one of the variables to be found. */
  readonly solves = (type: Type): boolean => type.kind === 'variable' && this.found.has(type);

  /** A type with what is known so far filled in. */
  apply(type: Type): Type {
    return substitute(type, this.found);
  }

  /** Learns from a value of type `actual` being passed as `formal`. */
  pass(formal: Type, actual: Type): void {
    if (formal.kind === 'variable' && this.solves(formal) && actual.kind !== 'null') {
      const known = this.apply(formal);
      const boxed = this.library.boxed(actual);
      if (boxed.kind !== 'open') this.found.set(formal, known.kind === 'open' ? boxed : commonType(known, boxed));
    } else if (formal.kind === 'array' && actual.kind === 'array' && this.clashes(formal.element, actual.element)) {
      this.found.set(formal.element as TypeVariable, this.library.lang('Object'));
    } else {
      this.match(formal, actual);
    }
    this.useBounds();
  }

  /** Learns from the result being used as `expected`. What the arguments have shown stands. */
  expect(result: Type, expected: Type): void {
    if (expected.kind === 'primitive' || isObject(expected)) return;
    this.match(result, expected);
    this.useBounds();
  }

  /** Whether a variable that is known to be some class must also take the caller's own variable, which may be any. */
  private clashes(formal: Type, actual: Type): boolean {
    return this.solves(formal) && this.apply(formal).kind === 'class' && actual.kind === 'variable' && isObject(actual);
  }

  private match(formal: Type, actual: Type): void {
    if (formal.kind === 'variable') {
      if (this.solves(formal) && actual.kind !== 'null') this.found.set(formal, refine(this.apply(formal), actual));
    } else if (formal.kind === 'array' && actual.kind === 'array') {
      this.match(formal.element, actual.element);
    } else if (formal.kind === 'class') {
      const below = viewAs(actual, formal.symbol);
      const above = actual.kind === 'class' ? viewAs(formal, actual.symbol) : undefined;
      const theirs = below?.args ?? (actual.kind === 'class' ? actual.args : []);
      for (const [i, arg] of (below ? formal.args : (above?.args ?? [])).entries()) this.match(arg, theirs[i] ?? OPEN);
    }
  }

  /** `M extends Map<K, V>` tells `K` and `V` from `M`, and the other way round. */
  private useBounds(): void {
    for (const variable of this.variables) {
      const [bound] = variable.bounds();
      const known = this.apply(variable);
      if (!bound || known.kind === 'open') continue;
      this.match(bound, known);
      this.found.set(variable, refine(known, this.apply(bound)));
    }
  }
}
