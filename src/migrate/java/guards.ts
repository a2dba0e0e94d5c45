import { type ClassSymbol, isSource, type Method, once, type SourceClass } from '../../java-source/model/symbols.js';
import { argumentsOf } from '../../java-source/model/typer.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { ensure } from '../collections.js';
import { type Decision, decideJob, decideStage, decideTask } from '../decide/decisions.js';
import { anyOf, type GroupingFacts, type KeyFacts, may, NO, type TaskFacts, yes } from '../decide/facts.js';
import type { Analysis } from './analysis/analysis.js';
import type { Job } from './analysis/jobs.js';
import type { Obstacle } from './analysis/staying.js';
import { isA } from './api/old-types.js';
import { CAUSES } from './causes.js';
import { groupingFacts, hasGroupingComparator, type Stage, unknownGrouping } from './facts/grouping.js';
import { jobFacts } from './facts/jobs.js';
import { keyFacts, libraryKeyFacts } from './facts/keys.js';
import { usesPartNames } from './facts/part-names.js';
import { expansions, taskFacts } from './facts/tasks.js';

export type JavaDecision = Decision<SyntaxNode>;

/** Puts the facts to the decisions, and keeps each decision with the job, class or method that must carry it out. */
export class Guards {
  readonly obstacles: Obstacle[] = [];
  private readonly decisions = new Map<Job | ClassSymbol | Method, JavaDecision[]>();
  private readonly keys = new Map<Method, KeyFacts<SyntaxNode>>();
  private readonly reducersInJobs = new Set<ClassSymbol>();
  private readonly expanded: TaskFacts<SyntaxNode>;

  constructor(
    private readonly analysis: Analysis,
    keepFileNames: boolean,
  ) {
    const namesMatter = once(() => (keepFileNames ? yes<SyntaxNode>(undefined) : usesPartNames(analysis)));
    this.expanded = expansions(analysis);
    for (const job of analysis.jobs) {
      this.attempt(job.site, () => {
        this.add(job, decideJob(jobFacts(analysis, job, namesMatter())));
        for (const stage of ['reducer', 'combiner'] as const) this.decideStage(job, stage);
        this.decideEarlyReads(job);
      });
      for (const { action, at, ...cause } of this.of(job)) {
        // Where several callers share a submission, only the one at fault need stay.
        const isCaller = action === 'leave' && at && analysis.pieces.dependsOn(at, job.site);
        if (action === 'leave') this.obstacles.push({ node: isCaller ? at : job.site, cause });
      }
    }
    for (const symbol of analysis.program.sources.classes) this.attempt(symbol.node, () => this.decideClass(symbol));
  }

  of(subject: Job | ClassSymbol | Method): readonly JavaDecision[] {
    return this.decisions.get(subject) ?? [];
  }

  find(subject: Job | ClassSymbol | Method, ...actions: JavaDecision['action'][]): JavaDecision | undefined {
    return this.of(subject).find(({ action }) => actions.includes(action));
  }

  private add(subject: Job | ClassSymbol | Method, decisions: readonly JavaDecision[]): void {
    ensure(this.decisions, subject, () => []).push(...decisions);
  }

  private attempt(node: SyntaxNode, decide: () => void): void {
    try {
      decide();
    } catch (error) {
      this.obstacles.push({ node, cause: CAUSES.internal(String(error)) });
    }
  }

  private decideStage(job: Job, stage: Stage): void {
    const { values } = this.analysis;
    const counts = job.calls('JobConf.setNumReduceTasks');
    const isMapOnly =
      counts.some((call) => job.isCertain(call)) && counts.every((call) => values.isAlways(argumentsOf(call)[0], '0'));
    const reducers = job.classes(stage);
    for (const reducer of reducers) this.reducersInJobs.add(reducer);
    const hasDefault =
      stage === 'reducer' &&
      job.hasOldDefaults &&
      !job.calls('JobConf.setReducerClass', 'ChainReducer.setReducer').some((call) => job.isCertain(call));
    if (isMapOnly || (reducers.length === 0 && !hasDefault)) return;
    const grouping = groupingFacts(this.analysis, job, stage);
    for (const reducer of reducers.filter(isSource)) this.decideReducer(reducer, grouping);
    const library = reducers.filter((reducer) => !isSource(reducer));
    const [decision] = decideStage({ ...grouping, ...libraryKeyFacts(job.site) });
    if (!decision) return;
    const isReplaceable = (reducer: ClassSymbol): boolean =>
      job.calls('ChainReducer.setReducer').length === 0 &&
      ['Identity', 'LongSum'].some((name) => isA(reducer, `mapred.lib.${name}Reducer`));
    // The old API never asked a grouping comparator to compare bytes, so it may be unable to.
    const mayFailOnBytes = may(grouping.methodsDisagree) && hasGroupingComparator(this.analysis, job, stage);
    if (!library.every(isReplaceable))
      this.obstacles.push({ node: job.site, cause: CAUSES.cannotGuard(decision.message) });
    else if (hasDefault || library.length > 0 || mayFailOnBytes) this.add(job, [decision]);
  }

  private decideReducer(reducer: SourceClass, grouping: GroupingFacts<SyntaxNode>): void {
    const { program, components } = this.analysis;
    const reduce = components.callback(reducer, 'reduce');
    const keys = reduce ? ensure(this.keys, reduce, () => keyFacts(program, reduce)) : libraryKeyFacts(reducer.node);
    for (const decision of decideStage({ ...grouping, ...keys })) {
      const canCopy =
        reduce && isA(reduce.parameters[0].type, 'io.Writable') && !this.analysis.moves.delegates(reducer);
      if (decision.action === 'copy-key' && canCopy) this.add(reduce, [decision]);
      else this.add(reducer, [{ ...decision, action: 'cut-groups' }]);
    }
  }

  /** Code that runs in a map task before the mapper's `setup`, or beside it, is served by the job's input format. */
  private decideEarlyReads(job: Job): void {
    const { components, reach } = this.analysis;
    const others = job.classes('partitioner', 'combiner', 'outputFormat', 'inputFormat');
    const code = [
      ...[...job.classes('mapper', 'runner'), ...others].flatMap((symbol) => reach.fromCreating(symbol)),
      ...others.flatMap((symbol) =>
        reach.from(components.callbacksOf(symbol).filter(({ name }) => name !== 'reduce' && name !== 'map')),
      ),
    ];
    const routes = job.sets('mapred.outputformat.numOfTrailingLegs');
    const { readsInputFile } = taskFacts(this.analysis, code);
    const isRouted = job.classes('outputFormat').some((format) => isA(format, 'mapred.lib.MultipleOutputFormat'));
    this.add(job, decideTask({ readsInputFile: anyOf([readsInputFile, isRouted ? routes : NO]), readsWorkFolder: NO }));
  }

  private decideClass(symbol: SourceClass): void {
    const { components, reach } = this.analysis;
    const roles = components.rolesOf(symbol);
    if (symbol.node.has('abstract') || symbol.kind !== 'class') return;
    if (roles.includes('reducer') && !this.reducersInJobs.has(symbol))
      this.decideReducer(symbol, unknownGrouping(symbol.node));
    const mapsInput = roles.includes('mapper') || roles.includes('runner');
    if (!mapsInput && !roles.includes('reducer') && !isA(symbol, 'mapred.OutputFormat')) return;
    const facts = taskFacts(this.analysis, reach.from(components.callbacksOf(symbol)));
    this.add(
      symbol,
      decideTask({
        readsInputFile: mapsInput ? anyOf([facts.readsInputFile, this.expanded.readsInputFile]) : NO,
        readsWorkFolder: anyOf([facts.readsWorkFolder, this.expanded.readsWorkFolder]),
      }),
    );
  }
}
