import { ts } from 'ts-morph';
import type { Slot } from '../analysis/flow.js';
import { code } from '../editing/code.js';
import type { Plan } from '../plan.js';
import {
  argumentsOf,
  contains,
  type FunctionNode,
  isCall,
  receiverOf,
  statementOf,
  statementsOf,
  wrapped,
} from '../syntax.js';

/** A JobClient holds nothing, so it goes, with the variables, fields and parameters that carried it. */
export function removeClients(plan: Plan): void {
  const { members, edit, flow } = plan;
  for (const call of members.calls('JobClient.monitorAndPrintJob')) {
    const [conf, running] = argumentsOf(call);
    plan.holders.need(conf, 'either');
    edit.replace(call, code`${running}.monitorAndPrintJob()`);
  }
  for (const call of members.calls('JobClient.close')) {
    const statement = statementOf(call);
    if (statement) edit.removeStatement(statement);
  }
  for (const call of members.calls('JobClient.new'))
    for (const given of argumentsOf(call)) plan.holders.need(given, 'either');

  const receivers = members
    .calls('JobClient.submitJob', 'JobClient.monitorAndPrintJob', 'JobClient.close')
    .map(receiverOf);
  const vanishes = (read: ts.Expression): boolean =>
    flow.storedIn(read)?.kind === 'JobClient' || receivers.some((receiver) => contains(receiver, read));
  for (const slot of flow.slotsOfKind('JobClient')) if (slot.reads.every(vanishes)) removeSlot(plan, slot);
  for (const { node, name } of plan.references) {
    if (name === 'JobClient')
      edit.replace(
        node,
        plan.obstacle(node, 'The new API has no client to keep or pass on: a Job submits itself.', 'configuration'),
      );
  }
}

/** What cannot be removed keeps its mention of JobClient, or fails to compile, and so stays. */
function removeSlot({ edit }: Plan, { declarations, targets, writes }: Slot): void {
  for (const declaration of declarations) {
    const { parent } = declaration;
    if (ts.isParameter(declaration)) edit.removeItem(declaration, declaration.parent.parameters);
    else if (ts.isPropertyDeclaration(declaration) || onlyReturns(declaration)) edit.removeMember(declaration);
    else if (ts.isVariableDeclarationList(parent) && parent.declarations.length === 1)
      edit.removeStatement(parent.parent);
  }
  for (const statement of targets.flatMap((target) => statementOf(target.parent as ts.Expression) ?? []))
    edit.removeStatement(statement);
  for (const given of writes.map(wrapped)) if (isCall(given.parent)) edit.removeItem(given, argumentsOf(given.parent));
}

function onlyReturns(declaration: ts.Node): boolean {
  const isNamed =
    ts.isFunctionDeclaration(declaration) || ts.isMethodDeclaration(declaration) || ts.isGetAccessor(declaration);
  return isNamed && statementsOf(declaration as FunctionNode)?.length === 1;
}
