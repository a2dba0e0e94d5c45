import type { Member, Method, SourceClass } from '../../java-source/model/symbols.js';
import { type SourceFile, SyntaxNode } from '../../java-source/syntax/node.js';
import { addTo, groupBy } from '../../util/group-by.js';
import { CallGraph } from '../analysis/call-graph.js';
import { LoadOrder, staticBlocks } from '../analysis/load-order.js';
import { findSharedStatics } from '../analysis/shared-statics.js';
import { attempt } from '../problem.js';
import { optionsBlock } from './annotated-options.js';
import { classDefinition } from './classes.js';
import { braces, lineComment, lines } from './code.js';
import { commented, commentLines } from './comments.js';
import { piece } from './constructors.js';
import { asRefusal, contained } from './containment.js';
import { Context, type Grammar } from './context.js';
import { effect, expression } from './expressions.js';
import { hasInitializer, initializerBlock, initialValue } from './fields.js';
import { mainFunction, methodDefinition } from './methods.js';
import { moduleSetup } from './module-setup.js';
import type { Program } from './program.js';
import { statement } from './statements.js';

const GRAMMAR: Grammar = {
  expression: (cx, node, expected) => refusingCrashes(node, () => expression(cx, node, expected)),
  effect: (cx, node) => refusingCrashes(node, () => effect(cx, node)),
  statement: (cx, node) =>
    contained(
      cx,
      node,
      () => statement(cx, node),
      (failure) => `void ${failure};`,
    ),
  classDefinition,
};

function refusingCrashes<T>(node: SyntaxNode, translate: () => T): T {
  try {
    return translate();
  } catch (error) {
    throw asRefusal(error, node);
  }
}

/** The code of one module before its imports are known. */
export interface Draft {
  readonly root: SyntaxNode;
  /** The comments that came before the Java's first declaration. */
  readonly header: string;
  readonly code: string;
  /** The classes that it defines. */
  readonly classes: readonly SourceClass[];
}

/** Translates the whole program. */
export function translate(program: Program): Draft[] {
  const { sources, mains, facts, families, extent } = program;
  settle(program);
  const graph = new CallGraph(facts, families);
  program.sharedStatics = findSharedStatics(sources.classes, mains, facts, graph, extent);
  program.loadOrder = new LoadOrder(sources.classes, mains, facts, graph);
  return settle(program);
}

/** Translates one member or block, or what a class has besides those, for the facts that this yields. */
export function translateAlone(program: Program, owner: SourceClass, part: Member | SyntaxNode | SourceClass): void {
  const cx = Context.of(program, GRAMMAR, owner);
  const code = (): unknown => {
    if (part instanceof SyntaxNode) return initializerBlock(cx, part);
    if ('placement' in part) return optionsBlock(cx, part);
    if (part.kind === 'field') return hasInitializer(part) && initialValue(cx, part);
    return part.kind === 'constructor' ? piece(cx, part) : part.node && methodDefinition(cx, part);
  };
  // A failure recurs in the translation proper, which reports it.
  attempt(
    () => refusingCrashes(owner.node, code),
    () => {},
  );
}

/** Translates each file until nothing more is learnt that would change its text. */
function settle(program: Program): Draft[] {
  const { sources, loadOrder, mains } = program;
  const hoisted = sources.classes.filter(({ placement }) => placement !== 'local');
  const declared = groupBy(hoisted, ({ node }) => node.file);
  const blocks = new Map<SourceFile, Contents['blocks']>();
  for (const owner of hoisted) {
    for (const node of staticBlocks(owner).filter((each) => loadOrder?.isDetached(each)))
      for (const file of loadOrder?.filesRunning(node, owner) ?? []) addTo(blocks, file, { owner, node });
  }
  for (const { file } of sources.files) program.names.keepApart(file, loadOrder?.definedIn(file) ?? []);
  const entries = new Map(mains.map((main) => [main.node?.file, main]));
  const drafts = new Map<SyntaxNode, Draft>();
  program.facts.grow.settle(sources.files, (root) => {
    const { file } = root;
    const classes = loadOrder?.definedIn(file) ?? declared.get(file) ?? [];
    drafts.set(root, draft(program, root, { classes, blocks: blocks.get(file) ?? [], main: entries.get(file) }));
  });
  return [...drafts.values()];
}

/** What goes in a file's module. */
interface Contents {
  readonly classes: readonly SourceClass[];
  /** The static blocks that run at its end. */
  readonly blocks: { readonly owner: SourceClass; readonly node: SyntaxNode }[];
  readonly main: Method | undefined;
}

function draft(program: Program, root: SyntaxNode, { classes, blocks, main }: Contents): Draft {
  const within = (owner: SourceClass): Context => Context.of(program, GRAMMAR, owner);
  const definitions = classes.map((symbol) => {
    const cx = within(symbol);
    const standIn = (failure: string): string =>
      `export class ${cx.names.ofClass(symbol)} ${braces(`constructor(..._: any[]) ${braces(`${failure};`)}`)}`;
    return commented(
      symbol.node,
      contained(cx, symbol.node, () => classDefinition(cx, symbol), standIn),
    );
  });
  const statics = blocks.map(({ owner, node }) => detachedBlock(within(owner).with({ isOutside: true }), node));
  const entry = main && entryPoint(within(main.owner as SourceClass), main);
  const setup = moduleSetup(program, root, classes, main);
  const preamble = root.ofType('package_declaration', 'import_declaration');
  return {
    root,
    classes,
    header: lines(commentLines(preamble.flatMap(({ leading, trailing }) => [...leading, ...trailing]))),
    code: [setup, ...definitions, ...statics, entry, lines(commentLines(root.closing))].filter(Boolean).join('\n\n'),
  };
}

function entryPoint(cx: Context, main: Method): string {
  const node = main.node as SyntaxNode;
  const standIn = (failure: string): string => `export function main(_: string[]): void ${braces(`${failure};`)}`;
  return commented(
    node,
    contained(cx, node, () => mainFunction(cx, main), standIn),
  );
}

/** A static block that runs as its module loads. */
function detachedBlock(cx: Context, node: SyntaxNode): string {
  const { owner, prelude } = cx.at;
  const code = commented(node, initializerBlock(cx, node)).trimStart();
  return lines(lineComment(`The static initializer of ${owner.name}.`), [...prelude], code);
}
