import { ts } from 'ts-morph';
import { code } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { argumentsOf, calleeOf, receiverOf, unwrap } from '../syntax.js';
import { submitsCopy } from './submission.js';

const STATE = /^[A-Z_]+$/;

/** JobControl's `Job` becomes ControlledJob, whose states are names rather than numbers. */
export function rewriteJobControl(plan: Plan): void {
  const { members, edit, holders, flow } = plan;
  // The old class copied its JobConf. The new one copies only a Configuration.
  for (const call of members.calls('Job.new')) {
    const [conf] = argumentsOf(call);
    if (conf) holders.need(conf, submitsCopy(plan, call) ? 'Configuration' : 'Job');
  }
  for (const call of members.calls('Job.getJobConf')) {
    holders.fix(call, 'Job');
    edit.replace(call, code`${receiverOf(call)}.getJob()`);
  }
  const states = members.uses.filter(
    ({ owners, isStatic, access }) => owners[0] === 'Job' && isStatic && STATE.test(access.name.text),
  );
  for (const { access } of states) edit.replace(access.name, `State.${access.name.text}`);

  const isState = (node: ts.Expression): boolean => states.some(({ access }) => access === unwrap(node));
  const isComparedWithStates = (value: ts.Expression): boolean => {
    const { parent } = value;
    if (ts.isSwitchStatement(parent))
      return parent.caseBlock.clauses.every((clause) => ts.isDefaultClause(clause) || isState(clause.expression));
    return (
      flow.storedIn(value) !== undefined ||
      (flow.useOf(value).is === 'tested' && ts.isBinaryExpression(parent) && [parent.left, parent.right].some(isState))
    );
  };
  for (const call of members.calls('Job.getState')) {
    if ([...flow.reachOf(call)].every(isComparedWithStates))
      edit.replace((calleeOf(call) as ts.PropertyAccessExpression).name, 'getJobState');
    else plan.keep(call, 'A ControlledJob’s state is a name, and this uses it as a number.', 'chains');
  }
}
