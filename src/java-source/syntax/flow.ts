import type { SyntaxNode } from './node.js';

const LOOPS = new Set(['for_statement', 'enhanced_for_statement', 'while_statement', 'do_statement']);
const JUMPS = new Set(['return', 'throw', 'break', 'continue', 'yield'].map((word) => `${word}_statement`));

/** Whether the node is a loop statement. */
export function isLoop(node: SyntaxNode): boolean {
  return LOOPS.has(node.type);
}

/** Whether the node holds code that runs apart from the statements around it. */
export function isClosure(node: SyntaxNode): boolean {
  return node.type === 'lambda_expression' || node.type === 'class_body';
}

/** Whether control may pass from the end of a statement to the next. In doubt, it may. */
export function completes(statement: SyntaxNode | undefined): boolean {
  if (!statement) return true;
  switch (statement.type) {
    case 'block':
      return completes(statement.children.at(-1));
    case 'if_statement':
      return completes(statement.get('consequence')) || completes(statement.find('alternative'));
    default:
      return !JUMPS.has(statement.type);
  }
}

/** What an assignment, `++` or `--` changes; nothing for any other node. */
export function targetOf(node: SyntaxNode): SyntaxNode | undefined {
  if (node.type === 'assignment_expression') return node.get('left').bare;
  return node.type === 'update_expression' ? node.children[0].bare : undefined;
}

const writesByName = new WeakMap<SyntaxNode, Map<string, SyntaxNode[]>>();

/** The expressions within `region` that change a variable of this simple name. */
export function writesTo(name: string, region: SyntaxNode): SyntaxNode[] {
  let writes = writesByName.get(region);
  if (!writes) {
    writes = new Map();
    writesByName.set(region, writes);
    for (const node of region.descendants()) {
      const target = targetOf(node);
      if (target?.type !== 'identifier') continue;
      if (!writes.get(target.text)?.push(node)) writes.set(target.text, [node]);
    }
  }
  return writes.get(name) ?? [];
}

/** Whether evaluating an expression twice is the same as evaluating it once. */
export function isRepeatable(expression: SyntaxNode): boolean {
  return !expression.descendants().some(acts);
}

/** Whether evaluating an expression may change something, or throw for an index or a divisor. */
export function mayHaveEffect(node: SyntaxNode): boolean {
  if (node.type === 'lambda_expression') return false;
  const divides = node.type === 'binary_expression' && /^[/%]$/.test(node.operator);
  return acts(node) || divides || node.type === 'array_access' || node.children.some(mayHaveEffect);
}

function acts(node: SyntaxNode): boolean {
  return !!targetOf(node) || node.type === 'method_invocation' || node.type.endsWith('_creation_expression');
}

/** Whether an identifier with this name appears within `region`. */
export function mentions(region: SyntaxNode, name: string): boolean {
  return region.type === 'identifier' ? region.text === name : region.children.some((child) => mentions(child, name));
}
