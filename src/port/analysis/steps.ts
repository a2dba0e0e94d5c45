import { isLoop, writesTo } from '../../java-source/syntax/flow.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';

/**
 * Whether a local variable that is stepped as an array's index, as in `a[i++]`, is lost before a wrap could show. No
 * array has an index at the end of the `int` range, so the access throws.
 */
export function isIndexStep(step: SyntaxNode, declaration: SyntaxNode): boolean {
  return step.role === 'index' && !between(step, declaration).some(({ type }) => type.startsWith('try_'));
}

/** Whether a step runs at most once after its local variable is declared. */
export function isSingleStep(step: SyntaxNode, declaration: SyntaxNode): boolean {
  const own = declaration.parent?.role === 'init' ? declaration.parent.parent : undefined;
  return own === undefined && !between(step, declaration).some(isLoop);
}

/** What the innermost loop has just found a local variable to be below (for `++`) or above, as in `while (i < n) i++`. */
export function limitsOfStep(step: SyntaxNode, name: string): SyntaxNode[] {
  const loop = step.ancestors().find(isLoop);
  const condition = loop?.type === 'do_statement' ? undefined : loop?.find('condition');
  if (!loop || !condition || condition.contains(step) || writesTo(name, loop).length > 1) return [];
  if (loop.all('init').some((init) => init.contains(step))) return [];
  const limits = (test: SyntaxNode): SyntaxNode[] => {
    if (test.type !== 'binary_expression') return [];
    const [left, right] = [test.get('left').bare, test.get('right').bare];
    if (test.operator === '&&') return [...limits(left), ...limits(right)];
    return left.text === name && test.operator === (step.operator === '++' ? '<' : '>') ? [right] : [];
  };
  return limits(condition.bare);
}

function between(step: SyntaxNode, declaration: SyntaxNode): SyntaxNode[] {
  return step.ancestors().filter((each) => !each.contains(declaration));
}
