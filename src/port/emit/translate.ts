import type { SourceClass } from '../../java-source/model/symbols.js';
import type { SourceFile, SyntaxNode } from '../../java-source/syntax/node.js';
import { CallGraph } from '../analysis/call-graph.js';
import { isDetached, LoadOrder } from '../analysis/load-order.js';
import { findSharedStatics } from '../analysis/shared-statics.js';
import { classDefinition } from './classes.js';
import { lineComment, lines } from './code.js';
import { commented, commentLines } from './comments.js';
import { Context, type Grammar } from './context.js';
import { effect, expression } from './expressions.js';
import { initializerBlock } from './fields.js';
import { mainFunction } from './methods.js';
import type { Program } from './program.js';
import { statement } from './statements.js';

const GRAMMAR: Grammar = { expression, effect, statement, classDefinition };

/** The code of one module before its imports are known. */
export interface Draft {
  readonly file: SourceFile;
  /** The comments that came before the Java's first declaration. */
  readonly header: string;
  readonly code: string;
  /** The classes that it defines. */
  readonly classes: readonly SourceClass[];
}

/** Translates the whole program. */
export function translate(program: Program): Draft[] {
  const { sources, mains, facts, families } = program;
  settle(program);
  const graph = new CallGraph(facts, families);
  program.sharedStatics = findSharedStatics(sources.classes, mains, facts, graph);
  program.loadOrder = new LoadOrder(sources.classes, mains, facts, graph);
  return settle(program);
}

/** Translates until a pass learns nothing that would change the text. */
function settle(program: Program): Draft[] {
  for (;;) {
    const before = program.facts.version;
    const drafts = program.sources.files.map((root) => draft(program, root));
    if (program.facts.version === before) return drafts;
  }
}

function draft(program: Program, root: SyntaxNode): Draft {
  const { sources, loadOrder } = program;
  const { file } = root;
  const within = (owner: SourceClass): Context => Context.of(program, GRAMMAR, owner);
  const hoisted = sources.classes.filter(({ placement }) => placement !== 'local');
  const classes = loadOrder?.definedIn(file) ?? hoisted.filter(({ node }) => node.file === file);
  const definitions = classes.map((symbol) => commented(symbol.node, classDefinition(within(symbol), symbol)));

  const blocks = hoisted.flatMap((owner) =>
    owner.body
      .filter((node) => node.type === 'static_initializer' && isDetached(node, owner))
      .filter((node) => (loadOrder?.filesRunning(node, owner) ?? [node.file]).includes(file))
      .map((node) => detachedBlock(within(owner).with({ isOutside: true }), node)),
  );
  const main = program.mains.find(({ node }) => node?.file === file);
  const entry = main?.node && commented(main.node, mainFunction(within(main.owner as SourceClass), main));
  const preamble = root.ofType('package_declaration', 'import_declaration');
  return {
    file,
    classes,
    header: lines(commentLines(preamble.flatMap(({ leading, trailing }) => [...leading, ...trailing]))),
    code: [...definitions, ...blocks, entry, lines(commentLines(root.closing))].filter(Boolean).join('\n\n'),
  };
}

/** A static block that runs as its module loads. That is Java's time for a driver, and any time suits a comparator. */
function detachedBlock(cx: Context, node: SyntaxNode): string {
  const { owner, prelude } = cx.at;
  const onlyRegisters = node.children[0].children.every(({ text }) => /^(?:[\w.]+\.)?define\s*\(/.test(text));
  if (!onlyRegisters && !cx.program.mains.some((main) => main.owner === owner))
    cx.warn(node, `this static block runs when its file loads, and Java's only when ${owner.name} is first used`);
  const code = commented(node, initializerBlock(cx, node)).trimStart();
  return lines(lineComment(`The static initializer of ${owner.name}.`), [...prelude], code);
}
