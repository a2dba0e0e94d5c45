import type { Method, SourceClass } from '../../java-source/model/symbols.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { ensure } from '../collections.js';
import type { Decision } from '../decide/decisions.js';
import { type Finding, linkTo } from '../migration.js';
import type { Analysis } from './analysis/analysis.js';
import type { Program } from './analysis/program.js';
import type { Fates, Obstacle } from './analysis/staying.js';
import { CAUSES, type Cause } from './causes.js';
import type { Code } from './editing/code.js';
import { Editor } from './editing/editor.js';
import type { Guards } from './guards.js';
import { Handles } from './rules/handles.js';

/** One try at rewriting the pieces that migrate. If it meets obstacles, the next try leaves more. */
export class Plan {
  readonly program: Program;
  readonly edit: Editor = new Editor();
  readonly handles: Handles;
  readonly obstacles: Obstacle[] = [];
  readonly findings: Finding[] = [];
  /** The checked exceptions that the new code at a node throws, by their simple names. */
  readonly raised: Map<SyntaxNode, Set<string>> = new Map();
  /** What methods that Hadoop or generated code calls may throw. */
  readonly mayThrow: Map<Method, readonly string[]> = new Map();
  /** The methods that have lost their `throws` clause, since their counterpart has none. */
  readonly undeclared: Set<Method> = new Set();
  /** For each method that has become a callback of the new API, the name of its context. */
  readonly contexts: Map<SyntaxNode, string> = new Map();
  /** Calls whose new form no longer throws what their method does. */
  readonly throwsNothing: Set<SyntaxNode> = new Set();
  private readonly dropped = new Set<SyntaxNode>();
  private readonly deferred: [SyntaxNode, () => void][] = [];
  private readonly byType = new Map<string, SyntaxNode[]>();

  constructor(
    readonly analysis: Analysis,
    readonly guards: Guards,
    readonly fates: Fates,
  ) {
    const { pieces, program } = analysis;
    this.program = program;
    for (const piece of pieces.all.filter((each) => !fates.staying.has(each)))
      for (const node of pieces.nodesOf(piece)) ensure(this.byType, node.type, () => []).push(node);
    this.handles = new Handles(this);
  }

  /** The classes that migrate. */
  get classes(): SourceClass[] {
    return this.nodes(
      'class_declaration',
      'interface_declaration',
      'enum_declaration',
      'object_creation_expression',
    ).flatMap((node) => this.program.sources.declaredBy(node) ?? []);
  }

  /** The nodes of some types, in the code that migrates and has to do with the old API. */
  nodes(...types: readonly string[]): SyntaxNode[] {
    return types.flatMap((type) => this.byType.get(type) ?? []);
  }

  migrates(node: SyntaxNode): boolean {
    const piece = this.analysis.pieces.find(node);
    return !piece || !this.fates.staying.has(piece);
  }

  /** Whether the old form of the code at a node remains, alone or beside a migrated copy. */
  remains(node: SyntaxNode): boolean {
    const piece = this.analysis.pieces.find(node);
    return !!piece && (this.fates.staying.has(piece) || this.fates.copied.has(piece));
  }

  /** Applies a rule at a node. A failure of ours costs only the code around it. */
  at(node: SyntaxNode, rule: () => void): void {
    try {
      rule();
    } catch (error) {
      this.leave(node, CAUSES.internal(String(error)));
    }
  }

  /** Applies a rule once the calls have been rewritten, and it is known which of their arguments remain. */
  later(node: SyntaxNode, rule: () => void): void {
    this.deferred.push([node, rule]);
  }

  runDeferred(): void {
    for (const [node, rule] of this.deferred.splice(0)) this.at(node, rule);
  }

  leave(node: SyntaxNode, cause: Cause): undefined {
    this.obstacles.push({ node, cause });
  }

  /** Code that leaves its piece on the old API, unless another edit takes its place. */
  refusal(node: SyntaxNode, cause: Cause): Code {
    return () => this.leave(node, cause);
  }

  raise(node: SyntaxNode, ...exceptions: readonly string[]): void {
    for (const name of exceptions) ensure(this.raised, node, () => new Set()).add(name);
  }

  /** Notes that an edit leaves these expressions out. */
  drop(...nodes: readonly (SyntaxNode | undefined)[]): void {
    for (const node of nodes) for (const each of node?.descendants() ?? []) this.dropped.add(each);
  }

  isDropped(node: SyntaxNode): boolean {
    return this.dropped.has(node);
  }

  /** Tells the user of a decision that has been carried out. */
  report({ file, line }: SyntaxNode, { action, message, topic }: Omit<Decision<SyntaxNode>, 'at'>): void {
    this.findings.push({
      kind: action === 'tell' ? 'changes' : 'kept',
      file: file.path,
      line,
      message,
      link: linkTo(topic),
    });
  }
}
