import { ts } from 'ts-morph';
import { calleeOf, nameOf, wrapped } from '../syntax.js';
import type { Api } from './api.js';
import type { Flow } from './flow.js';

/**
 * Where an object or list that a value is put in goes on without its type. Values are followed into and out of
 * containers by their types alone, so from there the trail is lost.
 */
export function untypedAt(
  api: Api,
  flow: Flow,
  value: ts.Expression,
  seen: Set<ts.Node> = new Set(),
): ts.Node | undefined {
  if (seen.has(value)) return undefined;
  seen.add(value);
  const { parent } = wrapped(value);
  const name = ts.isObjectLiteralElement(parent) ? nameOf(parent) : undefined;
  const losesType = (use: ts.Expression): boolean => {
    const expected = api.checker.getContextualType(wrapped(use));
    if (!expected || ts.isVariableDeclaration(wrapped(use).parent)) return false;
    const property = name === undefined ? undefined : api.plain(expected).getProperty(name);
    const type = property ? api.checker.getTypeOfSymbol(property) : expected;
    return Boolean(type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown)) || (name !== undefined && !property);
  };
  const uses = containersOf(flow, parent).flatMap((container) => [...flow.reachOf(container)]);
  return uses.find(losesType) ?? uses.map((use) => untypedAt(api, flow, use, seen)).find(Boolean);
}

function containersOf(flow: Flow, parent: ts.Node): ts.Expression[] {
  if (ts.isObjectLiteralElement(parent)) return [parent.parent as ts.Expression];
  if (ts.isArrayLiteralExpression(parent)) return [parent];
  const callee = calleeOf(parent);
  return (callee?.name.text === 'push' && flow.slotRead(callee.expression)?.reads) || [];
}
