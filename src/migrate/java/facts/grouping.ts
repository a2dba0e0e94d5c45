import { KEY_SETTINGS } from '../../../api-map/settings.js';
import { namesOf } from '../../../conf/deprecated-names.js';
import { allMethods } from '../../../java-source/model/members.js';
import {
  type ClassSymbol,
  fieldsOf,
  isSource,
  type Method,
  methodsOf,
  type Type,
} from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import { erasure, lineage, selfType, superclassOf } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { anyOf, type GroupingFacts, may, NO, unknown, yes } from '../../decide/facts.js';
import type { Analysis } from '../analysis/analysis.js';
import type { Choice, Job } from '../analysis/jobs.js';
import { isA, isExactly } from '../api/old-types.js';
import { returnedBy } from '../syntax.js';
import { comparedParts } from './comparisons.js';

export type Stage = 'reducer' | 'combiner';
type Facts = GroupingFacts<SyntaxNode>;

const EXACT: Facts = { mixesKeys: NO, isIntransitive: NO, methodsDisagree: NO };
const HADOOPS_KEYS = /^org\.apache\.hadoop\.io\.(Text|MD5Hash|\w+Writable)$/;

const GROUPING = { reducer: 'grouping', combiner: 'combinerGrouping' } as const;

export function unknownGrouping(at: SyntaxNode | undefined): Facts {
  return { mixesKeys: unknown(at), isIntransitive: unknown(at), methodsDisagree: unknown(at) };
}

function worstOf(all: readonly Facts[]): Facts {
  return {
    mixesKeys: anyOf(all.map(({ mixesKeys }) => mixesKeys)),
    isIntransitive: anyOf(all.map(({ isIntransitive }) => isIntransitive)),
    methodsDisagree: anyOf(all.map(({ methodsDisagree }) => methodsDisagree)),
  };
}

/** The worst that any comparator of a job's stage may do. */
export function groupingFacts(analysis: Analysis, job: Job, stage: Stage): Facts {
  const keyFields = job.calls('JobConf.setKeyFieldComparatorOptions');
  const comparators = chosen(analysis, job, [GROUPING[stage], 'sortOrder']);
  const chained = job.calls('ChainMapper.addMapper').flatMap((call) => analysis.values.classesOf(argumentsOf(call)[4]));
  const keys = [...chosen(analysis, job, ['mapKey', 'outputKey']).choices, ...chained];
  const natural = worstOf(keys.map((key) => naturalOrder(analysis, key)));
  return worstOf([
    ...comparators.choices.map((choice) => comparatorFacts(analysis, choice, keys, natural)),
    ...(comparators.isCertain ? [] : [natural]),
    ...keyFields.map((call) => ({ ...natural, methodsDisagree: yes(call) })),
  ]);
}

export function hasGroupingComparator(analysis: Analysis, job: Job, stage: Stage): boolean {
  return chosen(analysis, job, [GROUPING[stage]]).choices.length > 0;
}

/** The classes that may be set at these levels, up to the first that is sure to be set. */
function chosen(
  { values }: Analysis,
  job: Job,
  levels: (keyof typeof KEY_SETTINGS)[],
): { choices: Choice[]; isCertain: boolean } {
  const choices: Choice[] = [];
  for (const level of levels) {
    const { setters, properties } = KEY_SETTINGS[level];
    const [calls, byName] = [job.calls(Object.keys(setters)[0]), job.sets(...properties.flatMap(namesOf))];
    choices.push(...calls.flatMap((call) => values.classesOf(argumentsOf(call)[0])));
    if (may(byName)) choices.push({ node: byName.at ?? job.site, type: undefined });
    if (calls.some((call) => job.isCertain(call))) return { choices, isCertain: true };
  }
  return { choices, isCertain: false };
}

function naturalOrder({ program, values }: Analysis, { node, type }: Choice): Facts {
  if (type?.kind !== 'class') return unknownGrouping(node);
  const registered = program
    .hadoopCalls('WritableComparator.define')
    .find((call) =>
      values.classesOf(argumentsOf(call)[0]).some((each) => !each.type || erasure(each.type) === erasure(type)),
    );
  if (registered) return unknownGrouping(registered);
  if (!isSource(type.symbol)) return HADOOPS_KEYS.test(erasure(type)) ? EXACT : unknownGrouping(node);
  const compareTo = ownMethod(type.symbol, 'compareTo', 1);
  const parent = lineage(type).find(({ symbol }) => !isSource(symbol) && symbol.kind === 'class');
  const isPlain = !parent || erasure(parent) === 'java.lang.Object';
  const parts = compareTo && comparedParts(program, compareTo);
  if (!parts) return unknownGrouping(compareTo?.node ?? node);
  return { ...EXACT, mixesKeys: isPlain && covers(parts, type, '') ? NO : unknown(compareTo.node) };
}

function comparatorFacts({ program }: Analysis, { node, type }: Choice, keys: Choice[], natural: Facts): Facts {
  if (type?.kind !== 'class') return unknownGrouping(node);
  const { symbol } = type;
  const base = lineage(type).find((each) => !isSource(each.symbol));
  const isKeysOwn = !!base && /^org\.apache\.hadoop\.io\.\w+\.(Decreasing)?Comparator$/.test(erasure(base));
  const [objects, bytes] = [ownMethod(symbol, 'compare', 2), ownMethod(symbol, 'compare', 6)];
  if (isKeysOwn) {
    const fitsKeys = keys.every((key) => key.type && erasure(base).startsWith(`${erasure(key.type)}.`));
    return fitsKeys && [objects, bytes].every((each) => !each || onlyReverses(each)) ? natural : unknownGrouping(node);
  }
  // WritableComparator compares bytes by reading them into keys, if it has been told to create those.
  const hasOtherOverloads =
    allMethods(type, 'compare').filter(({ member }) => member.node && member.parameters.length === 2).length > 1;
  const takesKeys = objects?.parameters.every((each) => isExactly(each.type, 'io.WritableComparable'));
  if (!isExactly(base, 'io.WritableComparator') || bytes || hasOtherOverloads || !createsKeys(symbol))
    return unknownGrouping(node);
  if (!objects || (takesKeys && onlyReverses(objects))) return natural;
  const parts = takesKeys ? comparedParts(program, objects) : undefined;
  if (!parts) return unknownGrouping(objects.node);
  return {
    ...EXACT,
    mixesKeys: keys.every((key) => key.type && covers(parts, key.type, '')) ? NO : unknown(objects.node),
  };
}

function ownMethod(symbol: ClassSymbol, name: string, arity: number): Method | undefined {
  return allMethods(selfType(symbol), name)
    .map(({ member }) => member)
    .find(({ node, parameters }) => node && parameters.length === arity);
}

/** Whether a method returns what its superclass's does for the same arguments, or the opposite. */
function onlyReverses({ node, name, parameters }: Method): boolean {
  const [result] = node?.find('body')?.children.length === 1 ? returnedBy(node) : [];
  const negated = result?.bare.type === 'unary_expression' && result.bare.operator === '-';
  const call = negated ? result.bare.get('operand').bare : result?.bare;
  if (call?.type !== 'method_invocation' || call.name !== name || call.find('object')?.type !== 'super') return false;
  const names = parameters.map((each) => each.name);
  const swapped = [...names.slice(names.length / 2), ...names.slice(0, names.length / 2)];
  return [names.join(), swapped.join()].includes(
    argumentsOf(call)
      .map(({ text }) => text)
      .join(),
  );
}

function createsKeys(comparator: ClassSymbol): boolean {
  const parent = superclassOf(comparator)?.symbol;
  if (parent && isSource(parent)) return createsKeys(parent);
  const constructors = methodsOf(comparator, 'constructor');
  return (
    constructors.length > 0 &&
    constructors.every(({ node }) => {
      const [call] = node?.get('body').ofType('explicit_constructor_invocation') ?? [];
      return call && argumentsOf(call).at(-1)?.type === 'true';
    })
  );
}

/** Whether keys that agree in these parts agree in all their fields. */
function covers(parts: readonly string[], type: Type, path: string): boolean {
  if (type.kind !== 'class' || !isSource(type.symbol)) return parts.includes(path);
  const classes = lineage(type).map(({ symbol }) => symbol);
  if (path.length > 200 || classes.some((each) => !isSource(each) && each.kind === 'class' && isA(each, 'io.Writable')))
    return false;
  return classes
    .filter(isSource)
    .flatMap(fieldsOf)
    .every((field) => field.isStatic || covers(parts, field.type, `${path}.${field.name}`));
}
