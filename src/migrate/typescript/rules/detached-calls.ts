import { ts } from 'ts-morph';
import { type Code, code } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { isCall } from '../syntax.js';
import { isForeign, renameCollectMethods } from './collectors.js';

/**
 * The context for a call of a mapper's or reducer's callback that no task stands behind, as in a unit test: one with a
 * JobConf of its own making, or with a Reporter that nobody hears.
 */
export function detachedContextFor(
  plan: Plan,
  call: ts.CallExpression,
  conf: ts.Expression | undefined,
  collector: ts.Expression | undefined,
  reporter: ts.Expression | undefined,
): Code {
  const { api, flow } = plan;
  const isOutside = plan.components.around(call) === undefined;
  if (conf) {
    const isMadeHere = flow.originsOf(conf).every(isCall);
    return isOutside && isMadeHere && code`@detachedContext(null, ${plan.holders.need(conf, 'Configuration')})`;
  }
  if (!collector) return isOutside && '@detachedContext()';
  const isNull = (origin: ts.Expression): boolean =>
    ts.isPropertyAccessExpression(origin) && api.oldName(api.symbolAt(origin.expression)) === 'Reporter';
  if (!(reporter ? flow.originsOf(reporter).every(isNull) : isForeign(plan, collector))) return undefined;
  renameCollectMethods(plan, flow.originsOf(collector));
  return code`@detachedContext(${collector})`;
}
