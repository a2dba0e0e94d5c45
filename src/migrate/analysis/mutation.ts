import { ts } from 'ts-morph';
import {
  calleeOf,
  contains,
  descendants,
  enclosingFunction,
  hasModifier,
  isCall,
  methodCallOn,
  wrapped,
} from '../syntax.js';
import type { Flow } from './flow.js';

const CHANGING_METHOD = /^(set|append|clear|readFields|reset|add|increment|push|put|delete)/;

/** Whether an expression is assigned to, or stepped by `++` or `--`. */
function isAssigned(node: ts.Expression): boolean {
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

/** Refilling a Writable before it is emitted carries nothing over to the next call. */
function isRefilled(value: ts.Node): boolean {
  return methodCallOn(value as ts.Expression, 'set')?.arguments.length === 1;
}

/** Whether a method carries anything over to its next call in its own object. */
export function keepsState(method: ts.Node): boolean {
  return descendants(method).some(
    (node) => node.kind === ts.SyntaxKind.ThisKeyword && isChanged(node as ts.Expression) && !isRefilled(node.parent),
  );
}

/** Whether a method does so in a static field or a variable of a module. */
export function keepsStaticState(flow: Flow, method: ts.Node): boolean {
  const isStatic = (node: ts.Node): boolean =>
    ts.isVariableDeclaration(node) ? !enclosingFunction(node) : hasModifier(node, ts.ModifierFlags.Static);
  return [...flow.slots]
    .filter(({ declarations }) => declarations.some(isStatic))
    .flatMap(({ reads, targets }) => [...reads, ...targets])
    .some((use) => contains(method, use) && (isAssigned(use) || (isChanged(use) && !isRefilled(use))));
}
