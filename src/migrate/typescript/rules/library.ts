import { ts } from 'ts-morph';
import { ROLES } from '../analysis/callbacks.js';
import type { Component } from '../analysis/components.js';
import { isChanged, mayChange } from '../analysis/mutation.js';
import type { Plan } from '../plan.js';
import { argumentsOf, type Call, calleeOf, descendants, isLoop, receiverOf, unwrap } from '../syntax.js';

const BY_VALUE = 6;

/** Adapts the uses of library classes that differ in more than their module. */
export function rewriteLibraryUses(plan: Plan): void {
  const stages = plan.members.calls('ChainMapper.addMapper', 'ChainReducer.setReducer', 'ChainReducer.addMapper');
  for (const stage of stages) rewriteStage(plan, stage, stages);

  for (const { node, name } of plan.references) {
    if (name !== 'FieldSelectionMapReduce') continue;
    const setter = calleeOf(node.parent)?.name.text ?? '';
    if (ROLES.mapper.setters.includes(setter)) plan.replacements.set(node, 'FieldSelectionMapper');
    else if (ROLES.reducer.setters.includes(setter)) plan.replacements.set(node, 'FieldSelectionReducer');
    else
      plan.keep(
        node,
        'FieldSelectionMapReduce is now two classes, and which is meant here is not known.',
        'mappers-and-reducers',
      );
  }
  for (const node of plan.nodes.filter(ts.isPropertyAccessExpression)) {
    if (
      node.name.text === 'REDUCE_INPUT_RECORDS' &&
      plan.jobs.all.some(({ origin }) => origin.getSourceFile() === node.getSourceFile())
    )
      plan.change(
        node,
        'REDUCE_INPUT_RECORDS now also counts the values that a reducer leaves unread.',
        'mappers-and-reducers',
      );
  }
}

function rewriteStage(plan: Plan, stage: Call, stages: Call[]): void {
  const given = argumentsOf(stage);
  if (given.length !== BY_VALUE + 2) {
    plan.keep(stage, 'Its byValue argument cannot be told from the others.', 'chains');
    return;
  }
  plan.holders.need(given[BY_VALUE + 1], 'Configuration');
  plan.edit.removeItem(given[BY_VALUE], given);
  if (given[BY_VALUE].kind === ts.SyntaxKind.TrueKeyword) return;

  const sameChain = (other: Call): boolean =>
    receiverOf(other).getText() === receiverOf(stage).getText() && plan.jobs.of(other)[0] === plan.jobs.of(stage)[0];
  const next = stages.find((other) => other.pos > stage.pos && sameChain(other));
  const [earlier, later] = [stage, next].map(
    (call) => call && plan.components.of(plan.api.classAt(argumentsOf(call)[1])),
  );
  const isShared = (part: number): boolean =>
    (later?.definitions('map') ?? []).some(
      ({ parameters }) => parameters[part] && mayChange(plan.flow, parameters[part]),
    ) &&
    (!earlier || reusesOutput(earlier, part));
  if (isShared(0) || isShared(1))
    plan.keep(
      stage,
      `With byValue false, ${later?.name} changes objects that the stage before it goes on using. New chains always copy.`,
      'chains',
    );
}

/** Whether a stage may look again at a key or value that it has emitted, rather than make or fill one each time. */
function reusesOutput(stage: Component, part: number): boolean {
  const nodes = stage.chain.flatMap(({ node }) => descendants(node));
  return nodes.some((collect) => {
    const emitted =
      calleeOf(collect)?.name.text === 'collect' && unwrap((collect as ts.CallExpression).arguments[part]);
    if (!emitted || ts.isNewExpression(emitted)) return false;
    const block = ts.findAncestor(collect, ts.isBlock) as ts.Node;
    const mentions = nodes.filter(
      (node): node is ts.Expression =>
        node.kind === emitted.kind &&
        node !== emitted &&
        node.getText() === emitted.getText() &&
        !ts.isParameter(node.parent),
    );
    const isRefilled = mentions.some((node) => node.pos >= block.pos && node.end <= collect.pos && isChanged(node));
    const isInput = ts.isIdentifier(emitted) && !ts.findAncestor(collect, isLoop);
    return mentions.some((node) => node.pos >= collect.end && node.end <= block.end) || !(isRefilled || isInput);
  });
}
