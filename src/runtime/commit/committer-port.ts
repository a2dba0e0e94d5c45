import type { Path } from '../../fs/index.js';
import { refusePromise } from '../../util/maybe-async.js';
import type { CommitterPort } from '../model/ports.js';

/** The state in which a job ended without success. */
export type AbortState = 'FAILED' | 'KILLED';

/**
 * The commit protocol, which the APIs share but for their context types. The job methods run in the driver, and the
 * task methods in the attempt.
 */
export abstract class Committer<JobContext, AttemptContext> {
  /** Prepares for the job, before any task starts. */
  abstract setupJob(context: JobContext): void;

  /** Prepares for an attempt. */
  abstract setupTask(context: AttemptContext): void;

  /** Whether the attempt has anything to commit. */
  abstract needsTaskCommit(context: AttemptContext): boolean;

  /** Keeps the attempt's output. One attempt at a time is allowed to do this. */
  abstract commitTask(context: AttemptContext): void;

  /** Discards the output of an attempt that failed or was killed. */
  abstract abortTask(context: AttemptContext): void;

  /** Publishes the output once all tasks have succeeded. By default it calls {@link cleanupJob}. */
  commitJob(context: JobContext): void {
    this.cleanupJob(context);
  }

  /** Discards the output of a job that failed or was killed. By default it calls {@link cleanupJob}. */
  abortJob(context: JobContext, _state: AbortState): void {
    this.cleanupJob(context);
  }

  /** Runs when the job ends either way, unless {@link commitJob} or {@link abortJob} is overridden. */
  cleanupJob(_context: JobContext): void {}
}

export function committerPort<Context>(
  committer: Committer<Context, Context>,
  context: Context,
  workPath: () => Path | null,
): CommitterPort {
  const checked = <T>(result: T): T => refusePromise(result, `A method of ${committer.constructor.name}`);
  return {
    setupJob: () => checked(committer.setupJob(context)),
    commitJob: () => checked(committer.commitJob(context)),
    abortJob: (state) => checked(committer.abortJob(context, state)),
    setupTask: () => checked(committer.setupTask(context)),
    needsTaskCommit: () => checked(committer.needsTaskCommit(context)),
    commitTask: () => checked(committer.commitTask(context)),
    abortTask: () => checked(committer.abortTask(context)),
    workPath,
  };
}

/** A committer that passes each call to a port. Each API's FileOutputCommitter is one. */
export abstract class PortCommitter<JobContext, AttemptContext> extends Committer<JobContext, AttemptContext> {
  /** @internal */
  protected abstract port(context: JobContext | AttemptContext): CommitterPort;

  setupJob(context: JobContext): void {
    this.port(context).setupJob();
  }

  override commitJob(context: JobContext): void {
    this.port(context).commitJob();
    this.cleanupJob(context);
  }

  override abortJob(context: JobContext, state: AbortState): void {
    this.port(context).abortJob(state);
    this.cleanupJob(context);
  }

  setupTask(context: AttemptContext): void {
    this.port(context).setupTask();
  }

  needsTaskCommit(context: AttemptContext): boolean {
    return this.port(context).needsTaskCommit();
  }

  commitTask(context: AttemptContext): void {
    this.port(context).commitTask();
  }

  abortTask(context: AttemptContext): void {
    this.port(context).abortTask();
  }
}
