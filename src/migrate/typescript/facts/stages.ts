import { ts } from 'ts-morph';
import { ensure } from '../../collections.js';
import { allOf, type KeyFacts, type StageFacts } from '../../decide/facts.js';
import type { Component } from '../analysis/components.js';
import type { Analysis } from '../analysis/index.js';
import type { JobSetup } from '../analysis/jobs.js';
import { hasModifier } from '../syntax.js';
import { choiceOf, componentsOf, partLetterOf } from './choices.js';
import { groupingOf, type Stage, unknownGrouping, worstOf } from './grouping.js';
import { keyFactsOf, writesKey } from './key-use.js';

const LIBRARY_REDUCERS = ['IdentityReducer', 'LongSumReducer', 'IntSumReducer', 'FieldSelectionMapReduce'];

/** What reduces: a class of the user's, a mention of one of the library's, or the default reducer of a job. */
export type Reducer = Component | ts.Expression | JobSetup;

type Grouping = ReturnType<typeof groupingOf>;

/** The facts of each reducer, under the worst of the jobs that it may serve. */
export function stageFacts(analysis: Analysis): Map<Reducer, StageFacts<ts.Node>> {
  const { api, components } = analysis;
  const mentions = analysis.references
    .filter(({ node, name }) => LIBRARY_REDUCERS.includes(name ?? '') && !ts.isPartOfTypeNode(node))
    .map(({ node }) => node as ts.Expression)
    .filter(
      ({ parent }) =>
        !ts.isHeritageClause(parent.parent) && !ts.isNewExpression(parent) && !ts.isPropertyAccessExpression(parent),
    );
  const served = new Map<Reducer, Grouping[]>();
  for (const job of analysis.jobs.all) {
    for (const stage of ['reducer', 'combiner'] satisfies Stage[]) {
      const { named, unknownAt, mayBeDefault } = choiceOf(analysis, job, stage);
      const reducers: Reducer[] = [
        ...componentsOf(analysis, job, stage),
        ...(unknownAt ? analysis.near(job.origin, mentions) : named.filter((each) => mentions.includes(each))),
        ...(stage === 'reducer' && mayBeDefault && job.isSubmitted ? [job] : []),
      ];
      const groupings =
        reducers.length > 0 && partLetterOf(analysis, job) !== 'm' ? [groupingOf(analysis, job, stage)] : [];
      for (const reducer of reducers) ensure(served, reducer, () => []).push(...groupings);
    }
  }
  // No driver of these is in sight.
  const isUsable = ({ roles, node, derived, subtree }: Component): boolean =>
    roles.includes('reducer') &&
    (derived.length === 0 ||
      (!hasModifier(node, ts.ModifierFlags.Abstract) && !subtree.some((each) => served.has(each))));
  for (const reducer of components.all.filter(isUsable))
    if (!served.has(reducer)) served.set(reducer, [unknownGrouping(reducer.node)]);
  for (const mention of mentions)
    if (!served.has(mention) && api.classAt(mention)?.name !== 'FieldSelectionMapReduce')
      served.set(mention, [unknownGrouping(mention)]);

  return new Map(
    [...served].map(([reducer, groupings]) => {
      const key =
        'roles' in reducer ? keyFactsOf(analysis, reducer) : writesKey('origin' in reducer ? reducer.origin : reducer);
      return [reducer, combined(worstOf(groupings), key)];
    }),
  );
}

/** dualmr makes a new key for each group, so one that is kept can differ only by following the values. */
function combined(grouping: Grouping, key: KeyFacts<ts.Node>): StageFacts<ts.Node> {
  return { ...grouping, ...key, keepsKey: allOf([key.keepsKey, grouping.mixesKeys]) };
}
