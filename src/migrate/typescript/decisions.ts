import type { ts } from 'ts-morph';
import { type Decision, decideJob, decideStage, decideTask } from '../decide/decisions.js';
import type { MigrationOptions } from '../migration.js';
import type { Component } from './analysis/components.js';
import type { Analysis } from './analysis/index.js';
import type { JobSetup } from './analysis/jobs.js';
import { jobFacts } from './facts/jobs.js';
import { PartNames } from './facts/part-names.js';
import { type Reducer, stageFacts } from './facts/stages.js';
import { taskFacts } from './facts/tasks.js';

/** A decision, and what it is about. */
export interface Order<Subject> extends Decision<ts.Node> {
  subject: Subject;
}

/** What the rules must do to keep a project's behaviour. */
export class Decisions {
  readonly partNames: PartNames;
  readonly stages: Order<Reducer>[];
  readonly tasks: Order<Component>[];
  readonly jobs: Order<JobSetup>[];

  constructor(analysis: Analysis, { keepFileNames = false }: MigrationOptions) {
    const about = <Subject>(subject: Subject, decisions: Decision<ts.Node>[]): Order<Subject>[] =>
      decisions.map((decision) => ({ ...decision, subject }));
    const { components, jobs } = analysis;
    const isOnlyBase = (component: Component): boolean =>
      component.derived.length > 0 &&
      !jobs
        .using(component.symbol)
        .some((job) => job.all.some((call) => job.classesGivenTo(call).includes(component.symbol)));
    this.partNames = new PartNames(analysis, keepFileNames);
    this.stages = [...stageFacts(analysis)].flatMap(([reducer, facts]) => about(reducer, decideStage(facts)));
    this.tasks = components.all
      .filter((component) => !isOnlyBase(component))
      .flatMap((component) => about(component, decideTask(taskFacts(analysis, component))));
    this.jobs = jobs.all
      .filter(({ isSubmitted }) => isSubmitted)
      .flatMap((job) => about(job, decideJob(jobFacts(analysis, job, this.partNames))));
  }

  forJobs(action: Decision<ts.Node>['action']): Order<JobSetup>[] {
    return this.jobs.filter((order) => order.action === action);
  }
}
