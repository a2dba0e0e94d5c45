import type { Library } from './library.js';
import { type Bound, functionalMethod, parameterTypes } from './members.js';
import type { Method, Type } from './symbols.js';
import { isSubtype, primitive, primitiveOf } from './types.js';

/** What overload choice knows of an argument: its type, or for a lambda, how many parameters it could take. */
export type Shape = { readonly type: Type } | { readonly takes: (count: number) => boolean };

/** The method that a call means, and whether its last arguments are gathered into an array. */
export interface Choice extends Bound<Method> {
  readonly gathers: boolean;
}

/** The type that each of `count` arguments is passed as. */
export function formalTypes(choice: Choice, count: number): Type[] {
  const types = parameterTypes(choice);
  const last = types.at(-1);
  if (!choice.gathers || last?.kind !== 'array') return types;
  return Array.from({ length: count }, (_, i) => (i < types.length - 1 ? types[i] : last.element));
}

/** Chooses among overloads as Java does: without boxing, then with it, then with variable arity. */
export function chooseOverload(candidates: Bound<Method>[], args: Shape[], library: Library): Choice | undefined {
  const fits = (arg: Shape, formal: Type, loosely: boolean): boolean => {
    if ('takes' in arg) {
      const method = functionalMethod(formal);
      return method !== undefined && arg.takes(method.member.parameters.length);
    }
    if (isSubtype(arg.type, formal)) return true;
    if (!loosely) return false;
    const unboxed = primitiveOf(arg.type);
    if (formal.kind === 'primitive') return unboxed !== undefined && isSubtype(primitive(unboxed), formal);
    return isSubtype(library.boxed(arg.type), formal);
  };
  for (const phase of ['strict', 'loose', 'variadic']) {
    const gathers = phase === 'variadic';
    const applicable = candidates
      .filter(({ member: { parameters, isVariadic } }) =>
        gathers ? isVariadic && args.length >= parameters.length - 1 : args.length === parameters.length,
      )
      .map((candidate) => ({ ...candidate, gathers }))
      .filter((choice) => formalTypes(choice, args.length).every((type, i) => fits(args[i], type, phase !== 'strict')));
    if (applicable.length > 0) return mostSpecific(applicable, args.length + Number(gathers));
  }
  return undefined;
}

function mostSpecific(choices: Choice[], count: number): Choice {
  const beats = (a: Choice, b: Choice): boolean => {
    const theirs = formalTypes(b, count);
    return formalTypes(a, count).every((type, i) => isSubtype(type, theirs[i]));
  };
  return choices.find((choice) => choices.every((other) => beats(choice, other))) ?? choices[0];
}
