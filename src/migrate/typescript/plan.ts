import { ts } from 'ts-morph';
import type { MigrationOptions, Topic } from '../migration.js';
import { Analysis } from './analysis/index.js';
import type { JobSetup } from './analysis/jobs.js';
import { type Remark, Units } from './analysis/units.js';
import { Decisions } from './decisions.js';
import type { Code } from './editing/code.js';
import { Editor } from './editing/editor.js';
import { Imports } from './editing/imports.js';
import { type Printed, Printer } from './editing/printer.js';
import { COMPONENT_PARTS, componentsOf } from './facts/choices.js';
import { Holders } from './rules/holders.js';
import { Names } from './rules/names.js';
import type { Sources } from './sources.js';

/** What is known and decided about a project, and the edits that the rules make of that. */
export class Plan extends Analysis {
  readonly decisions: Decisions;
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
  private current: Printer | undefined;

  constructor(
    sources: Sources,
    readonly options: MigrationOptions,
  ) {
    super(sources);
    this.decisions = new Decisions(this, options);
    this.units = new Units(this.components);
    this.names = new Names(this.edit, this.flow);
    this.holders = new Holders(this);
  }

  /** The printer at work, for code that depends on how other code turns out. */
  get printer(): Printer {
    return this.current as Printer;
  }

  /** Leaves the code around a node on the old API. */
  keep(node: ts.Node, message: string, topic: Topic = 'migrating'): undefined {
    this.units.keep({ node, message, topic });
  }

  /** Leaves a job's driver and components on the old API, for a cause at some node. */
  leave(job: JobSetup, at: ts.Node, message: string, topic: Topic = 'migrating'): void {
    const position = at.getSourceFile() === job.origin.getSourceFile() ? at.getStart() : undefined;
    this.units.keep({ node: job.origin, position, message, topic });
    this.holdBack(job, job.origin);
  }

  /** Lets a job's driver and components migrate only if the code at a node does. */
  holdBack(job: JobSetup, node: ts.Node): void {
    const components = COMPONENT_PARTS.flatMap((part) => componentsOf(this, job, part));
    for (const each of [job.origin, ...components.map((component) => component.node)]) this.units.need(each, node);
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
