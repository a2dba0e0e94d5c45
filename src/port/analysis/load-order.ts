import { constructorsOf } from '../../java-source/model/members.js';
import { fieldsOf, isSource, type Method, type SourceClass } from '../../java-source/model/symbols.js';
import { lineage, selfType, superclassOf, viewAs, viewAsNamed } from '../../java-source/model/types.js';
import { mentions } from '../../java-source/syntax/flow.js';
import { type SourceFile, SyntaxNode } from '../../java-source/syntax/node.js';
import { groupBy } from '../../util/group-by.js';
import { memoize } from '../../util/memoize.js';
import type { CallGraph } from './call-graph.js';
import { cycleRanks } from './cycles.js';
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
  private readonly entries: ReadonlySet<SourceFile>;
  private readonly detached = new Set<SyntaxNode>();
  private readonly hoisted: ReadonlyMap<SyntaxNode, SourceClass>;
  private readonly residents: ReadonlyMap<SourceFile, SourceClass[]>;
  private ranks = new Map<SourceFile, number>();
  private readonly imports = new Map<SourceFile, Set<SourceFile>>();
  private readonly initialNeeds = new Map<SourceClass, SourceClass[]>();

  constructor(
    private readonly classes: readonly SourceClass[],
    mains: readonly Method[],
    private readonly facts: Facts,
    private readonly graph: CallGraph,
  ) {
    this.entries = new Set(mains.flatMap((main) => main.node?.file ?? []));
    this.hoisted = new Map(classes.flatMap((symbol) => (symbol.placement === 'local' ? [] : [[symbol.node, symbol]])));
    this.findDetached(new Set(mains.map(({ owner }) => owner)));
    this.findImports();
    this.placeWithSuperclasses();
    this.findImports();
    // Nested classes come before the class around them, which is usually the driver.
    const ordered = [...this.hoisted.values()].sort((a, b) => a.node.end - b.node.end);
    this.residents = groupBy(ordered, (symbol) => this.home(symbol));
    const initializers = new Set(classes.flatMap((symbol) => this.staticRoutines(symbol)));
    for (const { kind, field, routine } of [...facts.staticAccesses.values()].flat()) {
      if (kind === 'read') this.read.add(field);
      else if (!initializers.has(routine) || this.ownerOf(routine) !== field.owner) this.changing.add(field);
    }
    for (const symbol of classes) this.planStatics(symbol);
    const showing = new Set<unknown>(classes.filter((symbol) => this.showsItsMoment(symbol)));
    for (const symbol of classes) {
      if (![...reachable([symbol], initializedBefore)].some((each) => showing.has(each))) continue;
      this.punctual.add(symbol);
      this.lazy.add(symbol);
    }
    const ranks = cycleRanks(classes, (symbol) => this.needs(symbol));
    for (const symbol of classes) {
      const needs = (other: SourceClass): SourceClass[] =>
        this.needs(other).filter((each) => ranks.get(each) === ranks.get(symbol));
      if (reachable(needs(symbol), needs).has(symbol)) this.lazy.add(symbol);
    }
  }

  /** Whether a static block runs as a module loads, apart from its class. */
  isDetached(block: SyntaxNode): boolean {
    return this.detached.has(block);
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
    return this.residents.get(file)?.flatMap(visit) ?? [];
  }

  /** The files at whose end a detached block runs: its own, or else the entry points, which load last. */
  filesRunning(block: SyntaxNode, owner: SourceClass): readonly SourceFile[] {
    const file = this.home(owner);
    const ready = this.mentionedBy(this.runBy([block])).every((symbol) => this.isLoadedBefore(symbol, file));
    return ready || this.entries.size === 0 ? [file] : [...this.entries];
  }

  /**
   * Loading is Java's time for a driver's block, and any time suits one that registers a comparator. But a block that
   * uses its class's statics has to run among them, and one that throws must not fail all who import its file. Nor
   * does a comparator register itself unless something uses it.
   */
  private findDetached(drivers: ReadonlySet<unknown>): void {
    for (const owner of this.hoisted.values()) {
      if (!drivers.has(owner) && viewAsNamed(selfType(owner), 'org.apache.hadoop.io.WritableComparator')) continue;
      const statics = owner.members().filter(({ isStatic }) => isStatic);
      for (const block of staticBlocks(owner)) {
        const onlyRegisters = block.children[0].children.every(({ text }) => /^(?:[\w.]+\.)?define\s*\(/.test(text));
        if (!(onlyRegisters || drivers.has(owner)) || statics.some(({ name }) => mentions(block, name))) continue;
        if (!this.runsAny([block], (each) => this.facts.unfinished.has(each))) this.detached.add(block);
      }
    }
  }

  private findImports(): void {
    this.imports.clear();
    for (const symbol of this.classes) {
      const routines = [symbol, ...symbol.members(), ...constructorsOf(symbol), ...symbol.body];
      const imported = this.imports.get(this.home(symbol)) ?? new Set();
      for (const other of this.mentionedBy(routines)) imported.add(this.home(other));
      this.imports.set(this.home(symbol), imported);
    }
    this.ranks = cycleRanks(this.imports.keys(), (file) => this.importsOf(file));
  }

  /** A subclass whose superclass's module imports it could be evaluated first, so it moves into that module. */
  private placeWithSuperclasses(): void {
    // An entry point loads first, so no circle runs through one, unless it starts there.
    const importsBelow = (file: SourceFile): Iterable<SourceFile> =>
      this.entries.has(file) ? [] : this.importsOf(file);
    const ranks = cycleRanks(this.imports.keys(), importsBelow);
    const loadedBy = new Map<SourceFile, Set<SourceFile>>();
    const loads = (file: SourceFile, other: SourceFile): boolean => {
      if (!this.entries.has(file)) return ranks.get(file) === ranks.get(other);
      const loaded = loadedBy.get(file) ?? reachable(this.importsOf(file), importsBelow);
      loadedBy.set(file, loaded);
      return loaded.has(other);
    };
    const depth = (symbol: SourceClass): number => lineage(selfType(symbol)).length;
    for (const symbol of [...this.hoisted.values()].sort((a, b) => depth(a) - depth(b))) {
      const parent = superclassOf(symbol)?.symbol;
      if (!parent || !isSource(parent) || this.entries.has(symbol.node.file)) continue;
      if (loads(this.home(parent), symbol.node.file)) this.homes.set(symbol, this.home(parent));
    }
  }

  /** The class whose module holds a routine's code. */
  private ownerOf(routine: Routine): SourceClass | undefined {
    for (let node = routine instanceof SyntaxNode ? routine : routine.node; node; node = node.parent)
      if (this.hoisted.has(node)) return this.hoisted.get(node);
    return undefined;
  }

  private planStatics(symbol: SourceClass): void {
    const routines = this.staticRoutines(symbol);
    const isRisky = (routine: Routine): boolean => {
      if (this.facts.effectful.has(routine) || this.facts.unfinished.has(routine)) return true;
      const owner = this.ownerOf(routine);
      if (!owner || owner === symbol) return false;
      // Outside its own body, a class has no name until its static fields are set.
      return this.facts.mentions.get(routine).includes(symbol) || ('isFinal' in routine && !routine.isFinal);
    };
    const isEarly = (other: SourceClass): boolean =>
      !this.isLoadedBefore(other, this.home(symbol)) || viewAs(selfType(other), symbol) !== undefined;
    if (this.runsAny(routines, isRisky)) {
      this.lazy.add(symbol);
      return;
    }
    const needed = this.mentionedBy(this.runBy(routines)).filter((other) => other !== symbol);
    this.initialNeeds.set(symbol, needed);
    if (needed.some(isEarly) || this.usesLaterStatic(symbol)) this.lazy.add(symbol);
  }

  /** Whether setting a class's statics touches one of another class that changes, or is done only for its effect. */
  private showsItsMoment(symbol: SourceClass): boolean {
    const routines = this.staticRoutines(symbol);
    const isOwnStatic = (used: Routine): boolean => 'owner' in used && used.owner === symbol && used.isStatic;
    const unread = routines.filter((routine) => !this.read.has(routine));
    return (
      routines.some((routine) => routine instanceof SyntaxNode && !this.facts.uses.get(routine).some(isOwnStatic)) ||
      this.runsAny(routines, (each) => 'isFinal' in each && each.owner !== symbol && this.changing.has(each)) ||
      this.runsAny(unread, (each) => this.facts.effectful.has(each))
    );
  }

  /** Java's static fields hold zeros and constants from the start; JavaScript's do not exist until they are reached. */
  private usesLaterStatic(symbol: SourceClass): boolean {
    const routines = this.staticRoutines(symbol);
    const startOf = (routine: Routine): number => (routine instanceof SyntaxNode ? routine : routine.node)?.start ?? 0;
    return routines.some((routine) => {
      const used = this.graph.from(this.facts.uses.get(routine));
      return routines.some((other) => used.has(other) && startOf(other) >= startOf(routine));
    });
  }

  private isLoadedBefore(symbol: SourceClass, file: SourceFile): boolean {
    const home = this.home(symbol);
    if (home === file || this.entries.has(file)) return true;
    const [from, to] = [this.ranks.get(home) ?? 0, this.ranks.get(file) ?? 0];
    return from < to || (from > to && !reachable([home], (each) => this.importsOf(each)).has(file));
  }

  private importsOf(file: SourceFile): Iterable<SourceFile> {
    return this.imports.get(file) ?? [];
  }

  /** What a routine runs directly, counting the initializers of the statics that it uses. */
  private readonly next = memoize((routine: Routine): Routine[] =>
    'isFinal' in routine && isSource(routine.owner)
      ? [...this.facts.uses.get(routine), ...this.staticRoutines(routine.owner)]
      : this.graph.next(routine),
  );

  private runBy(roots: Routine[]): Set<Routine> {
    return reachable(roots, this.next);
  }

  /** Whether anything that some routines run passes a test. That is mostly found long before all of it is. */
  private runsAny(roots: Routine[], test: (routine: Routine) => boolean): boolean {
    const found = new Set(roots);
    for (const routine of found) {
      if (test(routine)) return true;
      for (const each of this.next(routine)) found.add(each);
    }
    return false;
  }

  private mentionedBy(routines: Iterable<Routine>): SourceClass[] {
    return [...new Set([...routines].flatMap((routine) => this.facts.mentions.get(routine)))];
  }

  private needs(symbol: SourceClass): SourceClass[] {
    const parent = superclassOf(symbol)?.symbol;
    const statics = this.lazy.has(symbol) ? [] : (this.initialNeeds.get(symbol) ?? []);
    return parent && isSource(parent) ? [parent, ...statics] : statics;
  }

  private staticRoutines(symbol: SourceClass): Routine[] {
    const blocks = staticBlocks(symbol).filter((node) => !this.detached.has(node));
    return [...fieldsOf(symbol).filter((field) => field.isStatic), ...blocks];
  }
}

/** What Java initializes ahead of a class: its superclass, and its interfaces that have default methods. */
export function initializedBefore(symbol: SourceClass): SourceClass[] {
  if (symbol.kind === 'interface') return [];
  const hasDefaults = (parent: SourceClass): boolean =>
    parent.kind === 'interface' && parent.node.get('body').children.some((member) => member.has('default'));
  const interfaces = lineage(selfType(symbol))
    .map((type) => type.symbol)
    .filter(isSource)
    .filter(hasDefaults);
  const parent = superclassOf(symbol)?.symbol;
  return [...(parent && isSource(parent) ? [parent] : []), ...interfaces.reverse()];
}

/** A class's static initializers. */
export function staticBlocks({ body }: SourceClass): SyntaxNode[] {
  return body.filter(({ type }) => type === 'static_initializer');
}
