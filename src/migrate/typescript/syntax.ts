import { ts } from 'ts-morph';

export type FunctionNode = ts.SignatureDeclaration & { body?: ts.ConciseBody };
export type Call = ts.CallExpression | ts.NewExpression;

/** A node and all below it, in source order. In JavaScript that includes JSDoc, which holds the types. */
export function descendants(root: ts.Node): ts.Node[] {
  const found: ts.Node[] = [];
  const withDocs = isJavaScript(root.getSourceFile());
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    found.push(node);
    const children: ts.Node[] = withDocs ? [...docsOf(node)] : [];
    ts.forEachChild(node, (child) => void children.push(child));
    for (const child of children.reverse()) pending.push(child);
  }
  return found;
}

export function docsOf(node: ts.Node): readonly ts.JSDoc[] {
  return (node as { jsDoc?: ts.JSDoc[] }).jsDoc ?? [];
}

export function isJavaScript(file: ts.SourceFile): boolean {
  return /\.[cm]?jsx?$/.test(file.fileName);
}

export function contains(outer: ts.Node, inner: ts.Node): boolean {
  return ts.findAncestor(inner, (node) => node === outer) !== undefined;
}

/** The ancestors of a node, nearest first, up to but without `limit`. */
export function ancestors(node: ts.Node, limit?: ts.Node): ts.Node[] {
  const found: ts.Node[] = [];
  for (let link = node.parent; link && link !== limit; link = link.parent) found.push(link);
  return found;
}

type Wrapper = ts.Node & { expression: ts.Expression };

/** Whether a node passes on the value of the expression in it. */
function isWrapper(node: ts.Node): node is Wrapper {
  return (
    ts.isParenthesizedExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isAwaitExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isSatisfiesExpression(node)
  );
}

/** An expression without its parentheses, assertions and `await`. */
export function unwrap(expression: ts.Expression): ts.Expression {
  return isWrapper(expression) ? unwrap(expression.expression) : expression;
}

/** An expression with its parentheses, assertions and `await`. */
export function wrapped(expression: ts.Expression): ts.Expression {
  return isWrapper(expression.parent) ? wrapped(expression.parent as ts.Node as ts.Expression) : expression;
}

/** The operands of `?:`, `??` or `||` that may be its value. */
export function alternativesOf(node: ts.Node): ts.Expression[] {
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse];
  return isOperation(node, ts.SyntaxKind.QuestionQuestionToken, ts.SyntaxKind.BarBarToken)
    ? [node.left, node.right]
    : [];
}

/** The unwrapped expressions of which one gives this one its value. */
export function leavesOf(expression: ts.Expression): ts.Expression[] {
  const inner = unwrap(expression);
  const alternatives = alternativesOf(inner);
  return alternatives.length > 0 ? alternatives.flatMap(leavesOf) : [inner];
}

type Operation = ts.BinaryExpression & { readonly checked: true };

export function isOperation(node: ts.Node, ...operators: ts.SyntaxKind[]): node is Operation {
  return ts.isBinaryExpression(node) && operators.includes(node.operatorToken.kind);
}

export function isAssignment(node: ts.Node): node is Operation {
  const { EqualsToken, QuestionQuestionEqualsToken, BarBarEqualsToken } = ts.SyntaxKind;
  return isOperation(node, EqualsToken, QuestionQuestionEqualsToken, BarBarEqualsToken);
}

/** Whether an expression is assigned to in any way, stepped by `++` or `--`, or deleted. */
export function isAssigned(expression: ts.Expression): boolean {
  const node = wrapped(expression);
  const { parent } = node;
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  if (ts.isBinaryExpression(parent)) {
    const { kind } = parent.operatorToken;
    return parent.left === node && kind >= FirstAssignment && kind <= LastAssignment;
  }
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent))
    return parent.operator === PlusPlusToken || parent.operator === MinusMinusToken;
  // The left side of a destructuring assignment looks like a literal.
  const pattern = ts.isObjectLiteralElement(parent) || ts.isSpreadElement(parent) ? parent.parent : parent;
  if (ts.isArrayLiteralExpression(pattern) || ts.isObjectLiteralExpression(pattern)) return isAssigned(pattern);
  return ts.isDeleteExpression(parent) || (ts.isForOfStatement(parent) && parent.initializer === node);
}

export function isThis(node: ts.Node): node is ts.ThisExpression | ts.SuperExpression {
  return node.kind === ts.SyntaxKind.ThisKeyword || node.kind === ts.SyntaxKind.SuperKeyword;
}

export function isAccess(node: ts.Node): node is ts.AccessExpression {
  return ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
}

/** Whether a node is a literal with text in it: a string, a piece of a template, or a regular expression. */
export function isText(node: ts.Node): node is ts.LiteralLikeNode {
  return ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node) || ts.isRegularExpressionLiteral(node);
}

/** The declarations of the names in a variable or parameter, which may be a pattern. */
export function bindingsOf(
  declaration: ts.VariableDeclaration | ts.ParameterDeclaration | ts.BindingElement,
): ts.Node[] {
  const { name } = declaration;
  if (ts.isIdentifier(name)) return [declaration];
  return [...name.elements].filter(ts.isBindingElement).flatMap(bindingsOf);
}

export function isNullish(node: ts.Node): boolean {
  return node.kind === ts.SyntaxKind.NullKeyword || (ts.isIdentifier(node) && node.text === 'undefined');
}

export function isCall(node: ts.Node): node is Call {
  return ts.isCallExpression(node) || ts.isNewExpression(node);
}

export function argumentsOf(call: Call): readonly ts.Expression[] {
  return call.arguments ?? [];
}

/** The `x.name` of a call `x.name(…)`. */
export function calleeOf(node: ts.Node): ts.PropertyAccessExpression | undefined {
  return ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression) ? node.expression : undefined;
}

/** The `x` of a call `x.name(…)`. */
export function receiverOf(call: Call): ts.Expression {
  return calleeOf(call)?.expression ?? call.expression;
}

/** The call `receiver.name(…)`, if that is what the receiver is in. */
export function methodCallOn(receiver: ts.Expression, name?: string): ts.CallExpression | undefined {
  const outer = wrapped(receiver);
  const call = outer.parent.parent;
  const callee = call && calleeOf(call);
  if (callee?.expression !== outer || (name && callee.name.text !== name)) return undefined;
  return call as ts.CallExpression;
}

/** The statement that consists of nothing but this expression. */
export function statementOf(expression: ts.Expression): ts.ExpressionStatement | undefined {
  const { parent } = wrapped(expression);
  return ts.isExpressionStatement(parent) ? parent : undefined;
}

export type Declared = ts.VariableDeclaration & { name: ts.Identifier; parent: { parent: ts.VariableStatement } };

/** The variable that this expression initializes, if its statement declares no other. */
export function variableOf(expression: ts.Expression): Declared | undefined {
  const { parent } = wrapped(expression);
  if (!ts.isVariableDeclaration(parent) || !ts.isIdentifier(parent.name)) return undefined;
  const statement = parent.parent.parent;
  const alone = ts.isVariableStatement(statement) && statement.declarationList.declarations.length === 1;
  return alone ? (parent as Declared) : undefined;
}

/** The statement that stores this expression's value, and the variable or field that it is stored in. */
export function storageOf(expression: ts.Expression): { statement: ts.Node; target: ts.Node } | undefined {
  const variable = variableOf(expression);
  if (variable) return { statement: variable.parent.parent, target: variable.name };
  const { parent } = wrapped(expression);
  const statement = isAssignment(parent) && statementOf(parent);
  return statement ? { statement, target: parent.left } : undefined;
}

export function isStatementList(node: ts.Node): boolean {
  return ts.isBlock(node) || ts.isSourceFile(node) || ts.isModuleBlock(node) || ts.isCaseOrDefaultClause(node);
}

export function enclosingFunction(node: ts.Node): FunctionNode | undefined {
  return ts.findAncestor(node.parent, ts.isFunctionLike);
}

export function isLoop(node: ts.Node): boolean {
  return ts.isIterationStatement(node, false);
}

/** Whether a node may run more than once in one run of `scope`. */
export function mayRepeat(node: ts.Node, scope: ts.Node): boolean {
  return ancestors(node, scope).some(
    (link) =>
      ts.isFunctionLike(link) || (isLoop(link) && !(ts.isForOfStatement(link) && contains(link.expression, node))),
  );
}

/** Whether a node runs exactly once each time that the statement around it, `scope`, does. */
export function runsOnce(node: ts.Node, scope: ts.Node): boolean {
  let child = node;
  for (const link of ancestors(node, scope.parent)) {
    if (ts.isFunctionLike(link) || ts.isCatchClause(link) || ts.isCaseOrDefaultClause(link)) return false;
    if (ts.isIfStatement(link) || ts.isForOfStatement(link) ? child !== link.expression : isLoop(link)) return false;
    if (ts.isConditionalExpression(link) && child !== link.condition) return false;
    if (ts.isOptionalChain(link) && child !== link.expression) return false;
    const { AmpersandAmpersandToken, BarBarToken, QuestionQuestionToken, BarBarEqualsToken } = ts.SyntaxKind;
    const lazy = [AmpersandAmpersandToken, BarBarToken, QuestionQuestionToken, BarBarEqualsToken];
    if (isOperation(link, ...lazy, ts.SyntaxKind.QuestionQuestionEqualsToken) && child === link.right) return false;
    child = link;
  }
  return true;
}

export function nameOf(node: ts.Node): string | undefined {
  const name = ts.getNameOfDeclaration(node as ts.Declaration);
  return name && (ts.isMemberName(name) || ts.isStringLiteral(name)) ? name.text : undefined;
}

export function hasModifier(node: ts.Node, modifier: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node as ts.Declaration) & modifier) !== 0;
}

/** The function of a method, or of a property that holds one. */
export function functionOf(member: ts.Node): FunctionNode | undefined {
  if (ts.isMethodDeclaration(member)) return member;
  const value = ts.isPropertyDeclaration(member) || ts.isPropertyAssignment(member) ? member.initializer : undefined;
  return value && (ts.isArrowFunction(value) || ts.isFunctionExpression(value)) ? value : undefined;
}

export function statementsOf(fn: FunctionNode): readonly ts.Statement[] | undefined {
  return fn.body && ts.isBlock(fn.body) ? fn.body.statements : undefined;
}

/** Whether an identifier names a variable or type, rather than a member of something. */
export function isFreeName(node: ts.Node): node is ts.Identifier & { readonly free: true } {
  if (!ts.isIdentifier(node)) return false;
  const { parent } = node;
  if (ts.isQualifiedName(parent)) return parent.left === node;
  if (ts.isShorthandPropertyAssignment(parent)) return true;
  const isMember =
    ts.isPropertyAccessExpression(parent) ||
    ts.isClassElement(parent) ||
    ts.isTypeElement(parent) ||
    ts.isObjectLiteralElement(parent);
  return isMember ? parent.name !== node : (parent as { propertyName?: ts.Node }).propertyName !== node;
}
