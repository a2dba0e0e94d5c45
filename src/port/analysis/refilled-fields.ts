/** Hadoop reads all of a reducer's values into one object. That shows wherever `readFields` leaves something behind. */
import { findMethods } from '../../java-source/model/members.js';
import { fieldsOf, isSource, type Method, type Type } from '../../java-source/model/symbols.js';
import { lineage, viewAsNamed } from '../../java-source/model/types.js';
import { targetOf } from '../../java-source/syntax/flow.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import type { Site } from './sharing.js';

const HASHED = /^java\.util\.(Map|Set|HashMap|HashSet)$|\.MapWritable$/;

/** Reports a `readFields` that adds to a collection without emptying it first. */
export function warnIfAccumulates(cx: Site, method: Method): void {
  if (method.name !== 'readFields' || !method.node || keepsTable({ kind: 'class', symbol: method.owner, args: [] }))
    return;
  for (const { name } of fieldsOf(method.owner)) {
    const [growth] = callsOn(name, method.node, /^(add|put|append)/);
    if (growth && !assigns(name, method.node) && callsOn(name, method.node, /^(clear|setLength)$/).length === 0) {
      cx.warn(
        growth,
        `${name} is not emptied first, so on Hadoop it keeps the items of earlier records; here it does not`,
      );
    }
  }
}

/** Whether `readFields` empties a hash table and fills it again. */
export function keepsTable(type: Type): boolean {
  if (viewAsNamed(type, 'org.apache.hadoop.io.MapWritable')) return true;
  const reader = findMethods(type, 'readFields')[0]?.member.node;
  const fields = lineage(type).flatMap(({ symbol }) => (isSource(symbol) ? fieldsOf(symbol) : []));
  return fields.some(
    ({ name, type: held }) =>
      reader &&
      held.kind === 'class' &&
      HASHED.test(held.symbol.qualifiedName) &&
      !assigns(name, reader) &&
      callsOn(name, reader, /^(clear|readFields)$/).length > 0,
  );
}

function names(field: string, node: SyntaxNode | undefined): boolean {
  return node?.text === field || node?.text === `this.${field}`;
}

function assigns(field: string, region: SyntaxNode): boolean {
  return region.descendants().some((node) => names(field, targetOf(node)));
}

function callsOn(field: string, region: SyntaxNode, method: RegExp): SyntaxNode[] {
  return region
    .descendants()
    .filter(
      (node) => node.type === 'method_invocation' && names(field, node.find('object')) && method.test(node.name ?? ''),
    );
}
