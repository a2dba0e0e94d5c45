import { ts } from 'ts-morph';
import type { Component } from '../analysis/components.js';
import { type Code, code, Helper, Verbatim } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { bindingsOf, type FunctionNode } from '../syntax.js';
import { replaceDefault } from './settings.js';
import { roleBeingPrinted } from './two-roles.js';

const BY_FIRST_KEY = 'static «override readonly »groupsByFirstKey = true;';

/** The old API gave a reducer its group's first key for good, and measured the group from that key. */
export function keepGroups(plan: Plan): void {
  const copying = new Set<FunctionNode>();
  for (const { subject, action, message, topic } of plan.decisions.stages) {
    if ('origin' in subject) {
      replaceDefault(plan, subject, 'reducer', firstKeyReducer('IdentityReducer'));
      plan.guard(subject.origin, 'The default reducer is replaced by one that still groups by the first key.', topic);
    } else if ('kind' in subject) {
      plan.edit.replace(subject, firstKeyReducer(plan.api.classAt(subject)?.name ?? ''));
      plan.guard(subject, 'The library’s reducer is replaced by one that still groups by the first key.', topic);
    } else {
      const [reduce] = subject.definitions('reduce');
      if (action === 'copy-key' && reduce && canCopyKey(plan, reduce)) {
        copying.add(reduce);
        plan.guard(reduce, message, topic);
      } else {
        groupByFirstKey(plan, subject);
        plan.guard(subject.node, action === 'cut-groups' ? message : 'The key stays the group’s first.', topic);
      }
    }
  }
  for (const reduce of copying) copyKey(plan, reduce);
}

function groupByFirstKey(plan: Plan, reducer: Component): void {
  const node = reducer.node as ts.ClassLikeDeclaration;
  const [first] = node.members;
  if (!first) plan.edit.addMember(node, BY_FIRST_KEY);
  else {
    // A class that is a mapper too is written twice.
    const field = (): Code =>
      roleBeingPrinted(reducer) === 'reducer' && [`\n${BY_FIRST_KEY}`, new Verbatim(plan.printer.style.newline)];
    plan.edit.insert(node, node.members.pos, field, first.getStart());
  }
}

/** A key that needs a Configuration, or whose type is left open, cannot be copied by `WritableUtils.clone` alone. */
function canCopyKey({ api }: Plan, { parameters: [key], body }: FunctionNode): boolean {
  const type = api.typeAt(key);
  return body !== undefined && type.getProperty('readFields') !== undefined && !type.getProperty('setConf');
}

function copyKey(plan: Plan, reduce: FunctionNode): void {
  const [key] = reduce.parameters;
  const old = ts.isIdentifier(key.name) ? key.name.text : 'key';
  const name = plan.names.fresh(reduce, [`current${old[0].toUpperCase()}${old.slice(1)}`]);
  const isAssigned = bindingsOf(key).some((binding) => plan.flow.slotOf(binding).targets.length > 0);
  plan.edit.replace(key.name, name);
  for (const tag of ts.getJSDocParameterTags(key)) plan.edit.replace(tag.name, name);
  plan.edit.prepend(
    reduce,
    code`// The new API refills the key as the values are read, so keep the first.
${isAssigned ? 'let' : 'const'} ${new Verbatim(key.name.getText())} = @WritableUtils.clone(${name});`,
  );
}

function firstKeyReducer(name: string): Helper {
  const parents: Record<string, [name: string, header: string]> = {
    IdentityReducer: ['Reducer', '«<K, V>» extends @Reducer«<K, V, K, V>»'],
    FieldSelectionMapReduce: ['FieldSelectionReducer', ' extends @FieldSelectionReducer'],
  };
  const [parent, header] = parents[name] ?? [name, `«<K>» extends @${name}«<K>»`];
  return new Helper(
    `FirstKey${parent}`,
    'class',
    `Groups as the old ${name} did.`,
    `${header} {\n  ${BY_FIRST_KEY}\n}`,
  );
}
