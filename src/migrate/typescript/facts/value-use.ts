import { ts } from 'ts-morph';
import type { Component } from '../analysis/components.js';
import { readsOf } from '../analysis/effects.js';
import type { Analysis } from '../analysis/index.js';
import {
  argumentsOf,
  calleeOf,
  contains,
  descendants,
  type FunctionNode,
  isAssigned,
  isOperation,
  methodCallOn,
  runsOnce,
  statementsOf,
  unwrap,
  wrapped,
} from '../syntax.js';
import { carriesState } from './state.js';

/** The loop or spread with which `reduce` is sure to take all its values, if there is one. */
export function exhaustion({ flow }: Analysis, reducer: Component): ts.Node | undefined {
  const [reduce] = reducer.definitions('reduce');
  const [body, values] = [reduce?.body, reduce?.parameters[1]];
  if (!body || !values) return undefined;
  return readsOf(flow, values)
    .map((read) => takerOf(read))
    .find((taker) => {
      const jumps = (node: ts.Node): boolean =>
        ts.isReturnStatement(node) || ts.isBreakStatement(node) || ts.isTryStatement(node);
      return taker && runsOnce(taker, body) && !descendants(body).some((node) => jumps(node) && node.pos < taker.end);
    });
}

function takerOf(values: ts.Expression): ts.Node | undefined {
  const test = methodCallOn(values, 'hasNext');
  const { parent } = wrapped(test ?? values);
  return (test ? ts.isWhileStatement(parent) : ts.isForOfStatement(parent) || ts.isSpreadElement(parent))
    ? parent
    : undefined;
}

/**
 * Whether a reducer sees nothing of its values but their sum, in whole numbers. As a combiner it must also write just
 * that, so that it does not matter how the values are shared out.
 */
export function onlySums(analysis: Analysis, reducer: Component, isCombiner: boolean): boolean {
  const { api, flow } = analysis;
  const [reduce] = reducer.definitions('reduce');
  const loop = exhaustion(analysis, reducer);
  if (!loop || !ts.isIterationStatement(loop, false)) return false;
  const steps = ts.isBlock(loop.statement) ? loop.statement.statements : [loop.statement];
  const step = steps.length === 1 && ts.isExpressionStatement(steps[0]) && steps[0].expression;
  if (!step || !isOperation(step, ts.SyntaxKind.PlusEqualsToken)) return false;
  const [sum, content] = [flow.slotRead(step.left), calleeOf(unwrap(step.right))];
  const value = content?.name.text === 'get' && unwrap(content.expression);
  if (!sum || !value || !/^V?(Int|Long)Writable$/.test(api.typeAt(value).getSymbol()?.name ?? '')) return false;
  const isValue = ts.isForOfStatement(loop)
    ? flow.slotRead(value)?.declarations[0].parent === loop.initializer
    : calleeOf(value)?.name.text === 'next';
  const isOnlyUse = readsOf(flow, reduce.parameters[1]).every((read) => contains(loop, read));
  if (!isValue || !isOnlyUse) return false;
  const startsAtZero = sum.writes.length === 1 && ts.isNumericLiteral(sum.writes[0]) && sum.writes[0].text === '0';
  const isPlain = startsAtZero && sum.reads.filter(isAssigned).length === 1 && !carriesState(analysis, reduce);
  return !isCombiner || (isPlain && endsByWriting(analysis, reduce, sum.reads));
}

/** Whether `reduce` has three statements, the last of them `collect(key, new Writable(sum))`. */
function endsByWriting({ flow }: Analysis, reduce: FunctionNode, sums: ts.Expression[]): boolean {
  const [, , last, extra] = statementsOf(reduce) ?? [];
  const call = last && !extra && ts.isExpressionStatement(last) && last.expression;
  const [key, value] = call && calleeOf(call)?.name.text === 'collect' ? argumentsOf(call as ts.CallExpression) : [];
  const isSum = value && ts.isNewExpression(value) && sums.includes(argumentsOf(value)[0]);
  return Boolean(isSum) && flow.slotRead(key) === flow.slotOf(reduce.parameters[0]);
}
