import { COMPONENTS } from '../../../api-map/settings.js';
import type { ClassSymbol, Type, Variable } from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { closure } from '../../collections.js';
import { anyOf, type Fact, NO, unknown } from '../../decide/facts.js';
import { isA, isExactly } from '../api/old-types.js';
import { callableAround, callWith, isConditional, returnedBy } from '../syntax.js';
import type { Program } from './program.js';
import { Trail } from './trail.js';
import type { Values } from './values.js';

/** A class that a job may use, and the expression that names it. Without a type, it is chosen at run time. */
export interface Choice {
  readonly node: SyntaxNode;
  readonly type: Type | undefined;
}

/** For each kind of class that a job has, the calls that set it. */
const SETTINGS = {
  ...COMPONENTS,
  sideFormat: { setters: { 'MultipleOutputs.addNamedOutput': 2, 'MultipleOutputs.addMultiNamedOutput': 2 } },
};

export type Part = keyof typeof SETTINGS;
export const PARTS = Object.keys(SETTINGS) as Part[];

const SUBMITTING = [
  'JobClient.runJob',
  'JobClient.submitJob',
  'Job.new',
  'Job.getInstance',
  'ControlledJob.new',
  'Job.setJobConf',
];

/** The classes that a call sets for one part of a job. */
export function choicesIn(program: Program, values: Values, call: SyntaxNode, part: Part): Choice[] {
  const given = argumentsOf(call)[(SETTINGS[part].setters as Record<string, number>)[program.hadoopMember(call)]];
  return given ? values.classesOf(given) : [];
}

/** Every call in the program that sets one part of a job. */
export function settersOf(program: Program, part: Part): SyntaxNode[] {
  return program.hadoopCalls(...Object.keys(SETTINGS[part].setters));
}

/** A JobConf where it is submitted, with every call that may have set it up. */
export class Job {
  readonly uses: readonly SyntaxNode[];
  private readonly gaps: readonly SyntaxNode[];
  private readonly holders: ReadonlySet<Variable>;

  constructor(
    private readonly program: Program,
    private readonly values: Values,
    /** The call that submits it; or the `new`, if it is submitted out of sight. */
    readonly site: SyntaxNode,
    readonly isSubmitted: boolean,
  ) {
    const { uses, gaps, holders } = new Trail(program, isSubmitted ? argumentsOf(site)[0] : site);
    this.uses = [...uses];
    this.gaps = gaps;
    this.holders = holders;
  }

  /** Submitted through a Job, as JobControl does too, it has the new API's reducer and file names unless it sets its own. */
  get hasOldDefaults(): boolean {
    return !this.isSubmitted || this.program.hadoopMember(this.site).startsWith('JobClient.');
  }

  /** Its calls of Hadoop's members, given as `Class.method`. */
  calls(...members: string[]): SyntaxNode[] {
    return this.uses.filter((call) => members.includes(this.program.hadoopMember(call)));
  }

  choices(...parts: Part[]): Choice[] {
    return parts.flatMap((part) => this.uses.flatMap((call) => choicesIn(this.program, this.values, call, part)));
  }

  /** Those of its choices that are classes of the sources or of Hadoop. */
  classes(...parts: Part[]): ClassSymbol[] {
    return this.choices(...parts).flatMap(({ type }) => (type?.kind === 'class' ? type.symbol : []));
  }

  /** Whether a call is sure to have been made when the job is submitted. */
  isCertain(call: SyntaxNode): boolean {
    const { program, site } = this;
    const [home, receiver] = [callableAround(call), call.find('object')];
    const variable = receiver && program.typer.variableOf(receiver);
    const creations = this.uses.filter(
      (each) => each.type === 'object_creation_expression' && isA(program.typer.typeOf(each), 'mapred.JobConf'),
    );
    const isOnlyOne = variable && this.holders.has(variable) && program.assignedTo(variable).length <= 1;
    const isInTime =
      home === callableAround(site)
        ? call.end <= site.start
        : creations.length === 1 && callableAround(creations[0]) === home;
    const block = call.ancestors().find(({ type }) => type === 'block');
    const isOnEveryWay = !isConditional(call, home) || (!!block?.contains(site) && !isConditional(call, block));
    const returnsEarly =
      home !== callableAround(site) &&
      !!home &&
      returnedBy(home).some((result) => result.start < call.start && result.type !== 'null_literal');
    return !!isOnlyOne && isInTime && isOnEveryWay && !returnsEarly;
  }

  /** The calls that set a property by its name. */
  get settings(): SyntaxNode[] {
    return this.uses.filter((call) =>
      /^Configuration\.set(?!ClassLoader|QuietMode)/.test(this.program.hadoopMember(call)),
    );
  }

  /** The names of the XML files that the driver loads. Site files describe the cluster, not the job, and are left out. */
  get resources(): SyntaxNode[] {
    const { values } = this;
    return this.calls('Configuration.addResource')
      .flatMap((call) => values.originsOf(argumentsOf(call)[0]))
      .map((origin) => (origin.type === 'object_creation_expression' && argumentsOf(origin).at(-1)) || origin)
      .filter((name) => !values.spellingsOf(name).every((text) => text.endsWith('-site.xml')));
  }

  /** Whether the driver sets one of these properties, which are given in all their spellings. */
  sets(...names: string[]): Fact<SyntaxNode> {
    return anyOf([
      ...this.settings.map((call) => this.values.namesProperty(argumentsOf(call)[0], names)),
      ...[...this.resources, ...this.gaps].map(unknown),
    ]);
  }

  /**
   * Like {@link sets}, for properties that would leave a job. A name that is not known counts only if some string in
   * the program has a telling part of it, since any other comes from outside, as `-D` does.
   */
  setsFromWithin(names: readonly string[], telling: RegExp): Fact<SyntaxNode> {
    const { program, values } = this;
    const fact = this.sets(...names);
    const isWithin = (): boolean =>
      program.nodes('string_literal').some((each) => telling.test(values.spellingsOf(each)[0]));
    return fact.is === 'unknown' && !isWithin() ? NO : fact;
  }
}

/** Finds the old-API jobs of a program. */
export function findJobs(program: Program, values: Values): Job[] {
  const isOld = (call: SyntaxNode): boolean =>
    program.hadoopMember(call).startsWith('JobClient.') ||
    isExactly(program.typer.typeOf(call), 'mapred.jobcontrol.Job');
  const hasParts = (job: Job): boolean => job.choices(...PARTS.filter((part) => part !== 'sideFormat')).length > 0;
  const submitted = program
    .hadoopCalls(...SUBMITTING)
    .filter(
      (site) =>
        argumentsOf(site).length > 0 &&
        (isOld(site) || isA(program.typer.typeOf(argumentsOf(site)[0]), 'mapred.JobConf')),
    )
    .map((site) => new Job(program, values, site, true))
    .filter((job) => isOld(job.site) || hasParts(job));
  const seen = new Set(submitted.flatMap(({ uses }) => uses));
  const unsubmitted = program
    .hadoopCalls('JobConf.new')
    .filter((site) => !seen.has(site))
    .map((site) => new Job(program, values, site, false))
    .filter((job) => hasParts(job) && !job.uses.some((call) => seen.has(call)));
  return [...submitted, ...unsubmitted];
}

/** The places where a job is submitted, as the user sees them: at each call of a helper that submits its parameter. */
export function placesOf(program: Program, { site, isSubmitted }: Job): SyntaxNode[] {
  const givenTo = (argument: SyntaxNode): SyntaxNode[] => {
    const variable = program.typer.variableOf(argument.bare);
    return variable?.kind === 'parameter' ? program.passedTo(variable) : [];
  };
  if (!isSubmitted) return [site];
  const ends = [...closure([argumentsOf(site)[0]], givenTo)].filter((argument) => givenTo(argument).length === 0);
  return ends.length > 0 ? ends.map((argument) => callWith(argument) as SyntaxNode) : [site];
}
