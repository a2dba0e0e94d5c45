import type { Node as TreeNode } from 'web-tree-sitter';

/**
 * The grammar reads `(a) - b` as a cast of `-b`, and `-a++` as `(-a)++`. This returns the text with parentheses that
 * leave no such choice, or nothing if none is needed.
 */
export function disambiguated(root: TreeNode, text: string): string | undefined {
  const insertions = root.descendantsOfType(['cast_expression', 'update_expression']).flatMap((node) => {
    const span = node.type === 'cast_expression' ? falseCast(node) : falseUpdate(node);
    return span ? [[span[0], '('] as const, [span[1], ')'] as const] : [];
  });
  if (insertions.length === 0) return undefined;
  insertions.sort(([a], [b]) => a - b);
  const pieces = insertions.map(([at, bracket], i) => text.slice(insertions[i - 1]?.[0] ?? 0, at) + bracket);
  return pieces.join('') + text.slice(insertions[insertions.length - 1][0]);
}

type Span = readonly [start: number, end: number];

/** Only a primitive type can be cast to before a sign. */
function falseCast(cast: TreeNode): Span | undefined {
  const type = cast.childForFieldName('type');
  const isSigned = /^(\+(?!\+)|-(?!-))/.test(cast.childForFieldName('value')?.text ?? '');
  return type?.type.endsWith('type_identifier') && isSigned ? [type.startIndex, type.endIndex] : undefined;
}

/** A postfix operator binds more tightly than any prefix. */
function falseUpdate(update: TreeNode): Span | undefined {
  const written = update.firstChild;
  let operand = written;
  while (operand?.type === 'cast_expression' || operand?.type === 'unary_expression') operand = operand.lastChild;
  return operand && operand !== written ? [operand.startIndex, update.endIndex] : undefined;
}
