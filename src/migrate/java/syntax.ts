import type { SyntaxNode } from '../../java-source/syntax/node.js';

const CALLABLES = new Set(['method_declaration', 'constructor_declaration', 'lambda_expression']);
const LOOPS = new Set(['while_statement', 'do_statement', 'for_statement', 'enhanced_for_statement']);
const BRANCHES = new Set(['if_statement', 'ternary_expression', 'switch_expression', 'catch_clause']);
const STATEMENT_LISTS = new Set(['block', 'constructor_body', 'switch_block_statement_group']);

export const CALLS: readonly string[] = [
  'method_invocation',
  'object_creation_expression',
  'explicit_constructor_invocation',
];

export function parentOf(node: SyntaxNode): SyntaxNode {
  return node.parent as SyntaxNode;
}

/** An expression with the parentheses around it. */
export function wrapped(node: SyntaxNode): SyntaxNode {
  const parent = parentOf(node);
  return parent.type === 'parenthesized_expression' && parent.role !== 'condition' ? wrapped(parent) : node;
}

/** The method, constructor or lambda whose code a node is. Undefined in an initializer. */
export function callableAround(node: SyntaxNode): SyntaxNode | undefined {
  const found = node.ancestors().find(({ type }) => CALLABLES.has(type) || /^(class|enum|interface)_body$/.test(type));
  return found && CALLABLES.has(found.type) ? found : undefined;
}

/** The nodes around one, up to but without `limit`. */
export function between(node: SyntaxNode, limit: SyntaxNode | undefined): SyntaxNode[] {
  const around = node.ancestors();
  return limit ? around.slice(0, Math.max(0, around.indexOf(limit))) : around;
}

export function isLoop({ type }: SyntaxNode): boolean {
  return LOOPS.has(type);
}

/** Whether a node may run more than once, or later, for one run of `scope`. */
export function mayRepeat(node: SyntaxNode, scope: SyntaxNode | undefined): boolean {
  return between(node, scope).some(
    (each) => isLoop(each) || each.type === 'lambda_expression' || each.type === 'class_body',
  );
}

/** Whether a node may be passed over when `scope` runs. */
export function isConditional(node: SyntaxNode, scope: SyntaxNode | undefined): boolean {
  const isBranch = ({ type, operator }: SyntaxNode): boolean =>
    BRANCHES.has(type) || (type === 'binary_expression' && (operator === '&&' || operator === '||'));
  return mayRepeat(node, scope) || between(node, scope).some(isBranch);
}

export function isStatementList({ type }: SyntaxNode): boolean {
  return STATEMENT_LISTS.has(type);
}

/** The statement that consists of just this expression. */
export function statementOf(expression: SyntaxNode): SyntaxNode | undefined {
  return expression.parent?.type === 'expression_statement' ? expression.parent : undefined;
}

/** The call of which an expression is the receiver. */
export function callOn(receiver: SyntaxNode): SyntaxNode | undefined {
  const node = wrapped(receiver);
  return node.role === 'object' && node.parent?.type === 'method_invocation' ? node.parent : undefined;
}

/** The call of which an expression is an argument. */
export function callWith(argument: SyntaxNode): SyntaxNode | undefined {
  const list = parentOf(wrapped(argument));
  return list.type === 'argument_list' ? list.parent : undefined;
}

/** Whether an expression is assigned to, or stepped. */
export function isAssigned(node: SyntaxNode): boolean {
  const { parent, role } = wrapped(node);
  return parent?.type === 'update_expression' || (parent?.type === 'assignment_expression' && role === 'left');
}

/** The expressions that a method or lambda returns. */
export function returnedBy(callable: SyntaxNode): SyntaxNode[] {
  const body = callable.find('body');
  if (body?.type !== 'block') return body && callable.type === 'lambda_expression' ? [body] : [];
  return body
    .descendants()
    .filter((node) => node.type === 'return_statement' && callableAround(node) === callable)
    .flatMap((node) => node.children);
}

/** The type arguments written in a type. */
export function typeArgumentsOf(type: SyntaxNode | undefined): SyntaxNode[] {
  return type?.type === 'generic_type' ? [...type.children[1].children] : [];
}

/** The name in a type, without its arguments. */
export function nameOfType(type: SyntaxNode): SyntaxNode {
  return type.type === 'generic_type' ? type.children[0] : type;
}

/** The supertypes that a class declaration names, the superclass first. */
export function writtenSupertypes(declaration: SyntaxNode): SyntaxNode[] {
  return declaration
    .ofType('superclass', 'super_interfaces', 'extends_interfaces')
    .flatMap(({ children: [clause] }) => (clause.type === 'type_list' ? clause.children : clause));
}
