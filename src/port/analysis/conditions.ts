/** What is certain when control reaches a node: the tests that it has passed, and the code that it has run. */
import { completes, isClosure } from '../../java-source/syntax/flow.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';

/** The nodes whose children run one after another. */
export const SEQUENCES: ReadonlySet<string> = new Set(['block', 'constructor_body', 'switch_block_statement_group']);

/** A condition, and how it came out. */
export interface Test {
  readonly condition: SyntaxNode;
  readonly outcome: boolean;
}

/** The condition that was last tested when control reaches `child`, and how it came out. */
export function guardOf(parent: SyntaxNode, child: SyntaxNode): Test | undefined {
  if (parent.type === 'binary_expression' && child.role === 'right' && ['&&', '||'].includes(parent.operator)) {
    return { condition: parent.get('left'), outcome: parent.operator === '&&' };
  }
  const condition = parent.find('condition');
  if (!condition || parent.type === 'do_statement' || parent.type === 'switch_expression') return undefined;
  if (child.role === 'consequence' || child.role === 'body') return { condition, outcome: true };
  return child.role === 'alternative' ? { condition, outcome: false } : undefined;
}

/** The comparisons that have been made on every way to a node, within its method or lambda. */
export function testsBefore(node: SyntaxNode): Test[] {
  const tests: Test[] = [];
  for (let child = node, parent = node.parent; parent && !isClosure(parent); child = parent, parent = parent.parent) {
    const guard = guardOf(parent, child);
    if (guard) tests.push(guard);
    if (SEQUENCES.has(parent.type))
      tests.push(...parent.children.filter(({ end }) => end <= child.start).flatMap(passed));
  }
  return tests.flatMap(parts);
}

/** The tests that control has failed if it gets past an `if` whose first branches leave. */
function passed(statement: SyntaxNode | undefined): Test[] {
  if (statement?.type !== 'if_statement' || !leaves(statement.find('consequence'))) return [];
  return [{ condition: statement.get('condition'), outcome: false }, ...passed(statement.find('alternative'))];
}

function leaves(statement: SyntaxNode | undefined): boolean {
  const last = statement?.type === 'block' ? statement.children.at(-1) : statement;
  return !completes(statement) || /^System\.exit\(/.test(last?.text ?? '');
}

function parts({ condition: { bare }, outcome }: Test): Test[] {
  if (bare.type === 'unary_expression' && bare.operator === '!')
    return parts({ condition: bare.get('operand'), outcome: !outcome });
  if (bare.type !== 'binary_expression') return [];
  if (bare.operator !== (outcome ? '&&' : '||')) return [{ condition: bare, outcome }];
  return ['left', 'right'].flatMap((side) => parts({ condition: bare.get(side), outcome }));
}
