import { ts } from 'ts-morph';
import { namesOf } from '../../../conf/deprecated-names.js';
import { closure, ensure } from '../../collections.js';
import {
  argumentsOf,
  type Call,
  calleeOf,
  contains,
  descendants,
  isCall,
  isThis,
  receiverOf,
  wrapped,
} from '../syntax.js';
import { untypedAt } from './containers.js';
import type { Analysis } from './index.js';
import { mayBe } from './values.js';

/** Whether a pattern can stand for a property, under its current or an earlier name. */
export function mayName(pattern: string, property: string): boolean {
  return namesOf(property).some((name) => mayBe(pattern.trim(), name));
}

function isSetting(call: Call): boolean {
  return /^(set|add|unset)/.test(calleeOf(call)?.name.text ?? '');
}

/** All that may be done to the JobConf that one `new`, or one call of a factory, gives. */
export class JobSetup {
  /** The calls on that JobConf, or with it as an argument. */
  readonly all: Call[] = [];
  /** The calls of the user's own functions that it passes through. */
  readonly via: Set<ts.Node> = new Set();
  /** Settings made on a configuration that could not be traced to any job, and so may be this one's. */
  strays: Call[] = [];
  /** The jobs or settings that it is a copy of. */
  parents: JobSetup[] = [];
  isCopied = false;
  /** Where it goes into a list or the like. */
  lostAt: ts.Node | undefined;
  /** Where it goes to code that may set anything. */
  unseenAt: ts.Node | undefined;

  constructor(
    readonly origin: Call,
    private readonly analysis: Analysis,
  ) {}

  calls(...names: string[]): Call[] {
    return this.all.filter((call) => names.includes(calleeOf(call)?.name.text ?? ''));
  }

  /** The same, with those that only may concern this job. */
  possibleCalls(...names: string[]): Call[] {
    return [...this.all, ...this.strays].filter((call) => names.includes(calleeOf(call)?.name.text ?? ''));
  }

  /** Where a value that this job is given may have started. */
  originsOf(expression: ts.Expression): ts.Node[] {
    return this.analysis.values.originsOf(expression, this.via);
  }

  textsOf(expression: ts.Expression): string[] {
    return this.analysis.values.textsOf(expression, this.via);
  }

  /** The calls that may set a property by its name. */
  settings(property: string): Call[] {
    const { api, flow } = this.analysis;
    return [...this.all, ...this.strays].filter((call) => {
      const [name] = argumentsOf(call);
      const member = api.newMember('Configuration', calleeOf(call)?.name.text ?? '');
      const isOnConf = api.isConfiguration(receiverOf(call)) || flow.kindOf(receiverOf(call)) === 'JobConf';
      if (!name || !member?.name.startsWith('set') || !isOnConf) return false;
      return ts.isSpreadElement(name) || this.textsOf(name).some((pattern) => mayName(pattern, property));
    });
  }

  /** The classes that these methods are seen to be given. */
  classes(...setters: string[]): ts.Symbol[] {
    return this.calls(...setters).flatMap((call) => this.classesGivenTo(call));
  }

  classesGivenTo(call: Call): ts.Symbol[] {
    return argumentsOf(call)
      .flatMap((given) => this.originsOf(given))
      .flatMap((origin) => this.analysis.api.classAt(origin as ts.Expression) ?? []);
  }

  /** Whether these methods are seen to be given this class of dualmr's, or one that extends it. */
  uses(name: RegExp, ...setters: string[]): boolean {
    const { api } = this.analysis;
    return this.classes(...setters).some((cls) => api.lineage(cls).some((link) => name.test(api.oldName(link) ?? '')));
  }

  /** The calls that start it. */
  get submissions(): Call[] {
    const controlled = this.analysis.members.calls('Job.new');
    return this.all.filter((call) => controlled.includes(call) || ['runJob', 'submitJob'].includes(this.nameOf(call)));
  }

  /** Whether it may run, unlike a JobConf that only holds settings for others. */
  get isSubmitted(): boolean {
    return (
      this.submissions.length > 0 ||
      this.lostAt !== undefined ||
      (this.calls('setOutputPath').length > 0 && !this.isCopied)
    );
  }

  private nameOf(call: Call): string {
    return this.analysis.api.targetOf(call).name;
  }
}

/** A factory that makes its JobConf in one of several ways still gives one job for each call. */
function merged(jobs: JobSetup[]): JobSetup[] {
  const byOrigin = new Map<Call, JobSetup>();
  for (const job of jobs) {
    const first = ensure(byOrigin, job.origin, () => job);
    first.all.push(...job.all.filter((call) => !first.all.includes(call)));
    for (const call of job.via) first.via.add(call);
    first.lostAt ??= job.lostAt;
    first.unseenAt ??= job.unseenAt;
  }
  return [...byOrigin.values()];
}

/** The jobs that the project's drivers set up. */
export class Jobs {
  readonly all: JobSetup[];
  private readonly byCall = new Map<ts.Node, JobSetup[]>();
  private readonly byClass = new Map<ts.Symbol, JobSetup[]>();

  constructor(private readonly analysis: Analysis) {
    const { api, nodes, members } = analysis;
    const made = nodes.filter(ts.isNewExpression);
    const creations = [
      ...members.calls('JobConf.new'),
      ...made.filter(({ expression }) => api.extendsJobConf(api.classAt(expression))),
    ];
    const configurations = made.filter(({ expression }) => api.classAt(expression)?.name === 'Configuration');
    this.all = merged(creations.flatMap((origin) => this.follow(new JobSetup(origin, analysis))));
    const bases = configurations.flatMap((origin) => this.follow(new JobSetup(origin, analysis)));
    this.inherit(bases, new Set([...creations, ...configurations, ...members.calls('JobConf.super')]));
    for (const job of this.all) {
      for (const call of job.all) ensure(this.byCall, call, () => []).push(job);
      const given = job.all.flatMap((call) => job.classesGivenTo(call)).flatMap((each) => api.lineage(each));
      for (const cls of new Set(given)) ensure(this.byClass, cls, () => []).push(job);
    }
    const strays = nodes.filter(ts.isCallExpression).filter((call) => this.isStray(call));
    for (const job of this.all) {
      const isCopy = [job.origin, ...job.via].some((call) =>
        argumentsOf(call as Call).some((each) => this.isConf(each)),
      );
      if (job.lostAt || isCopy) job.strays = analysis.near(job.origin, strays);
    }
  }

  /** The jobs that a call may concern. */
  of(call: ts.Node): JobSetup[] {
    return this.byCall.get(call) ?? [];
  }

  /** The jobs that are seen to be given a class, or one that extends it. */
  using(cls: ts.Symbol): JobSetup[] {
    return this.byClass.get(cls) ?? [];
  }

  /** A copy starts with all that was set on its original. */
  private inherit(bases: JobSetup[], copiers: ReadonlySet<ts.Node>): void {
    const own = new Map([...this.all, ...bases].map((job) => [job, [...job.all]]));
    const handedTo = new Map<ts.Node, JobSetup[]>();
    for (const [job, calls] of own)
      for (const call of calls.filter((each) => copiers.has(each))) ensure(handedTo, call, () => []).push(job);
    const parentsOf = (job: JobSetup): JobSetup[] =>
      [job.origin, ...job.via].flatMap((call) => handedTo.get(call) ?? []);
    for (const job of this.all) {
      job.parents = parentsOf(job);
      for (const parent of job.parents) parent.isCopied = true;
      const parents = [...closure(job.parents, parentsOf)];
      const inherited = parents.flatMap((parent) => own.get(parent) ?? []).filter(isSetting);
      job.all.splice(0, job.all.length, ...new Set([...inherited, ...job.all.filter((call) => !copiers.has(call))]));
      job.unseenAt ??= parents.find(({ unseenAt }) => unseenAt)?.unseenAt;
    }
  }

  /** Collects what is done to a JobConf. If a factory returns it, each call of that factory makes a job of its own. */
  private follow(job: JobSetup): JobSetup[] {
    const { api, flow } = this.analysis;
    const made: Call[] = [];
    closure<ts.Expression>([job.origin, ...this.selvesOf(job)], (value) => {
      const use = flow.useOf(value);
      const call = use.is === 'member' ? use.access.parent : wrapped(value).parent;
      job.unseenAt ??= untypedAt(api, flow, value);
      if (use.is !== 'stored') {
        if (isCall(call)) job.all.push(call);
        this.noteEscape(job, value);
        return [];
      }
      if (isCall(call)) job.via.add(call);
      const [fn] = use.slot.declarations;
      // A callback's result, or a property that nobody names, is used in some other way.
      if (use.slot.reads.length === 0 && !ts.isVariableDeclaration(fn) && !ts.isParameter(fn)) job.lostAt = value;
      if (!ts.isFunctionLike(fn)) return use.slot.reads;
      if (!contains(fn, job.origin))
        return use.slot.reads.filter((read) => job.via.has(read) || !isCall(read) || argumentsOf(read).length === 0);
      made.push(...use.slot.reads.filter(isCall).filter((read) => read !== job.origin && !job.via.has(read)));
      return [];
    });
    if (made.length === 0) return [job];
    return [...new Set(made)].flatMap((origin) => {
      const product = new JobSetup(origin, this.analysis);
      product.all.push(...job.all);
      product.unseenAt = job.unseenAt;
      product.lostAt = job.lostAt;
      for (const call of [...job.via, job.origin, origin]) product.via.add(call);
      return this.follow(product);
    });
  }

  /** Each `this` in a subclass of JobConf, whose constructors the job then passes through. */
  private selvesOf(job: JobSetup): ts.Expression[] {
    const { api } = this.analysis;
    const classes = ts.isNewExpression(job.origin) ? api.lineage(api.classAt(job.origin.expression)) : [];
    const selves = classes
      .flatMap(({ valueDeclaration: node }) => (node && api.homeOf(node) === 'user' ? descendants(node) : []))
      .filter(isThis);
    const supers = selves.filter(({ parent }) => isCall(parent) && isThis(parent.expression));
    for (const call of supers.length > 0 ? [job.origin, ...supers.map(({ parent }) => parent)] : []) job.via.add(call);
    return selves.filter((each) => !supers.includes(each));
  }

  private noteEscape(job: JobSetup, value: ts.Expression): void {
    const { api, flow, components } = this.analysis;
    const use = flow.useOf(value);
    const { parent } = wrapped(value);
    if (use.is === 'member') {
      const isCalled = calleeOf(use.access.parent) === use.access;
      if (!isCalled && api.typeAt(use.access).getCallSignatures().length > 0) job.unseenAt = value;
      if (use.access.name.text === 'then') job.lostAt = value;
    } else if (use.is === 'argument') {
      const { home, owner } = api.targetOf(use.call);
      if (components.calledBy(use.call)) return;
      if (home === 'foreign') job.unseenAt = value;
      else if (home !== 'dualmr' && owner !== 'console' && !isThis(use.call.expression)) job.lostAt = value;
    } else if (use.is === 'unknown') {
      if (ts.isElementAccessExpression(parent)) job.unseenAt = value;
      else job.lostAt = value;
    }
  }

  private isConf(expression: ts.Expression): boolean {
    return this.analysis.api.isConfiguration(expression) || this.analysis.flow.kindOf(expression) === 'JobConf';
  }

  private isStray(call: ts.CallExpression): boolean {
    const { api, components } = this.analysis;
    if (!isSetting(call) || this.byCall.has(call) || components.callbackAround(call)) return false;
    const isOnConf = [receiverOf(call), ...call.arguments.slice(0, 1)].some((each) => this.isConf(each));
    return isOnConf && api.targetOf(call).home !== 'user';
  }
}
