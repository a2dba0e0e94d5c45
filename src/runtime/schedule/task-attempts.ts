import {
  concat,
  defer,
  EMPTY,
  filter,
  identity,
  map,
  mergeMap,
  type Observable,
  of,
  Subject,
  startWith,
  takeUntil,
  takeWhile,
  tap,
  throwError,
} from 'rxjs';
import type { AttemptSpec } from '../attempt/attempt.js';
import type { Failure } from '../model/failure.js';
import { TaskAttemptID, type TaskID } from '../model/ids.js';
import type { JobConf } from '../model/job-conf.js';
import type { AttemptMessage, Slots } from '../slots/slots.js';
import { failWhenSilent } from '../slots/task-timeout.js';

/** A task has used up its attempts. */
export class TaskFailed extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

/** What a task needs of its job's schedule. */
export interface AttemptRunner {
  readonly slots: Slots;
  specOf(id: string, input: AttemptSpec['input']): AttemptSpec;
  /** Notes an attempt whose process was lost or killed. */
  orphaned(id: string): void;
  /** Whether tasks have written straight into the output folder, where two attempts would use one file. */
  outputExists(): boolean;
  /** Waits for killed attempts to stop, and aborts those that were orphaned. */
  settle(): Promise<void>;
}

/** The attempts at one task: retries one after another, and twins side by side. The first to succeed wins. */
export class TaskAttempts {
  /** How many attempts are running, or waiting for a slot. */
  live = 0;
  private launched = 0;
  private failures = 0;
  private readonly launches = new Subject<void>();
  /** The attempt that has won, or has been allowed to commit. */
  private readonly chosen = new Subject<TaskAttemptID>();
  private committing = false;
  /** Whether two attempts have run side by side, since the last that ran alone. */
  private contested = false;
  private opensSharedFiles = false;
  private readonly maxAttempts: number;

  constructor(
    private readonly runner: AttemptRunner,
    private readonly conf: JobConf,
    private readonly task: TaskID,
    private readonly input: AttemptSpec['input'],
  ) {
    this.maxAttempts = task.isMap() ? conf.getMaxMapAttempts() : conf.getMaxReduceAttempts();
  }

  events(): Observable<TaskEvent> {
    return this.launches.pipe(
      startWith(undefined),
      mergeMap(() => this.attempt()),
      takeWhile(({ message }) => !(message.type === 'ended' && message.result.succeeded), true),
    );
  }

  /** Starts a second attempt beside the running one, unless that is committing already or they would share files. */
  launchTwin(): void {
    if (this.live !== 1 || this.committing || this.sharesFiles()) return;
    this.contested = true;
    this.launches.next();
  }

  private sharesFiles(): boolean {
    return this.opensSharedFiles || this.runner.outputExists();
  }

  private attempt(): Observable<TaskEvent> {
    const id = new TaskAttemptID(this.task, this.launched++);
    const { runner } = this;
    let state: 'waiting' | 'running' | 'ended' = 'waiting';
    const mayCommit = async (): Promise<boolean> => {
      this.committing = true;
      this.chosen.next(id);
      return true;
    };
    this.live++;
    const messages = runner.slots.run(runner.specOf(`${id}`, this.input), mayCommit).pipe(
      runner.slots.isolated ? failWhenSilent(this.conf) : identity,
      takeUntil(this.chosen.pipe(filter((winner) => winner !== id))),
      tap({
        next: (message) => {
          state = message.type === 'ended' ? 'ended' : 'running';
          if (message.type === 'ended' && message.result.succeeded) this.chosen.next(id);
          if (message.type === 'report') this.opensSharedFiles ||= message.report.sharesFiles;
          if (message.type === 'ended' && message.lost) runner.orphaned(`${id}`);
        },
        finalize: () => {
          if (state === 'running' && runner.slots.isolated) runner.orphaned(`${id}`);
        },
      }),
    );
    const lostToTwin = defer(() => {
      if (state === 'ended') return EMPTY;
      this.live--;
      return of<AttemptMessage>({ type: 'killed' });
    });
    return concat(messages, lostToTwin).pipe(
      mergeMap((message) => {
        if (message.type !== 'ended') return of(message);
        if (!message.result.succeeded) return concat(of(message), this.retry(message.result.failure));
        return this.contested && this.sharesFiles() ? this.repeatAlone() : of(message);
      }),
      map((message) => ({ id, message })),
    );
  }

  /** Goes on after a failure. The task fails only when no twin is left either. */
  private retry(failure: Failure): Observable<never> {
    this.failures++;
    this.committing = false;
    if (--this.live > 0) return EMPTY;
    if (this.failures >= this.maxAttempts) return throwError(() => new TaskFailed(failure));
    this.contested = false;
    return this.relaunch();
  }

  /** The loser may have cut short a file that the winner had written, so the winner's success does not count. */
  private repeatAlone(): Observable<AttemptMessage> {
    this.live--;
    this.committing = this.contested = false;
    return concat(of<AttemptMessage>({ type: 'killed' }), this.relaunch());
  }

  private relaunch(): Observable<never> {
    // The last attempt is stopped as its messages complete, a moment from now.
    return defer(() => Promise.resolve().then(() => this.runner.settle())).pipe(
      tap(() => this.launches.next()),
      mergeMap(() => EMPTY),
    );
  }
}

export interface TaskEvent {
  id: TaskAttemptID;
  message: AttemptMessage;
}
