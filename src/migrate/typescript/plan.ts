import { ts } from 'ts-morph';
import { Api } from './analysis/api.js';
import { Components } from './analysis/components.js';
import { Flow } from './analysis/flow.js';
import { Jobs } from './analysis/jobs.js';
import { Members } from './analysis/members.js';
import { type ImportStatement, importStatements, type Reference, referencesIn } from './analysis/references.js';
import { type Remark, type Topic, Units } from './analysis/units.js';
import type { Code } from './editing/code.js';
import { Editor } from './editing/editor.js';
import { Imports } from './editing/imports.js';
import { type Printed, Printer } from './editing/printer.js';
import { Holders } from './rules/holders.js';
import { Names } from './rules/names.js';
import type { Sources } from './sources.js';
import { descendants, ensure } from './syntax.js';

/** What is known about a project, and what the rules have decided to do to it. */
export class Plan {
  readonly nodes: ts.Node[];
  readonly api: Api;
  readonly components: Components;
  readonly flow: Flow;
  readonly members: Members;
  readonly jobs: Jobs;
  readonly units: Units;
  readonly edit: Editor = new Editor();
  readonly names: Names;
  readonly holders: Holders;
  /** What changes for the user. */
  readonly changes: Remark[] = [];
  /** What was added to keep the job's behaviour. */
  readonly guards: Remark[] = [];
  /** Expressions whose use a rule has dealt with. */
  readonly claimed: Set<ts.Node> = new Set();
  /** References that get another name than their closest counterpart's. */
  readonly replacements: Map<ts.Node, string> = new Map();
  readonly imports: Map<ts.SourceFile, { statements: ImportStatement[]; references: Reference[] }> = new Map();
  private readonly imported = new Map<ts.SourceFile, ts.SourceFile[]>();
  private current: Printer | undefined;

  constructor(readonly sources: Sources) {
    this.api = new Api(sources.program);
    this.nodes = sources.files.flatMap((file) => {
      const nodes = descendants(file);
      const statements = importStatements(this.api, nodes);
      this.imports.set(file, { statements, references: referencesIn(this.api, nodes, statements) });
      return nodes;
    });
    this.components = new Components(this.api, this.nodes);
    this.flow = new Flow(this.api, this.components, this.nodes);
    this.members = new Members(this.api, this.flow, this.components, this.nodes);
    const configurations = this.nodes
      .filter(ts.isNewExpression)
      .filter(({ expression }) => this.api.classAt(expression)?.name === 'Configuration');
    this.jobs = new Jobs(this.api, this.flow, this.members.calls('JobConf.new'), configurations);
    this.units = new Units(this.components);
    this.names = new Names(this.edit, this.flow);
    this.holders = new Holders(this);
  }

  get references(): Reference[] {
    return [...this.imports.values()].flatMap(({ references }) => references);
  }

  /** The printer at work, for code that depends on how other code turns out. */
  get printer(): Printer {
    return this.current as Printer;
  }

  /** The user's files that a file imports. */
  importsOf(file: ts.SourceFile): ts.SourceFile[] {
    return ensure(this.imported, file, () =>
      (this.imports.get(file)?.statements ?? [])
        .flatMap(({ specifier }) => this.api.symbolAt(specifier)?.declarations ?? [])
        .filter((declaration): declaration is ts.SourceFile => this.imports.has(declaration as ts.SourceFile)),
    );
  }

  /** Leaves the code around a node on the old API. */
  keep(node: ts.Node, message: string, topic: Topic = 'migrating'): undefined {
    this.units.keep({ node, message, topic });
  }

  /** Code that leaves its unit on the old API, unless another edit takes its place. */
  obstacle(node: ts.Node, message: string, topic?: Topic): Code {
    return () => this.keep(node, message, topic) ?? node;
  }

  change(node: ts.Node, message: string, topic: Topic): void {
    this.changes.push({ node, message, topic });
  }

  guard(node: ts.Node, message: string, topic: Topic): void {
    this.guards.push({ node, message, topic });
  }

  /** A file with the edits of the units that migrate, or undefined if it has nothing to do with them. */
  print(file: ts.SourceFile, migrates: (node: ts.Node) => boolean): Printed | undefined {
    const { statements, references } = this.imports.get(file) ?? { statements: [], references: [] };
    const all = this.edit.editsOf(file);
    const edits = all.filter(({ owner }) => migrates(owner));
    const hasUnusedImports =
      all.length === 0 &&
      statements.some(({ node, bindings }) => bindings.some(({ isOld }) => isOld) && migrates(node));
    if (edits.length === 0 && !hasUnusedImports) return undefined;
    const traced = [...new Set(edits.map(({ owner }) => this.units.of(owner).node))].filter(
      (node) => !ts.isSourceFile(node),
    );
    this.current = new Printer(file, edits, new Imports(this.api, file, statements, references, migrates), traced);
    return this.current.print();
  }
}
