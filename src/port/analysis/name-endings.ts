import { textOfLiteral } from '../../java-source/syntax/literals.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';

/** The end of a class's name that a string may be, as in `conf.set(key, PACKAGE + ".Tokens")`. */
export function nameEndingAt(node: SyntaxNode): string | undefined {
  const sum = node.parent;
  if (node.type !== 'string_literal' || sum?.type !== 'binary_expression' || sum.end !== node.end) return undefined;
  const isSetting = sum.parent?.type === 'argument_list' && /^set(IfUnset)?$/.test(sum.parent.parent?.name ?? '');
  return isSetting ? /^[\w.$]*\p{Lu}[\p{L}\p{N}_$]*$/u.exec(textOfLiteral(node.text))?.[0] : undefined;
}
