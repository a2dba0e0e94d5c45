import { encode, type SourceMapSegment } from '@jridgewell/sourcemap-codec';
import type { SyntaxNode } from '../java-source/syntax/node.js';

/** A source map of version 3, from each line of a ported file to its Java statement or member. */
export interface SourceMap {
  readonly version: 3;
  readonly file: string;
  /** The Java files, as they were named to the porter. */
  readonly sources: string[];
  readonly names: string[];
  readonly mappings: string;
}

/** A stretch of TypeScript that stems from one node, or from none. */
export interface Stretch {
  readonly text: string;
  readonly origin: SyntaxNode | undefined;
}

const LETTERS = /[A-Za-z]/g;

/**
 * The origin of each line of `text`, which is the stretches' text or that text formatted. A formatter moves blanks and
 * punctuation, but no letters, so a line is found by the number of letters before it.
 */
export function originsOfLines(text: string, stretches: readonly Stretch[]): (SyntaxNode | undefined)[] {
  const lettersIn = (part: string): number => part.match(LETTERS)?.length ?? 0;
  let [index, end, before] = [-1, 0, 0];
  return text.split('\n').map((line) => {
    const count = lettersIn(line);
    // A line that only closes something belongs with the one above.
    while (count > 0 && end <= before && index + 1 < stretches.length) end += lettersIn(stretches[++index].text);
    before += count;
    return stretches[index]?.origin;
  });
}

/** The source map of a file, given the origin of each of its lines. */
export function sourceMap(file: string, origins: readonly (SyntaxNode | undefined)[]): SourceMap {
  const sources = [...new Set(origins.flatMap((node) => node?.file.path ?? []))];
  const segments = origins.map((node): SourceMapSegment[] =>
    node ? [[0, sources.indexOf(node.file.path), headOf(node).line - 1, 0]] : [],
  );
  return { version: 3, file, sources, names: [], mappings: encode(segments) };
}

/** The node whose line stands for a statement or declaration, below any annotations. */
export function headOf(node: SyntaxNode): SyntaxNode {
  return (node.type.endsWith('_declaration') && (node.find('name') ?? node.find('type'))) || node;
}
