import { ts } from 'ts-morph';
import { canonicalName } from '../../conf/deprecated-names.js';
import { argumentsOf, type Call, calleeOf, closure, ensure, isCall } from '../syntax.js';
import type { Api } from './api.js';
import type { Flow } from './flow.js';

/** What is known of one job, from all that may be done to the JobConf that one `new` creates. */
export class JobFacts {
  /** The calls on that JobConf, or with it as an argument. */
  readonly all: Call[] = [];

  constructor(
    readonly origin: Call,
    private readonly api: Api,
    private readonly flow: Flow,
  ) {}

  calls(...names: string[]): Call[] {
    return this.all.filter((call) => names.includes(calleeOf(call)?.name.text ?? ''));
  }

  /** The calls that set a property, under whichever name. */
  settings(property: string): Call[] {
    return this.all.filter(
      (call) =>
        calleeOf(call)?.name.text.startsWith('set') &&
        canonicalName(this.flow.constantOf(argumentsOf(call)[0]) ?? '') === property,
    );
  }

  /** The classes that these methods may be given. */
  classes(...setters: string[]): ts.Symbol[] {
    return this.calls(...setters).flatMap((call) => this.classesGivenTo(call));
  }

  classesGivenTo(call: Call): ts.Symbol[] {
    return argumentsOf(call)
      .flatMap((given) => this.flow.originsOf(given))
      .flatMap((origin) => this.api.classAt(origin) ?? []);
  }

  /** Whether these methods may be given this class of dualmr's, or one that extends it. */
  uses(name: RegExp, ...setters: string[]): boolean {
    return this.classes(...setters).some((cls) =>
      this.api.lineage(cls).some((link) => name.test(this.api.oldName(link) ?? '')),
    );
  }

  get isSubmitted(): boolean {
    return this.calls('runJob', 'submitJob').length > 0 || this.calls('setOutputPath').length > 0;
  }

  /** The letter in the names of its part files on the new API, or undefined if it can be either. */
  get partLetter(): 'm' | 'r' | undefined {
    const counts = [
      ...this.calls('setNumReduceTasks').map((call) => ({ call, count: argumentsOf(call)[0] })),
      ...this.settings('mapreduce.job.reduces').map((call) => ({ call, count: argumentsOf(call)[1] })),
    ];
    const isZero = (origin: ts.Expression): boolean => ts.isLiteralExpression(origin) && origin.text === '0';
    const origins = counts.flatMap(({ count }) => (count ? this.flow.originsOf(count) : []));
    if (!origins.some(isZero)) return 'r';
    const scope = (node: ts.Node): ts.Node | undefined => ts.findAncestor(node, ts.isStatement)?.parent;
    const always = counts.some(
      ({ call }) => scope(call) === scope(this.origin) || ts.isFunctionLike(scope(call)?.parent as ts.Node),
    );
    return always && origins.every(isZero) ? 'm' : undefined;
  }
}

/** The jobs that the project's drivers set up. */
export class Jobs {
  readonly all: JobFacts[];
  private readonly byCall = new Map<ts.Node, JobFacts[]>();
  private readonly byClass = new Map<ts.Symbol, JobFacts[]>();

  constructor(api: Api, flow: Flow, creations: readonly Call[]) {
    const jobs = new Map(creations.map((origin) => [origin as ts.Node, new JobFacts(origin, api, flow)]));
    const parentsOf = ({ origin }: JobFacts): JobFacts[] =>
      argumentsOf(origin)
        .flatMap((given) => flow.originsOf(given))
        .flatMap((each) => jobs.get(each) ?? []);
    const callsOn = (origin: Call): Call[] =>
      [...flow.reachOf(origin)].flatMap((value) => {
        const use = flow.useOf(value);
        if (use.is === 'member') return isCall(use.access.parent) ? [use.access.parent] : [];
        return use.is === 'argument' && !jobs.has(use.call) ? [use.call] : [];
      });
    this.all = [...jobs.values()];
    for (const job of this.all) {
      // A copy starts with all that was set on its original.
      const inherited = [...closure(parentsOf(job), parentsOf)].flatMap(({ origin }) => callsOn(origin));
      const isSetting = (call: Call): boolean => /^(set|add)/.test(calleeOf(call)?.name.text ?? '');
      job.all.push(...new Set([...inherited.filter(isSetting), ...callsOn(job.origin)]));
      for (const call of job.all) ensure(this.byCall, call, () => []).push(job);
      for (const cls of new Set(
        job.all.flatMap((call) => job.classesGivenTo(call)).flatMap((each) => api.lineage(each)),
      ))
        ensure(this.byClass, cls, () => []).push(job);
    }
  }

  /** The jobs that a call may concern. */
  of(call: ts.Node): JobFacts[] {
    return this.byCall.get(call) ?? [];
  }

  /** The jobs that are given a class, or one that extends it. */
  using(cls: ts.Symbol): JobFacts[] {
    return this.byClass.get(cls) ?? [];
  }
}
