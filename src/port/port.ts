import * as estree from 'prettier/plugins/estree';
import * as typescript from 'prettier/plugins/typescript';
import { format } from 'prettier/standalone';
import { Library } from '../java-source/model/library.js';
import { Sources } from '../java-source/model/sources.js';
import { withDelimitersUnescaped } from '../java-source/syntax/literals.js';
import type { SourceFile, SyntaxNode } from '../java-source/syntax/node.js';
import { JavaParser, JavaSyntaxError } from '../java-source/syntax/parser.js';
import { allTables } from './catalogue.js';
import { link } from './emit/link.js';
import { Program } from './emit/program.js';
import { translate } from './emit/translate.js';
import type { Problem } from './problem.js';

/** A Java file to port. */
export interface JavaFile extends SourceFile {
  /** Where its TypeScript goes within the output folder, with `/` between folders. */
  readonly target: string;
}

/** The TypeScript for one Java file. */
export interface PortedFile {
  readonly target: string;
  readonly text: string;
  /** Whether it exports `main`. */
  readonly isRunnable: boolean;
}

/** Ports Java files that together are one program. A file with a syntax error is reported and left out. */
export async function port(files: readonly JavaFile[]): Promise<{ ported: PortedFile[]; problems: Problem[] }> {
  const parser = await JavaParser.load();
  const problems: Problem[] = [];
  const roots: SyntaxNode[] = [];
  for (const file of files) {
    try {
      roots.push(parser.parse({ ...file, text: withDelimitersUnescaped(file.text) }));
    } catch (error) {
      if (!(error instanceof JavaSyntaxError)) throw error;
      problems.push({ kind: 'syntax', file: file.path, line: error.line, message: error.message });
    }
  }

  const library = new Library(allTables);
  const sources = new Sources(roots, library, parser);
  refuseNamesakes(sources);
  const program = new Program(sources, library);
  const targetOf = (file: SourceFile): string => (file as JavaFile).target;
  const drafts = translate(program);
  const ported: PortedFile[] = [];
  for (const draft of drafts) {
    const linked = link(draft, drafts, program, targetOf);
    problems.push(...linked.problems);
    const text = await format(linked.text, {
      parser: 'typescript',
      plugins: [typescript, estree],
      singleQuote: true,
      printWidth: 120,
    });
    ported.push({
      target: targetOf(draft.file),
      text,
      isRunnable: program.mains.some(({ node }) => node?.file === draft.file),
    });
  }
  return { ported, problems: [...new Set(problems)].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line) };
}

function refuseNamesakes(sources: Sources): void {
  for (const { qualifiedName } of sources.classes) {
    const [first, second] = sources.named(qualifiedName).map(({ node }) => node.file.path);
    if (second !== undefined)
      throw new Error(`${qualifiedName} is declared in both ${first} and ${second}. Port each program by itself.`);
  }
}
