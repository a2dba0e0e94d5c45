import { ts } from 'ts-morph';
import { ROLES } from '../analysis/callbacks.js';
import { BY_VALUE } from '../facts/chains.js';
import type { Plan } from '../plan.js';
import { argumentsOf, type Call, calleeOf } from '../syntax.js';

/** Adapts the uses of library classes that differ in more than their module. */
export function rewriteLibraryUses(plan: Plan): void {
  const stages = plan.members.calls('ChainMapper.addMapper', 'ChainReducer.setReducer', 'ChainReducer.addMapper');
  for (const stage of stages) rewriteStage(plan, stage);
  for (const call of plan.members.calls('MapFileOutputFormat.getReaders')) dropFileSystem(plan, call);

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
}

function rewriteStage(plan: Plan, stage: Call): void {
  const given = argumentsOf(stage);
  if (given.length !== BY_VALUE + 2) {
    plan.keep(stage, 'Its byValue argument cannot be told from the others.', 'chains');
    return;
  }
  plan.holders.need(given[BY_VALUE + 1], 'Configuration');
  plan.edit.removeItem(given[BY_VALUE], given);
  const isTraced = plan.jobs.all.some(
    (job) => job.isSubmitted && job.possibleCalls('addMapper', 'setReducer').includes(stage),
  );
  if (!isTraced && given[BY_VALUE].kind !== ts.SyntaxKind.TrueKeyword)
    plan.keep(
      stage,
      'With byValue false, it may share objects with stages that are not in sight. New chains copy.',
      'chains',
    );
}

/** The new `getReaders` finds the file system itself. */
function dropFileSystem(plan: Plan, call: Call): void {
  const given = argumentsOf(call);
  const [fileSystem] = given;
  const isGetter = ['getFileSystem', 'get', 'getLocal'].includes(calleeOf(fileSystem)?.name.text ?? '');
  const isIdle = fileSystem.kind === ts.SyntaxKind.NullKeyword || ts.isIdentifier(fileSystem) || isGetter;
  if (given.length === 3 && isIdle) plan.edit.removeItem(fileSystem, given);
  else plan.keep(call, 'The new getReaders takes no file system, and this one may have an effect.', 'output');
}
