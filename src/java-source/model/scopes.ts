import type { SyntaxNode } from '../syntax/node.js';

const SEQUENCES = new Set(['block', 'constructor_body', 'switch_block_statement_group', 'for_statement']);

/** The parameters of a method, constructor or lambda. A lambda's may be bare names. */
export function parameterNodes(callable: SyntaxNode): SyntaxNode[] {
  const list = callable.find('parameters');
  if (!list) return [];
  return list.type === 'identifier' ? [list] : list.ofType('formal_parameter', 'spread_parameter', 'identifier');
}

/** The identifier that a declaration of a variable introduces. */
export function declaredName(declaration: SyntaxNode): SyntaxNode {
  if (declaration.type === 'identifier') return declaration;
  return (declaration.ofType('variable_declarator')[0] ?? declaration).get('name');
}

/** The declarations of local variables and parameters that `scope` brings into its child `inner`. */
export function declarationsIn(scope: SyntaxNode, inner: SyntaxNode): SyntaxNode[] {
  const declarators = (statements: readonly SyntaxNode[]): SyntaxNode[] =>
    statements
      .filter(({ type, start }) => type === 'local_variable_declaration' && start <= inner.start)
      .flatMap((statement) => statement.all('declarator'));
  if (SEQUENCES.has(scope.type)) return declarators(scope.children);
  switch (scope.type) {
    case 'switch_block':
      return declarators(scope.children.filter((group) => group !== inner).flatMap((group) => group.children));
    case 'enhanced_for_statement':
      return inner.role === 'body' ? [scope] : [];
    case 'catch_clause':
      return scope.ofType('catch_formal_parameter');
    case 'try_with_resources_statement':
      return inner.role ? scope.get('resources').children.filter((resource) => resource.find('name')) : [];
    case 'method_declaration':
    case 'constructor_declaration':
    case 'lambda_expression':
      return parameterNodes(scope);
    default:
      return [];
  }
}

const NEVER_VALUES = new Set([
  'scoped_identifier',
  'import_declaration',
  'package_declaration',
  'labeled_statement',
  'break_statement',
  'continue_statement',
  'inferred_parameters',
  'type_pattern',
]);

/** Whether an identifier stands where an expression or the start of a qualified name can. */
export function isNameInExpression({ type, role, parent, start }: SyntaxNode): boolean {
  if (type !== 'identifier' || !parent || NEVER_VALUES.has(parent.type)) return false;
  if (parent.type === 'method_reference') return start === parent.start;
  return !(role === 'name' || role === 'field' || role === 'key' || role === 'parameters');
}
