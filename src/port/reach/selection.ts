import type { Member, SourceClass } from '../../java-source/model/symbols.js';
import { SyntaxNode } from '../../java-source/syntax/node.js';
import { addTo } from '../../util/group-by.js';
import type { Extent } from '../emit/program.js';
import type { Entry } from './drivers.js';
import { Reach } from './reach.js';
import type { Survey } from './survey.js';
import { isBlock, nameOf, type Unit, unitAt } from './units.js';

/** What is ported: all that the entries reach, or with `isWhole` all of the program and what that reaches of libraries. */
export class Selection implements Extent {
  private readonly reach: Reach;
  private readonly reachedBy = new Map<Unit | undefined, Entry[]>();
  private readonly sure = new Map<Entry, ReadonlySet<Unit | undefined>>();

  constructor(
    private readonly survey: Survey,
    entries: readonly Entry[],
    private readonly isWhole: boolean,
    readonly configured: readonly SourceClass[],
  ) {
    for (const entry of entries) {
      this.sure.set(entry, new Set(entry.reach.live));
      for (const unit of entry.reach.configure(configured).widen().live) addTo(this.reachedBy, unit, entry);
    }
    this.reach = new Reach(survey).configure(configured).widen();
    for (const { symbol, roots } of entries) this.reach.include([symbol]).enter(roots);
    if (isWhole) this.reach.enterAll(survey.ownClasses());
  }

  /** Narrows the sources to the selection, with the declarations of some further classes. */
  focus(further: readonly SourceClass[] = []): void {
    const { sources, classPath } = this.survey;
    sources.focus([], [], () => true);
    const { named, declared, live } = this.reach.include(further);
    const isKept = (symbol: SourceClass): boolean =>
      symbol.placement === 'local' ? this.runs(symbol.node) : named.has(symbol);
    const files = classPath
      .parsed()
      .filter((root) => (this.isWhole && classPath.isOwn(root.file)) || sources.declaredIn(root).some(isKept));
    const classes = files.flatMap((root) => sources.declaredIn(root).filter(isKept));
    const isShown = (part: Member | SyntaxNode): boolean =>
      part instanceof SyntaxNode ? !isBlock(part) || live.has(part) : declared.has(part);
    sources.focus(files, classes, (part, owner) => owner.placement === 'local' || isShown(part));
  }

  loadableAt(site: SyntaxNode): SourceClass[] {
    return [...new Set(this.entriesRunning(site).flatMap(({ reach }) => [...reach.loadable]))];
  }

  /** Whether a class is among those that are ported. */
  has(symbol: SourceClass): boolean {
    return symbol.placement === 'local' || this.reach.named.has(symbol);
  }

  /** Whether the code at a node may run. */
  runs(node: SyntaxNode): boolean {
    const unit = unitAt(this.survey.sources, node);
    return unit === undefined || this.reach.live.has(unit);
  }

  /** The entries that may run the code at a node. */
  entriesRunning(node: SyntaxNode): readonly Entry[] {
    return this.reachedBy.get(unitAt(this.survey.sources, node)) ?? [];
  }

  /** Whether an entry runs the code at a node only if its user names a class in place of one of Hadoop's. */
  isOptional(node: SyntaxNode, entry: Entry): boolean {
    return !this.sure.get(entry)?.has(unitAt(this.survey.sources, node));
  }

  /** The names of the members by which an entry comes to the code at a node. */
  routeTo(node: SyntaxNode, { reach }: Entry): string[] {
    const unit = unitAt(this.survey.sources, node);
    return unit ? reach.routeTo(unit).map(nameOf) : [];
  }

  isBorrowed({ file }: SyntaxNode): boolean {
    return !this.survey.classPath.isOwn(file);
  }

  isHollow(part: Member | SourceClass): boolean {
    const owner = 'owner' in part ? (part.owner as SourceClass) : part;
    return owner.placement !== 'local' && !this.reach.live.has(part);
  }

  mayMeet(site: SyntaxNode, other: SyntaxNode): boolean {
    const entries = this.entriesRunning(site);
    const unit = unitAt(this.survey.sources, other);
    return !unit || entries.length === 0 || entries.some(({ reach }) => reach.live.has(unit));
  }
}
