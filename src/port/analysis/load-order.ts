import { constructorsOf } from '../../java-source/model/members.js';
import { fieldsOf, isSource, type Method, type SourceClass } from '../../java-source/model/symbols.js';
import { lineage, selfType, superclassOf, viewAs } from '../../java-source/model/types.js';
import { mentions } from '../../java-source/syntax/flow.js';
import { type SourceFile, SyntaxNode } from '../../java-source/syntax/node.js';
import type { CallGraph } from './call-graph.js';
import { type Facts, type Routine, reachable } from './facts.js';

/**
 * Java initializes a class when it is first used; a module runs from top to bottom when it is imported, and what it
 * imports in a circle may not have run yet. This is the arrangement under which the two agree.
 */
export class LoadOrder {
  /** Classes whose static fields are set on first use. */
  readonly lazy = new Set<SourceClass>();
  /** Those of them for which the moment shows, so that a static method or a new instance sets them too. */
  readonly punctual = new Set<SourceClass>();
  private readonly changing = new Set<Routine>();
  private readonly read = new Set<Routine>();
  private readonly homes = new Map<SourceClass, SourceFile>();
  private readonly entries: readonly SourceFile[];
  private readonly imports = new Map<SourceFile, Set<SourceFile>>();
  private readonly initialNeeds = new Map<SourceClass, SourceClass[]>();

  constructor(
    private readonly classes: readonly SourceClass[],
    mains: readonly Method[],
    private readonly facts: Facts,
    private readonly graph: CallGraph,
  ) {
    this.entries = mains.flatMap((main) => main.node?.file ?? []);
    this.findImports();
    for (const symbol of classes) this.placeWithSuperclass(symbol);
    this.findImports();
    for (const { kind, field, routine } of [...facts.staticAccesses.values()].flat()) {
      if (kind === 'read') this.read.add(field);
      else if (!isSource(field.owner) || !staticRoutines(field.owner).includes(routine)) this.changing.add(field);
    }
    for (const symbol of classes) this.planStatics(symbol);
    const showing = new Set<unknown>(classes.filter((symbol) => this.showsItsMoment(symbol)));
    for (const symbol of classes) {
      const parents = lineage(selfType(symbol)).filter((type) => type.symbol.kind !== 'interface');
      if (!showing.has(symbol) && !parents.some((type) => showing.has(type.symbol))) continue;
      this.punctual.add(symbol);
      this.lazy.add(symbol);
    }
    for (const symbol of classes) {
      if (reachable(this.needs(symbol), (other) => this.needs(other)).has(symbol)) this.lazy.add(symbol);
    }
  }

  /** The file whose module defines a class. */
  home(symbol: SourceClass): SourceFile {
    return this.homes.get(symbol) ?? symbol.node.file;
  }

  /** The classes that a file's module defines, each after those that it needs. */
  definedIn(file: SourceFile): SourceClass[] {
    const seen = new Set<SourceClass>();
    const visit = (symbol: SourceClass): SourceClass[] => {
      if (seen.has(symbol) || symbol.placement === 'local' || this.home(symbol) !== file) return [];
      seen.add(symbol);
      return [...this.needs(symbol).flatMap(visit), symbol];
    };
    // Nested classes come before the class around them, which is usually the driver.
    return this.classes.toSorted((a, b) => a.node.end - b.node.end).flatMap(visit);
  }

  /** The files at whose end a detached block runs: its own, or else the entry points, which load last. */
  filesRunning(block: SyntaxNode, owner: SourceClass): readonly SourceFile[] {
    const file = this.home(owner);
    const ready = this.mentionedBy(this.runBy([block])).every((symbol) => this.isLoadedBefore(symbol, file));
    return ready || this.entries.length === 0 ? [file] : this.entries;
  }

  private findImports(): void {
    this.imports.clear();
    for (const symbol of this.classes) {
      const routines = [symbol, ...symbol.members(), ...constructorsOf(symbol), ...symbol.body];
      const imported = this.imports.get(this.home(symbol)) ?? new Set();
      for (const other of this.mentionedBy(routines)) imported.add(this.home(other));
      this.imports.set(this.home(symbol), imported);
    }
  }

  /** A subclass whose superclass's module imports it could be evaluated first, so it moves into that module. */
  private placeWithSuperclass(symbol: SourceClass): void {
    const parent = superclassOf(symbol)?.symbol;
    if (!parent || !isSource(parent) || symbol.placement === 'local' || this.entries.includes(symbol.node.file)) return;
    this.placeWithSuperclass(parent);
    const file = this.home(parent);
    const loads = reachable([file], (each) =>
      each !== file && this.entries.includes(each) ? [] : this.importsOf(each),
    );
    if (loads.has(symbol.node.file)) this.homes.set(symbol, file);
  }

  private planStatics(symbol: SourceClass): void {
    const runs = this.runBy(staticRoutines(symbol));
    const needed = this.mentionedBy(runs).filter((other) => other !== symbol);
    this.initialNeeds.set(symbol, needed);
    const isRisky = (routine: Routine): boolean => {
      if (this.facts.effectful.has(routine) || this.facts.unfinished.has(routine)) return true;
      const node = routine instanceof SyntaxNode ? routine : routine.node;
      const owner = this.classes.findLast((each) => each.placement !== 'local' && node && each.node.contains(node));
      if (!owner || owner === symbol) return false;
      // Outside its own body, a class has no name until its static fields are set.
      return this.facts.mentions.get(routine).includes(symbol) || ('isFinal' in routine && !routine.isFinal);
    };
    const isEarly = (other: SourceClass): boolean =>
      !this.isLoadedBefore(other, this.home(symbol)) || viewAs(selfType(other), symbol) !== undefined;
    if ([...runs].some(isRisky) || needed.some(isEarly) || this.usesLaterStatic(symbol)) this.lazy.add(symbol);
  }

  /** Whether setting a class's statics touches one of another class that changes, or is done only for its effect. */
  private showsItsMoment(symbol: SourceClass): boolean {
    return staticRoutines(symbol).some((routine) => {
      const runs = [...this.runBy([routine])];
      if (runs.some((each) => 'isFinal' in each && each.owner !== symbol && this.changing.has(each))) return true;
      return !this.read.has(routine) && runs.some((each) => this.facts.effectful.has(each));
    });
  }

  /** Java's static fields hold zeros and constants from the start; JavaScript's do not exist until they are reached. */
  private usesLaterStatic(symbol: SourceClass): boolean {
    const routines = staticRoutines(symbol);
    const startOf = (routine: Routine): number => (routine instanceof SyntaxNode ? routine : routine.node)?.start ?? 0;
    return routines.some((routine) => {
      const used = this.graph.from(this.facts.uses.get(routine));
      return routines.some((other) => used.has(other) && startOf(other) >= startOf(routine));
    });
  }

  private isLoadedBefore(symbol: SourceClass, file: SourceFile): boolean {
    const home = this.home(symbol);
    return home === file || this.entries.includes(file) || !reachable([home], (each) => this.importsOf(each)).has(file);
  }

  private importsOf(file: SourceFile): Iterable<SourceFile> {
    return this.imports.get(file) ?? [];
  }

  private runBy(roots: Routine[]): Set<Routine> {
    return this.graph.from(roots, (routine) =>
      'isFinal' in routine && isSource(routine.owner)
        ? [...this.facts.uses.get(routine), ...staticRoutines(routine.owner)]
        : [],
    );
  }

  private mentionedBy(routines: Iterable<Routine>): SourceClass[] {
    return [...new Set([...routines].flatMap((routine) => this.facts.mentions.get(routine)))];
  }

  private needs(symbol: SourceClass): SourceClass[] {
    const parent = superclassOf(symbol)?.symbol;
    const statics = this.lazy.has(symbol) ? [] : (this.initialNeeds.get(symbol) ?? []);
    return parent && isSource(parent) ? [parent, ...statics] : statics;
  }
}

/** Whether a static block leaves its class's fields alone, as one that registers a comparator does. */
export function isDetached(block: SyntaxNode, owner: SourceClass): boolean {
  const statics = owner.members().filter((member) => member.isStatic);
  return !statics.some((member) => mentions(block, member.name));
}

function staticRoutines(symbol: SourceClass): Routine[] {
  const blocks = symbol.body.filter((node) => node.type === 'static_initializer' && !isDetached(node, symbol));
  return [...fieldsOf(symbol).filter((field) => field.isStatic), ...blocks];
}
