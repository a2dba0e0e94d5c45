import { defer, type Observable, switchMap, takeUntil, tap } from 'rxjs';
import { Configuration } from '../../../conf/index.js';
import { IOException } from '../../../java-base/errors.js';
import type { JobPlan } from '../../model/job-plan.js';
import { type TaskEvent, TaskFailed } from '../../schedule/task-attempts.js';
import type { Program } from '../../slots/process/program.js';
import type { Engine } from '../engine.js';
import { AttemptServer } from './attempt-server.js';
import { cacheFilesToShip } from './cache-files.js';
import { identityOfDriver } from './identity.js';
import type { Payload, Rendezvous, SparkJob } from './protocol.js';
import { resourcesToShip } from './resources.js';
import { SparkSession } from './session.js';
import { gistOf } from './spark-submit.js';
import { sharedFolderOf } from './unseen-paths.js';

/** Runs a job's tasks on Spark, which schedules, retries and shuffles. */
export class SparkEngine implements Engine {
  private readonly server: AttemptServer;
  private session: SparkSession | undefined;

  constructor(
    private readonly plan: JobPlan,
    private readonly program: Program,
  ) {
    this.server = new AttemptServer(plan);
  }

  async prepare(): Promise<Observable<TaskEvent>> {
    const { plan, server } = this;
    const describe = this.describer();
    const session = SparkSession.acquire(plan.conf);
    this.session = session;
    // Spark starts as part of the tasks, so that the job can be killed meanwhile.
    const job = defer(() => session.ready()).pipe(
      switchMap((address) => server.listen(address)),
      switchMap((rendezvous) => session.run(describe(rendezvous))),
      tap((report) => this.checkEnding(report)),
    );
    return server.events.pipe(takeUntil(job));
  }

  async stop(): Promise<void> {
    await this.server.close();
    this.session?.release();
  }

  /** Gathers what Spark needs to know of the job, which may throw, before Spark is started. */
  private describer(): (rendezvous: Rendezvous) => SparkJob {
    const { plan, program } = this;
    const { conf } = plan;
    const payload: Omit<Payload, 'rendezvous'> = {
      program,
      settings: [...conf],
      programSettings: [...new Configuration().store.settings].filter(
        ([, { source }]) => !source.endsWith('-default.xml'),
      ),
      workingDirectory: process.cwd(),
      sharedFolder: sharedFolderOf(plan),
      identity: identityOfDriver(),
    };
    const job = {
      id: `${plan.id}`,
      name: conf.getJobName() || `${plan.id}`,
      node: conf.getTrimmed('dualmr.spark.node', 'node'),
      files: [...cacheFilesToShip(conf), ...resourcesToShip(program)],
      maps: plan.maps.map(({ split: { classId, bytes, hosts }, place }, index) => ({
        index,
        place,
        classId,
        hosts,
        split: Buffer.from(bytes).toString('base64'),
      })),
      reduces: plan.reduces,
    };
    return (rendezvous) => ({ ...job, payload: JSON.stringify({ ...payload, rendezvous }) });
  }

  /** @param report Spark's account of why the job failed, if it did. */
  private checkEnding(report: string | undefined): void {
    if (report === undefined) {
      if (this.server.allSucceeded) return;
      throw new IOException('Spark has finished the job, but not every task has committed.');
    }
    const own = /\bDualmrError: (.*)/.exec(report)?.[1];
    const failure = own && this.server.failures.get(own.split(' ')[0]);
    throw failure ? new TaskFailed(failure) : new IOException(own ?? `Spark gave up the job.\n${gistOf(report)}`);
  }
}
