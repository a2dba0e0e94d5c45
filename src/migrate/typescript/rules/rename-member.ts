import { ts } from 'ts-morph';
import type { Plan } from '../plan.js';
import { nameOf } from '../syntax.js';

/** Renames a member of a class or object where it is declared and wherever it is used. */
export function renameMember(plan: Plan, member: ts.Node, to: string): void {
  const { api, edit, units } = plan;
  const name = nameOf(member);
  if (!ts.isBinaryExpression(member)) edit.rename((member as ts.NamedDeclaration).name as ts.Node, to);
  for (const node of plan.nodes) {
    if (!ts.isPropertyAccessExpression(node) || node.name.text !== name) continue;
    if (!api.symbolAt(node)?.declarations?.includes(member as ts.Declaration)) continue;
    edit.replace(node.name, to);
    units.tie(node, member);
  }
}
