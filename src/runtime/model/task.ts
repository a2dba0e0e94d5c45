import { type FileSystem, Path } from '../../fs/index.js';
import { IllegalStateException } from '../../java-base/errors.js';
import { andThen, isPromise, loop, type MaybePromise, type Pace } from '../../util/maybe-async.js';
import { type TaskScope, taskScope } from '../../util/task-scope.js';
import { Counters } from './counters/counters.js';
import type { Place } from './failure.js';
import type { JobConf } from './job-conf.js';
import type { TaskObserver } from './observer.js';
import type { InputSplit } from './split.js';

/** What a running attempt says about itself. */
export interface TaskReport {
  fraction: number;
  status: string;
  /** Whether it writes a file that another attempt at its task would write too. */
  sharesFiles: boolean;
}

/** What an engine gives the attempts that it runs. */
export interface TaskHost {
  /** A clock outside the task sets element 0 when a report is due, so that records need not read the time. */
  readonly reportDue: Int32Array;
  report(report: TaskReport): void;
  /** Resolves with true once this attempt alone may commit, or with false if its task has committed before. */
  mayCommit(): Promise<boolean>;
  /** Rejects when the attempt is to stop, where its process cannot simply be ended. */
  readonly killed?: Promise<never>;
  /** Resolves once whatever the task's code left running has had its chance to fail. */
  settle?(): Promise<void>;
}

interface Resource {
  close(): unknown;
}

/** The state of one attempt that its components share. */
export class Task implements TaskScope, Pace {
  readonly counters: Counters;
  split: InputSplit | undefined;
  observer: TaskObserver | undefined;
  replaced: TaskScope['replaced'];
  opened: TaskScope['opened'];
  cache: TaskScope['cache'];
  status = '';
  /** How far the attempt is, from 0 to 1. */
  fraction: () => number = () => 0;
  /** Tells where the task is, for an error message. */
  place: () => Place = () => ({});
  /** The same as a map task's reader knows it. */
  reading: () => Place = () => ({});
  /** The first error. It fails the attempt even if user code catches it. */
  failure: { error: unknown; place: Place } | undefined;
  /** Is set while an async writer is at work. It never rejects. */
  writing: Promise<void> | undefined;
  private readonly reportDue: Int32Array;
  private readonly resources = new Set<Resource>();
  private scratchFiles = 0;
  private sharesFiles = false;

  /** @param scratchPrefix What the names of this attempt's scratch files start with. */
  constructor(
    readonly conf: JobConf,
    private readonly host?: TaskHost,
    private readonly scratchPrefix: string = '',
  ) {
    this.counters = new Counters(conf.getInt('mapreduce.job.counters.max', 10_000));
    this.reportDue = host?.reportDue ?? new Int32Array(1);
  }

  /** Shows that the attempt is alive. It is cheap enough for every record. */
  progress(): void {
    if (this.reportDue[0] !== 0) this.report();
  }

  private report(): void {
    this.reportDue[0] = 0;
    this.host?.report({ fraction: this.fraction() || 0, status: this.status, sharesFiles: this.sharesFiles });
  }

  setStatus(status: string): void {
    this.status = status;
    this.progress();
  }

  /** Says at once that no twin may run beside this attempt. */
  shareFiles(): void {
    if (this.sharesFiles) return;
    this.sharesFiles = true;
    this.report();
  }

  fail(error: unknown): void {
    if (this.failure) return;
    this.failure = { error, place: this.place() };
    this.observer?.failed(this.failure.place.record !== undefined);
  }

  throwIfFailed(): void {
    if (this.failure) throw this.failure.error;
  }

  get scratchFileSystem(): FileSystem {
    return new Path(this.scratchPrefix).getFileSystem(this.conf);
  }

  /** A free name in the job's scratch folder. */
  newScratchFile(): Path {
    return new Path(`${this.scratchPrefix}-${this.scratchFiles++}`);
  }

  /** Has a resource closed before the attempt commits or fails, unless {@link close} comes first. */
  closeAtEnd<T extends Resource>(resource: T): T {
    if (this.host) this.resources.add(resource);
    return resource;
  }

  close(resource: Resource): void {
    this.resources.delete(resource);
    resource.close();
  }

  /** Keeps the attempt from going on to its next record, or its end, before a writer has done `work`. */
  waitFor(work: Promise<unknown>): void {
    const all = Promise.all([this.writing, Promise.resolve(work).catch((error) => this.fail(error))]).then(() => {
      if (this.writing === all) this.writing = undefined;
    });
    this.writing = all;
  }

  /** Closes what is open, newest first, each once the one before has finished. An error fails the attempt. */
  closeAll(): MaybePromise {
    const open = [...this.resources];
    const written = (): MaybePromise => this.writing?.then(written);
    const closeNewest = (): MaybePromise => {
      const resource = open.pop() as Resource;
      try {
        const closing = this.resources.delete(resource) && resource.close();
        if (isPromise(closing))
          return Promise.resolve(closing).then(
            () => {},
            (error) => this.fail(error),
          );
      } catch (error) {
        this.fail(error);
      }
    };
    return loop(() => andThen(written(), () => open.length > 0), closeNewest);
  }
}

/** The attempt that this thread is running. There is none when a driver or a unit test calls a format itself. */
export function currentTask(): Task | undefined {
  return taskScope() as Task | undefined;
}

/** The same, for code that only an attempt runs. */
export function requireTask(): Task {
  const task = currentTask();
  if (task) return task;
  throw new IllegalStateException('This runs only inside a task.');
}

/** The split of the running map task. */
export function splitOf(task: Task): InputSplit {
  if (task.split) return task.split;
  throw new IllegalStateException('Only a map task has an input split.');
}
