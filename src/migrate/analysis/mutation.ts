import { ts } from 'ts-morph';
import { calleeOf, descendants, isCall, wrapped } from '../syntax.js';
import type { Flow } from './flow.js';

const CHANGING_METHOD = /^(set|append|clear|readFields|reset|add|increment|push|put|delete)/;

/** Whether an expression is the start of an assignment, or of a call that changes the object. */
export function isChanged(value: ts.Expression): boolean {
  let node = wrapped(value);
  for (; ts.isPropertyAccessExpression(node.parent) || isCall(node.parent); node = wrapped(node.parent)) {
    if (node.parent.expression !== node) return false;
    if (CHANGING_METHOD.test(calleeOf(node.parent)?.name.text ?? '')) return true;
  }
  const { parent } = node;
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  const operator = ts.isBinaryExpression(parent) && parent.left === node ? parent.operatorToken.kind : 0;
  const isStepped = [PlusPlusToken, MinusMinusToken].includes((parent as ts.PrefixUnaryExpression).operator);
  return node !== wrapped(value) && (isStepped || (operator >= FirstAssignment && operator <= LastAssignment));
}

/** Whether a function, or one that it hands the object to, may change the object that a parameter holds. */
export function mayChange(flow: Flow, parameter: ts.Node): boolean {
  return flow.slotOf(parameter).reads.some((read) => [...flow.reachOf(read)].some(isChanged));
}

/** Whether a method carries anything over to its next call. Refilling a Writable before it is emitted does not count. */
export function keepsState(method: ts.Node): boolean {
  return descendants(method).some((node) => {
    if (node.kind !== ts.SyntaxKind.ThisKeyword || !isChanged(node as ts.Expression)) return false;
    const call = node.parent.parent.parent;
    return !(calleeOf(call)?.name.text === 'set' && (call as ts.CallExpression).arguments.length === 1);
  });
}
