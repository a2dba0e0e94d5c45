import { ts } from 'ts-morph';
import { closure, ensure } from '../../collections.js';
import type { Sources } from '../sources.js';
import { type Call, descendants, isCall, isText } from '../syntax.js';
import { Api } from './api.js';
import { Components } from './components.js';
import { Flow } from './flow.js';
import { Jobs } from './jobs.js';
import { Members } from './members.js';
import { type ImportStatement, importStatements, type Reference, referencesIn } from './references.js';
import { Values } from './values.js';

/** What is known about a project. Nothing here changes once it is made. */
export class Analysis {
  readonly nodes: ts.Node[];
  readonly api: Api;
  readonly components: Components;
  readonly flow: Flow;
  readonly values: Values;
  readonly members: Members;
  readonly jobs: Jobs;
  readonly references: Reference[];
  /** The literals that hold text. */
  readonly texts: ts.LiteralLikeNode[];
  readonly imports: Map<ts.SourceFile, { statements: ImportStatement[]; references: Reference[] }> = new Map();
  private readonly calls = new Map<string, Call[]>();
  private readonly imported = new Map<ts.SourceFile, ts.SourceFile[]>();
  private readonly related = new Map<ts.SourceFile, Set<ts.SourceFile>>();

  constructor(readonly sources: Sources) {
    this.api = new Api(sources);
    this.nodes = sources.files.flatMap((file) => {
      const nodes = descendants(file).filter((node) => sources.covers?.(node) ?? true);
      const statements = importStatements(this.api, nodes);
      this.imports.set(file, { statements, references: referencesIn(this.api, nodes, statements) });
      return nodes;
    });
    this.references = [...this.imports.values()].flatMap(({ references }) => references);
    this.texts = this.nodes.filter(isText);
    for (const call of this.nodes.filter(isCall)) ensure(this.calls, this.api.targetOf(call).name, () => []).push(call);
    this.components = new Components(this.api, this.nodes);
    this.flow = new Flow(this.api, this.components, this.nodes);
    this.values = new Values(this.api, this.flow, this.nodes);
    this.members = new Members(this.api, this.flow, this.nodes);
    this.jobs = new Jobs(this);
  }

  /** The calls of any function, method or class of this name. */
  callsNamed(name: string): Call[] {
    return this.calls.get(name) ?? [];
  }

  /** The user's files that a file imports, or passes on the exports of. */
  importsOf(file: ts.SourceFile): ts.SourceFile[] {
    return ensure(this.imported, file, () =>
      [
        ...(this.imports.get(file)?.statements ?? []).map(({ specifier }) => specifier),
        ...file.statements.filter(ts.isExportDeclaration).flatMap(({ moduleSpecifier }) => moduleSpecifier ?? []),
      ]
        .flatMap((specifier) => this.api.symbolAt(specifier)?.declarations ?? [])
        .filter((declaration): declaration is ts.SourceFile => this.imports.has(declaration as ts.SourceFile)),
    );
  }

  /** Whether two nodes can be in one program: whether some file is, or imports at any depth, the file of each. */
  areRelated(one: ts.Node, other: ts.Node): boolean {
    const file = one.getSourceFile();
    const importersOf = (imported: ts.SourceFile): ts.SourceFile[] =>
      this.sources.files.filter((each) => this.importsOf(each).includes(imported));
    const related = ensure(this.related, file, () =>
      closure(closure([file], importersOf), (each) => this.importsOf(each)),
    );
    return related.has(other.getSourceFile());
  }

  /** Those of some nodes that can be in one program with another. */
  near<T extends ts.Node>(node: ts.Node, candidates: readonly T[]): T[] {
    return candidates.filter((each) => this.areRelated(node, each));
  }
}
