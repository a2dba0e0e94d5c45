import { ts } from 'ts-morph';
import { PROPERTIES } from '../../../api-map/index.js';
import { COMPONENTS } from '../../../api-map/settings.js';
import { DEPRECATED_NAMES } from '../../../conf/deprecated-names.js';
import type { JobSetup } from '../analysis/jobs.js';
import { componentsOf } from '../facts/choices.js';
import type { Plan } from '../plan.js';
import { calleeOf, receiverOf } from '../syntax.js';

/** Respells deprecated property names, and leaves jobs that choose a class by a property that the new API ignores. */
export function rewriteProperties(plan: Plan): void {
  for (const literal of plan.texts.filter(ts.isStringLiteralLike)) {
    const current = DEPRECATED_NAMES.get(literal.text);
    if (current && isOnlyPropertyName(plan, literal))
      plan.edit.range(literal, literal.getStart() + 1, literal.end - 1, current);
  }
  for (const job of plan.jobs.all) for (const part of ['runner', 'committer'] as const) leaveIfChosen(plan, job, part);
}

function isOnlyPropertyName({ api, flow }: Plan, literal: ts.Expression): boolean {
  const uses = [...flow.reachOf(literal)].map((value) => flow.useOf(value)).filter(({ is }) => is !== 'stored');
  const isName = (use: (typeof uses)[number]): boolean =>
    use.is === 'argument' &&
    use.index === 0 &&
    calleeOf(use.call) !== undefined &&
    (flow.kindOf(receiverOf(use.call)) === 'JobConf' || api.isConfiguration(receiverOf(use.call)));
  return uses.length > 0 && uses.every(isName);
}

function leaveIfChosen(plan: Plan, job: JobSetup, part: 'runner' | 'committer'): void {
  const [property] = COMPONENTS[part].properties;
  // A name that is not known matters only if there is a class that it could choose.
  const call = job
    .settings(property)
    .find(
      ({ arguments: given }) =>
        (given && job.textsOf(given[0]).includes(property)) || componentsOf(plan, job, part).length > 0,
    );
  const topic = PROPERTIES.find(({ old }) => old === property)?.guide;
  if (call)
    plan.leave(job, call, `The new API ignores ${property}. Use JobConf’s setter for it, and migrate again.`, topic);
}
