import type { SourceFile, SyntaxNode } from '../../../java-source/syntax/node.js';
import { ensure } from '../../collections.js';

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Comments, and the literals in which comment marks mean nothing. */
const OPAQUE = /\/\/[^\r\n]*|\/\*[\s\S]*?\*\/|"""[\s\S]*?(?<!\\)"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g;

const comments = new WeakMap<SourceFile, Span[]>();

export function commentsOf(file: SourceFile): readonly Span[] {
  return ensure(comments, file, () =>
    [...file.text.matchAll(OPAQUE)]
      .filter(([text]) => text.startsWith('/'))
      .map(({ 0: text, index }) => ({ start: index, end: index + text.length })),
  );
}

/** The words of some Java, without its comments and literals. */
export function wordsOf(text: string): Set<string> {
  return new Set(text.replace(OPAQUE, ' ').match(/[\p{L}\p{N}_$]+/gu));
}

export function lineEndingOf({ text }: SourceFile): string {
  return /\r?\n/.exec(text)?.[0] ?? '\n';
}

/** The white space that begins the line of a position. */
export function indentAt({ text }: SourceFile, position: number): string {
  const start = text.lastIndexOf('\n', position - 1) + 1;
  return (/^[ \t]*/.exec(text.slice(start, start + 200)) as RegExpExecArray)[0];
}

/** One level of a file's indentation. */
export function indentUnitOf(root: SyntaxNode): string {
  const members = root.children.flatMap((declaration) => declaration.find('body')?.children ?? []);
  return members.map(({ file, start }) => indentAt(file, start)).find((indent) => indent !== '') ?? '    ';
}

export function startsLine({ text }: SourceFile, position: number): boolean {
  return text.slice(text.lastIndexOf('\n', position - 1) + 1, position).trim() === '';
}

/** Where the white space before a position begins. */
export function spaceBefore({ text }: SourceFile, position: number): number {
  let start = position;
  while (start > 0 && /\s/.test(text[start - 1])) start--;
  return start;
}

/** A position, moved past the comment that follows it on its line. */
export function pastComment(file: SourceFile, position: number): number {
  const next = commentsOf(file).find(({ start }) => start >= position);
  return next && /^[ \t]*$/.test(file.text.slice(position, next.start)) ? next.end : position;
}

/** A member or statement with the comments above it and beside it. */
export function withComments(node: SyntaxNode): Span {
  const { file } = node;
  let { start } = node;
  for (const comment of commentsOf(file).toReversed())
    if (comment.end <= start && comment.end >= spaceBefore(file, start) && startsLine(file, comment.start))
      start = comment.start;
  return { start, end: pastComment(file, node.end) };
}
