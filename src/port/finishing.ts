/** The optional stages after translation: formatting and the type check. */
import type { SyntaxNode } from '../java-source/syntax/node.js';
import { groupBy } from '../util/group-by.js';
import { lineComment } from './emit/code.js';
import { originsOfLines, type Stretch } from './source-map.js';

/** Lays out the text of a file. It may move blanks and punctuation only. */
export type Formatter = (text: string) => Promise<string>;

/** An error that TypeScript finds, at a line counted from 1. */
export interface TypeFailure {
  readonly line: number;
  readonly message: string;
  readonly isSyntax: boolean;
}

/** Gives the errors of each of some files that together are one program. */
export type Checker = (files: readonly { readonly target: string; readonly text: string }[]) => TypeFailure[][];

/** The text of a module, with the origin of each line. */
export interface Traced {
  readonly text: string;
  readonly origins: readonly (SyntaxNode | undefined)[];
}

/** The text of some stretches. What the formatter cannot parse stays as it is, for the type check to find. */
export async function traced(stretches: readonly Stretch[], format: Formatter | undefined): Promise<Traced> {
  const plain = stretches.map(({ text }) => text).join('');
  const text = (await format?.(plain).catch(() => undefined)) ?? plain;
  return { text, origins: originsOfLines(text, stretches) };
}

/** Marks the lines that do not type-check, so that they do not fail the compilation of other drivers' code. */
export function withFailuresMarked({ text, origins }: Traced, failures: readonly TypeFailure[]): Traced {
  const byLine = groupBy(failures, ({ line }) => line - 1);
  const marked = text.split('\n').flatMap((line, i) => {
    const message = byLine.get(i)?.[0].message.replace(/\s+/g, ' ');
    const comment = message && /^\s*/.exec(line) + lineComment(`@ts-ignore NOT PORTED: ${message}`);
    return (comment ? [comment, line] : [line]).map((each) => ({ line: each, origin: origins[i] }));
  });
  return { text: marked.map(({ line }) => line).join('\n'), origins: marked.map(({ origin }) => origin) };
}
