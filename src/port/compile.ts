import type { SourceFile, SyntaxNode } from '../java-source/syntax/node.js';
import type { JavaFile } from './class-path.js';
import { type Linked, Linker } from './emit/link.js';
import type { Program } from './emit/program.js';
import { translate } from './emit/translate.js';
import { type Checker, type Formatter, type Traced, traced, withFailuresMarked } from './finishing.js';
import type { Finding } from './problem.js';
import type { Selection } from './reach/selection.js';
import { headOf } from './source-map.js';

/** The stages that may be left out, as they take longer than all the rest for a small program. */
export interface Stages {
  /** Without it the code runs, but is hard to read. */
  readonly format?: Formatter;
  readonly check?: Checker;
}

/** The finished TypeScript for one Java file. */
export interface Module extends Traced {
  readonly file: SourceFile;
  readonly target: string;
  readonly findings: readonly Finding[];
}

/** How often statements that do not even parse as TypeScript are replaced, and all is translated again. */
const MAX_REPAIRS = 5;

/** Translates, formats and checks what is selected. `start` gives a fresh program that heeds `faults`. */
export async function compile(
  selection: Selection,
  start: () => Program,
  faults: Map<SyntaxNode, string>,
  { format, check }: Stages,
): Promise<{ program: Program; modules: Module[] }> {
  for (let repairs = 0; ; repairs++) {
    const { program, linked } = translateAll(selection, start);
    const texts: (Traced & { target: string })[] = [];
    for (const { stretches, target } of linked) texts.push({ target, ...(await traced(stretches, format)) });
    const failures = check?.(texts) ?? [];
    const errors = linked.map(({ root }, i) =>
      (failures[i] ?? []).map((failure) => ({ ...failure, node: texts[i].origins[failure.line - 1] ?? root })),
    );
    const malformed = errors.flat().filter(({ isSyntax, node }) => isSyntax && !faults.has(node));
    for (const { node, message } of malformed) faults.set(node, `it wrote no valid TypeScript: ${message}`);
    if (malformed.length > 0 && repairs < MAX_REPAIRS) continue;

    const modules = linked.map(({ root: { file }, target, findings }, i): Module => {
      const mistyped = errors[i].map(
        ({ node, message }): Finding => ({
          kind: 'unported',
          node: headOf(node),
          message: `its TypeScript does not type-check: ${message}`,
        }),
      );
      return { file, target, findings: [...findings, ...mistyped], ...withFailuresMarked(texts[i], errors[i]) };
    });
    return { program, modules };
  }
}

/** Inferred types may name a class that no Java does. It is then declared too, and all is translated again. */
function translateAll(selection: Selection, start: () => Program): { program: Program; linked: Linked[] } {
  for (;;) {
    const program = start();
    const drafts = translate(program);
    const lacking = [...program.facts.needed]
      .filter((each) => 'placement' in each)
      .filter((each) => !selection.has(each));
    if (lacking.length === 0) {
      const linker = new Linker(program, drafts, (file) => (file as JavaFile).target);
      return { program, linked: drafts.map((draft) => linker.link(draft)) };
    }
    selection.focus(lacking);
  }
}
