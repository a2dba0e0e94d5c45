import { ts } from 'ts-morph';
import { anyOf, type GroupingFacts, NO, unknown, yes } from '../../decide/facts.js';
import type { Analysis } from '../analysis/index.js';
import type { JobSetup } from '../analysis/jobs.js';
import { argumentsOf, isCall, unwrap } from '../syntax.js';
import { type Choice, choiceOf, oldNamesOf, type Part } from './choices.js';
import { Comparison } from './comparison.js';
import { fieldsOf, ownMethod } from './key-fields.js';
import { carriesState } from './state.js';
import { type Ask, type Term, Unprovable } from './terms.js';

export type Stage = 'reducer' | 'combiner';

type Facts = GroupingFacts<ts.Node>;

const MAX_CASES = 500;
const EXACT: Facts = { mixesKeys: NO, isIntransitive: NO, methodsDisagree: NO };

export function unknownGrouping(at: ts.Node): Facts {
  return { mixesKeys: unknown(at), isIntransitive: unknown(at), methodsDisagree: unknown(at) };
}

export function worstOf(all: readonly Facts[]): Facts {
  return {
    mixesKeys: anyOf(all.map((facts) => facts.mixesKeys)),
    isIntransitive: anyOf(all.map((facts) => facts.isIntransitive)),
    methodsDisagree: anyOf(all.map((facts) => facts.methodsDisagree)),
  };
}

/** How a job cuts groups, under the worst of the key classes and comparators that it may have. */
export function groupingOf(analysis: Analysis, job: JobSetup, stage: Stage): Facts {
  const comparators = firstSet(analysis, job, stage === 'reducer' ? 'grouping' : 'combinerGrouping', 'sortOrder');
  const keys = firstSet(analysis, job, 'mapKey', 'outputKey');
  const lost = comparators.unknownAt ?? keys.unknownAt;
  if (lost) return unknownGrouping(lost);
  const [byFields] = comparators.mayBeDefault ? job.possibleCalls('setKeyFieldComparatorOptions') : [];
  const defaultKey = analysis.api.exported('LongWritable');
  const classes = keys.named.map((key) => analysis.api.classAt(key));
  return worstOf([
    ...(byFields ? [{ ...EXACT, methodsDisagree: yes<ts.Node>(byFields) }] : []),
    ...(keys.mayBeDefault ? comparators.named.map((comparator) => byComparator(analysis, comparator, defaultKey)) : []),
    ...classes.flatMap((key) =>
      key
        ? [
            ...comparators.named.map((comparator) => byComparator(analysis, comparator, key)),
            ...(comparators.mayBeDefault ? byDefaultOrder(analysis, job, key) : []),
          ]
        : unknownGrouping(job.origin),
    ),
  ]);
}

/** A job's choice for one part, and for the part that stands in where that is not set. */
function firstSet(analysis: Analysis, job: JobSetup, part: Part, fallback: Part): Choice {
  const own = choiceOf(analysis, job, part);
  if (!own.mayBeDefault) return own;
  const other = choiceOf(analysis, job, fallback);
  return { ...other, named: [...own.named, ...other.named], unknownAt: own.unknownAt ?? other.unknownAt };
}

/** A key class is ordered by its `compareTo`, or by what `WritableComparator.define` was given. */
function byDefaultOrder(analysis: Analysis, job: JobSetup, key: ts.Symbol): Facts[] {
  const { api, values } = analysis;
  const mayBeKey = (given: ts.Expression): boolean =>
    values.originsOf(given).some((origin) => (api.classAt(origin as ts.Expression) ?? key) === key);
  const defined = analysis
    .near(job.origin, analysis.callsNamed('define'))
    .filter(
      (call) => api.targetOf(call).home !== 'user' && argumentsOf(call).length === 2 && mayBeKey(argumentsOf(call)[0]),
    )
    .flatMap((call) => values.originsOf(argumentsOf(call)[1]));
  return [
    proved(
      analysis,
      key,
      undefined,
      (comparison) => comparison.naturally(),
      ownMethod(api, key, 'compareTo') ?? job.origin,
    ),
    ...defined.map((made) =>
      isCall(made) ? byComparator(analysis, unwrap(made.expression), key) : unknownGrouping(made),
    ),
  ];
}

function byComparator(analysis: Analysis, named: ts.Expression, key: ts.Symbol): Facts {
  const { api } = analysis;
  const chain = chainOf(analysis, named);
  const [root] = chain.splice(-1);
  const isOfKey = ts.isPropertyAccessExpression(root) && api.classAt(root.expression) === key && api.isCurrent(key);
  const isBase =
    api.classAt(root)?.name === 'WritableComparator' && api.homeOf(api.classAt(root)?.valueDeclaration) === 'dualmr';
  const cls = api.classAt(named);
  if (oldNamesOf(analysis, named).includes('KeyFieldBasedComparator'))
    return { ...unknownGrouping(named), methodsDisagree: yes(named) };
  if (isOfKey && chain.length === 0) return EXACT;
  if (!cls || !(isOfKey || isBase)) return unknownGrouping(named);

  // The method that is overridden last decides. If one class overrides both, the APIs ask different ones.
  const [objects, bytes] = (['compare', 'compareRaw'] as const).map((name) =>
    chain.findIndex((link) => api.classAt(link)?.members?.has(ts.escapeLeadingUnderscores(name))),
  );
  if (objects === bytes && objects >= 0) return unknownGrouping(named);
  const method = bytes >= 0 && (objects < 0 || bytes < objects) ? 'compareRaw' : 'compare';
  return proved(analysis, key, cls, (comparison) => comparison.through(cls, method), named);
}

/** The name of a class, and those that it extends, up to the first that is not the user's or has no parent. */
function chainOf({ api }: Analysis, named: ts.Expression): ts.Expression[] {
  const chain = [named];
  for (const link of chain) {
    const declaration = api.classAt(link)?.valueDeclaration;
    const isOwn = declaration && ts.isClassLike(declaration) && api.homeOf(declaration) === 'user';
    const clauses = isOwn ? declaration.heritageClauses : undefined;
    const parent = clauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0].expression;
    if (parent && !chain.includes(parent)) chain.push(parent);
  }
  return chain;
}

/**
 * Tries to prove that a comparison gives zero exactly when some pieces of the two keys are equal, by running it for
 * each way in which the pieces that it looks at can compare. If so, it is transitive. If those pieces also include
 * every field of the key, only identical keys share a group.
 */
function proved(
  analysis: Analysis,
  key: ts.Symbol,
  comparator: ts.Symbol | undefined,
  compare: (comparison: Comparison) => Term,
  at: ts.Node,
): Facts {
  const { api, flow } = analysis;
  const fields = fieldsOf(api, key);
  const unproved = { ...unknownGrouping(at), methodsDisagree: NO };
  const methods = [
    ownMethod(api, key, 'compareTo'),
    ...['compare', 'compareRaw'].map((name) => comparator && ownMethod(api, comparator, name)),
  ];
  if (methods.some((method) => method && carriesState(analysis, method))) return unproved;

  const equal = new Set<string>();
  const cases = [new Map<string, number>()];
  for (const [i, orders] of cases.entries()) {
    const ask: Ask = (path, mayBeNaN) => {
      if (!orders.has(path)) {
        for (const order of mayBeNaN ? [-1, 1, Number.NaN] : [-1, 1]) cases.push(new Map([...orders, [path, order]]));
        orders.set(path, 0);
        // Zero equals minus zero.
        if (i === 0 && !mayBeNaN) equal.add(path);
      }
      return orders.get(path) as number;
    };
    try {
      const result = compare(new Comparison(api, flow, { cls: key, fields }, ask));
      if (result.is === 'piece' || result.is === 'list' || (result.value === 0) !== (i === 0) || i > MAX_CASES)
        return unproved;
    } catch (error) {
      if (error instanceof Unprovable) return unproved;
      throw error;
    }
  }
  return fields && [...fields.keys()].every((path) => equal.has(path)) ? EXACT : { ...EXACT, mixesKeys: unknown(at) };
}
