import { constructorsOf } from '../../java-source/model/members.js';
import { isSource, type Method, type Variable } from '../../java-source/model/symbols.js';
import { isString, isSubtype, primitiveOf, simpleName } from '../../java-source/model/types.js';
import { quote } from './code.js';
import type { Context } from './context.js';
import { classValue } from './type-names.js';
import { primitiveType } from './value.js';

/** How the one TypeScript constructor of a class knows which of the Java ones was meant. */
export interface Overload {
  /** Arguments that callers add, only so that this overload has a length of its own. */
  readonly tags: readonly string[];
  /** The parameter that tells it from others of the same length, if there are any. */
  readonly telling?: number;
}

/** Tells a constructor from its siblings: by the number of arguments, else by the type of one, else by added ones. */
export function overloadOf(cx: Context, method: Method): Overload {
  const siblings = constructorsOf(method.owner);
  const lengths = new Set(siblings.map(({ parameters }) => parameters.length));
  for (const length of [...lengths]) {
    const group = siblings.filter(({ parameters }) => parameters.length === length);
    const telling = group[0].parameters.findIndex((_, i) =>
      areDistinct(
        cx,
        group.map(({ parameters }) => parameters[i]),
      ),
    );
    if (group.length === 1 || telling >= 0) {
      if (group.includes(method)) return { tags: [], telling: group.length === 1 ? undefined : telling };
      continue;
    }
    for (const sibling of group.slice(1)) {
      let padded = length;
      while (lengths.has(padded)) padded++;
      lengths.add(padded);
      const tag = quote(sibling.parameters.map(({ type }) => simpleName(type)).join(', '));
      if (sibling === method) return { tags: Array(padded - length).fill(tag) };
    }
  }
  return { tags: [] };
}

/** Code that tells whether an argument is for this parameter, among those that `overloadOf` found distinct. */
export function argumentTest(cx: Context, parameter: Variable, code: string): string {
  const kind = runTimeKind(parameter);
  const { type } = parameter;
  const test =
    kind === 'object' && type.kind === 'class'
      ? `${code} instanceof ${classValue(cx, type.symbol)}`
      : `typeof ${code} === '${kind}'`;
  return mayGetNull(cx, parameter) ? `(${test} || ${code} === null)` : test;
}

function mayGetNull(cx: Context, parameter: Variable): boolean {
  return cx.program.isNullable(parameter) || cx.facts.mayGetNull.has(parameter);
}

/** A null has no type, so it can stand for one of the parameters at most. */
function areDistinct(cx: Context, parameters: readonly Variable[]): boolean {
  const overlap = (a: Variable, b: Variable): boolean =>
    runTimeKind(a) === runTimeKind(b) && (runTimeKind(a) !== 'object' || isSubtype(a.type, b.type));
  return (
    parameters.every((a) => runTimeKind(a) && parameters.every((b) => a === b || !overlap(a, b))) &&
    parameters.filter((each) => mayGetNull(cx, each)).length <= 1
  );
}

function runTimeKind({ type }: Variable): string | undefined {
  if (isString(type) && type.kind === 'class') return 'string';
  if (type.kind === 'primitive') return primitiveType(type.name);
  if (type.kind !== 'class' || type.symbol.kind === 'interface' || primitiveOf(type)) return undefined;
  return isSource(type.symbol) || type.symbol.table?.type === undefined ? 'object' : undefined;
}
