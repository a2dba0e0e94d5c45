import { lastValueFrom, mergeMap, type Observable, ReplaySubject, Subject, takeUntil, tap } from 'rxjs';
import { localClassesIn } from '../../java-base/classes.js';
import { IllegalStateException } from '../../java-base/errors.js';
import { Outcome } from '../../util/unheard.js';
import { engineFor } from '../engines/choose.node.js';
import type { Engine } from '../engines/engine.js';
import { type ComponentDefaults, fillComponents } from '../model/component-classes.js';
import type { Counters } from '../model/counters/counters.js';
import type { JobEvent, JobState } from '../model/events.js';
import { type Failure, failureOf } from '../model/failure.js';
import { JobID, type TaskKind } from '../model/ids.js';
import { JobConf } from '../model/job-conf.js';
import type { JobPlan } from '../model/job-plan.js';
import { refuseSubmissionFromTask } from '../model/submission-guard.js';
import { TaskFailed } from '../schedule/task-attempts.js';
import { planJob } from './plan.js';
import { reportProblems, reportProgress } from './report.js';
import { catchSignals, stopOnShutdown, unlessDying } from './shutdown.node.js';
import { Tally } from './tally.js';

const PROGRAM = `local${Math.floor(Math.random() * 2 ** 31)}`;
let jobsSubmitted = 0;

/** Each job of this program, as it is submitted. Tools that watch a user's driver listen here. */
export const submittedJobs: Subject<JobRun> = new Subject();

/** Each job before it is checked and planned, with its own Configuration, which a listener may still change. */
export const submissions: Subject<{ job: JobRun; conf: JobConf }> = new Subject();

/** One run of a job, from submission to commit. The two APIs' job handles wrap it. */
export class JobRun {
  state: JobState = 'DEFINE';
  failure: Failure | undefined;
  /** When the job was submitted and when it ended, or 0 until then. */
  readonly times = { start: 0, finish: 0 };
  private readonly history = new ReplaySubject<JobEvent>();
  private readonly killed = new ReplaySubject<void>(1);
  private submitted: { plan: JobPlan; tally: Tally; end: Promise<void>; outcome: Outcome } | undefined;

  /** Every event, from the first, however late one subscribes. It completes when the job has ended. */
  events(): Observable<JobEvent> {
    return this.history.asObservable();
  }

  /** Checks the job and starts it. Later changes to `given` do not reach it. */
  submit(given: JobConf, defaults: ComponentDefaults, prefix: 'mapred' | 'mapreduce'): void {
    this.ensureDefining();
    refuseSubmissionFromTask();
    const conf = new JobConf(false);
    conf.clear();
    for (const [name, setting] of given.store.settings) conf.store.settings.set(name, setting);
    for (const [, cls] of localClassesIn(Array.from(given, ([, value]) => value).join())) conf.store.idOf(cls);
    submissions.next({ job: this, conf });
    fillComponents(conf, defaults, prefix);
    const plan = planJob(new JobID(PROGRAM, ++jobsSubmitted), conf);
    const engine = engineFor(plan);
    const tally = new Tally(plan);
    plan.committer.setupJob();

    const abandon = (): void => {
      this.killed.next();
      abort(plan, 'KILLED');
    };
    const forget = stopOnShutdown({ kill: () => this.kill(), abandon });

    const end = Promise.resolve().then(() => this.run(plan, engine, tally, forget));
    // A refusal reaches whoever waits; a program that never waits learns of it from the report.
    end.catch(() => {});
    this.submitted = { plan, tally, end, outcome: new Outcome(`The job ${plan.id}`) };
    reportProblems(this, given);
    this.enter('RUNNING');
    submittedJobs.next(this);
  }

  /** Resolves with whether the job succeeded. It rejects only if the engine refuses the job. */
  wait(verbose: boolean): Promise<boolean> {
    return this.waitFor(verbose, () => this.state === 'SUCCEEDED');
  }

  /** Like {@link wait}, with another result. Only the caller's own `await` shows that it has heard of a failure. */
  waitFor<T>(verbose: boolean, result: () => T): Promise<T> {
    const ended = this.follow(verbose).then(result);
    return this.submitted?.outcome.tell(ended) ?? ended;
  }

  /** The state, for a program that asks. */
  tellState(): JobState {
    this.submitted?.outcome.hear();
    return this.state;
  }

  /** The events, for a program that follows them. */
  tellEvents(): Observable<JobEvent> {
    return this.history.pipe(tap(() => this.tellState()));
  }

  private async follow(verbose: boolean): Promise<void> {
    const { end, plan } = this.running;
    if (verbose && this.state === 'RUNNING' && !plan.conf.getBoolean('dualmr.quiet', false)) reportProgress(this);
    await end;
    await unlessDying();
  }

  /** Stops the tasks and discards the output. Resolves once that is done. */
  async kill(): Promise<void> {
    const { end } = this.running;
    this.killed.next();
    await end.catch(() => {});
    this.tellState();
  }

  get plan(): JobPlan {
    return this.running.plan;
  }

  get counters(): Counters {
    return this.running.tally.counters;
  }

  /** The error and the record at which the job failed, or an empty string. */
  get failureInfo(): string {
    this.tellState();
    const { stack, location, record } = this.failure ?? {};
    return [stack, location && `while ${location}`, record].filter(Boolean).join('\n');
  }

  get isComplete(): boolean {
    return this.running && this.tellState() !== 'RUNNING';
  }

  progress(kind: TaskKind): number {
    return this.running.tally.phases[kind].fraction;
  }

  ensureDefining(): void {
    if (this.state !== 'DEFINE') throw new IllegalStateException(`Job in state ${this.state} instead of DEFINE`);
  }

  private get running(): NonNullable<JobRun['submitted']> {
    if (!this.submitted) throw new IllegalStateException('Job in state DEFINE instead of RUNNING');
    return this.submitted;
  }

  private async run(plan: JobPlan, engine: Engine, tally: Tally, forget: () => void): Promise<void> {
    let killed = false;
    let refusal: unknown;

    this.killed.subscribe(() => {
      killed = true;
    });
    try {
      const tasks = await engine.prepare().catch((error) => {
        refusal = error;
        throw error;
      });
      if (!engine.blocksDriver) catchSignals();
      const events = tasks.pipe(
        mergeMap((event) => tally.eventsFor(event)),
        tap((event) => this.history.next(event)),
        takeUntil(this.killed),
      );
      await lastValueFrom(events, { defaultValue: undefined }).finally(() => engine.stop());
      if (!killed) plan.committer.commitJob();
    } catch (error) {
      this.failure = error instanceof TaskFailed ? error.failure : failureOf(error);
    }
    for (const event of tally.killRunning()) this.history.next(event);
    const state = this.failure ? 'FAILED' : killed ? 'KILLED' : 'SUCCEEDED';
    if (state !== 'SUCCEEDED') abort(plan, state);
    forget();
    this.running.outcome.end(state === 'SUCCEEDED');
    this.enter(state);
    this.history.complete();
    if (refusal) throw refusal;
  }

  private enter(state: JobState): void {
    this.state = state;
    this.times[state === 'RUNNING' ? 'start' : 'finish'] = Date.now();
    this.history.next({ type: 'state', state, failure: this.failure });
  }
}

function abort(plan: JobPlan, state: 'FAILED' | 'KILLED'): void {
  try {
    plan.committer.abortJob(state);
  } catch (error) {
    console.warn(`abortJob failed too: ${failureOf(error).stack}`);
  }
}
