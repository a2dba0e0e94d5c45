import type { Comment, SyntaxNode } from '../../java-source/syntax/node.js';
import { lines, sourceComment } from './code.js';

/** Comments on lines of their own. */
export function commentLines(comments: readonly Comment[]): string[] {
  return comments.map(({ text, spaced }) => (spaced ? '\n' : '') + sourceComment(text));
}

/** A statement or member with the comments and the empty line that its Java had. */
export function commented(node: SyntaxNode, code: string): string {
  const after = node.trailing.map(({ text }) => ` ${sourceComment(text)}`).join('');
  return lines(commentLines(node.leading), (node.spaced ? '\n' : '') + code + after);
}
