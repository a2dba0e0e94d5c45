import { allMethods, overriddenBy } from '../../../java-source/model/members.js';
import { isSource, type Method, type Type } from '../../../java-source/model/symbols.js';
import type { Program } from '../analysis/program.js';
import { isA, isExactly } from '../api/old-types.js';
import { startsLine } from '../editing/layout.js';
import type { Plan } from '../plan.js';

/** Whether a method overrides one that its class will still inherit. */
export function overridesOther(program: Program, method: Method): boolean {
  const isGone = (type: Type): boolean =>
    ['Mapper', 'Reducer', 'MapRunnable', 'Partitioner', 'MapReduceBase', 'JobConfigurable'].some((name) =>
      isExactly(type, `mapred.${name}`),
    ) ||
    (isA(type, 'mapred.MapReduceBase') && type.kind === 'class' && !isSource(type.symbol));
  const kept = program
    .sourceLineage(method.owner)
    .flatMap((each) => each.supertypes())
    .filter((type) => !isGone(type) && !(type.kind === 'class' && isSource(type.symbol)));
  const inherited = kept.flatMap((type) => allMethods(type, method.name).map(({ member }) => member));
  return overriddenBy(method).some((each) => each.node || (inherited.includes(each) && each.name !== 'configure'));
}

export function removeOverride({ edit }: Plan, { node }: Method): void {
  const annotation = node?.ofType('modifiers')[0]?.children.find(({ text }) => text === '@Override');
  if (annotation) edit.remove(annotation);
}

/** On the new API a callback with the wrong signature compiles, and is never called. The annotation prevents that. */
export function addOverride({ edit }: Plan, { node }: Method): void {
  if (!node || node.has('@Override')) return;
  edit.insert(node, node.start, startsLine(node.file, node.start) ? '@Override\n' : '@Override ');
}
