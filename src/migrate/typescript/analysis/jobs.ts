import { ts } from 'ts-morph';
import { canonicalName } from '../../../conf/deprecated-names.js';
import { argumentsOf, type Call, calleeOf, closure, contains, ensure, isCall, wrapped } from '../syntax.js';
import type { Api } from './api.js';
import type { Flow } from './flow.js';

/** What is known of one job, from all that may be done to the JobConf that one `new`, or one call of a factory, gives. */
export class JobFacts {
  /** The calls on that JobConf, or with it as an argument. */
  readonly all: Call[] = [];
  /** The calls of the user's own functions that it passes through. */
  readonly via: Set<ts.Node> = new Set();

  constructor(
    readonly origin: Call,
    private readonly api: Api,
    private readonly flow: Flow,
  ) {}

  calls(...names: string[]): Call[] {
    return this.all.filter((call) => names.includes(calleeOf(call)?.name.text ?? ''));
  }

  /** Where a value that this job is given may have started. */
  originsOf(expression: ts.Expression): ts.Expression[] {
    return this.flow.originsOf(expression, this.via);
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
      .flatMap((given) => this.originsOf(given))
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
    const origins = counts.flatMap(({ count }) => (count ? this.originsOf(count) : []));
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

  constructor(
    private readonly api: Api,
    private readonly flow: Flow,
    creations: readonly Call[],
    configurations: readonly Call[],
  ) {
    this.all = creations.flatMap((origin) => this.follow(new JobFacts(origin, api, flow)));
    const bases = configurations.flatMap((origin) => this.follow(new JobFacts(origin, api, flow)));
    const own = new Map([...this.all, ...bases].map((job) => [job, [...job.all]]));
    const copiers = new Set<ts.Node>(creations);
    const parentsOf = (job: JobFacts): JobFacts[] =>
      [...own.keys()].filter((other) =>
        own.get(other)?.some((call) => copiers.has(call) && (call === job.origin || job.via.has(call))),
      );
    for (const job of this.all) {
      // A copy starts with all that was set on its original.
      const parents = [...job.via, job.origin].some((call) => copiers.has(call) && argumentsOf(call as Call).length > 0)
        ? parentsOf(job)
        : [];
      const inherited = [...closure(parents, parentsOf)].flatMap((parent) => own.get(parent) ?? []);
      const isSetting = (call: Call): boolean => /^(set|add)/.test(calleeOf(call)?.name.text ?? '');
      job.all.splice(
        0,
        job.all.length,
        ...new Set([...inherited.filter(isSetting), ...job.all.filter((call) => !copiers.has(call))]),
      );
      for (const call of job.all) ensure(this.byCall, call, () => []).push(job);
      for (const cls of new Set(
        job.all.flatMap((call) => job.classesGivenTo(call)).flatMap((each) => api.lineage(each)),
      ))
        ensure(this.byClass, cls, () => []).push(job);
    }
  }

  /** Collects what is done to a JobConf. If a factory returns it, each call of that factory makes a job of its own. */
  private follow(job: JobFacts): JobFacts[] {
    const { flow } = this;
    const made: Call[] = [];
    closure<ts.Expression>([job.origin], (value) => {
      const use = flow.useOf(value);
      const call = use.is === 'member' ? use.access.parent : wrapped(value).parent;
      if (use.is !== 'stored') {
        if (isCall(call)) job.all.push(call);
        return [];
      }
      if (isCall(call)) job.via.add(call);
      const [fn] = use.slot.declarations;
      if (!ts.isFunctionLike(fn)) return use.slot.reads;
      if (!contains(fn, job.origin))
        return use.slot.reads.filter((read) => job.via.has(read) || !isCall(read) || argumentsOf(read).length === 0);
      made.push(...use.slot.reads.filter(isCall).filter((read) => read !== job.origin && !job.via.has(read)));
      return [];
    });
    if (made.length === 0) return [job];
    return [...new Set(made)].flatMap((origin) => {
      const product = new JobFacts(origin, this.api, flow);
      product.all.push(...job.all);
      for (const call of [...job.via, job.origin, origin]) product.via.add(call);
      return this.follow(product);
    });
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
