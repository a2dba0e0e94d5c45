import { ts } from 'ts-morph';
import { calleeOf, isCall, wrapped } from '../syntax.js';
import type { Flow } from './flow.js';

export const CHANGING_METHOD: RegExp = /^(set|append|clear|readFields|reset|add|increment|push|put|delete)/;

/** Whether an expression is assigned to, or stepped by `++` or `--`. */
export function isAssigned(node: ts.Expression): boolean {
  const { parent } = node;
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  const operator = ts.isBinaryExpression(parent) && parent.left === node ? parent.operatorToken.kind : 0;
  const isStepped = [PlusPlusToken, MinusMinusToken].includes((parent as ts.PrefixUnaryExpression).operator);
  return isStepped || (operator >= FirstAssignment && operator <= LastAssignment);
}

/** Whether an expression is the start of an assignment, or of a call that changes the object. */
export function isChanged(value: ts.Expression): boolean {
  let node = wrapped(value);
  for (; ts.isPropertyAccessExpression(node.parent) || isCall(node.parent); node = wrapped(node.parent)) {
    if (node.parent.expression !== node) return false;
    if (CHANGING_METHOD.test(calleeOf(node.parent)?.name.text ?? '')) return true;
  }
  return node !== wrapped(value) && isAssigned(node);
}

/** Whether a function, or one that it hands the object to, may change the object that a parameter holds. */
export function mayChange(flow: Flow, parameter: ts.Node): boolean {
  return flow.slotOf(parameter).reads.some((read) => [...flow.reachOf(read)].some(isChanged));
}
