import { TaskAttemptID, type TaskID } from '../../model/ids.js';

/** Spark kills a twin soon after the winner has finished. Until then it must not deliver its output as well. */
const TWIN_GRACE_MS = 1000;

/**
 * The attempts at one task. Spark may run several at once, and runs a finished map again if its output is lost, so
 * this decides whose files and counters count: those of the first to commit.
 */
export class TaskLedger {
  succeeded = false;
  failures = 0;
  private launched = 0;
  /** The attempt that may commit, until it has gone. */
  private holder: TaskAttemptID | undefined;
  private readonly waiting = new Map<TaskAttemptID, (keep: boolean) => void>();

  constructor(private readonly task: TaskID) {}

  nextAttempt(): TaskAttemptID {
    return new TaskAttemptID(this.task, this.launched++);
  }

  /** Calls `answer` once it is known whether the attempt is to commit its files or discard them. */
  request(attempt: TaskAttemptID, answer: (keep: boolean) => void): void {
    this.waiting.set(attempt, answer);
    this.dispatch();
  }

  /** Notes that an attempt has succeeded, and returns whether it is the one that counts. */
  succeed(attempt: TaskAttemptID): boolean {
    if (this.holder !== attempt) return false;
    this.succeeded = true;
    return true;
  }

  /** Notes that an attempt's process has stopped. */
  leave(attempt: TaskAttemptID): void {
    this.waiting.delete(attempt);
    if (this.holder !== attempt) return;
    const handOver = (): void => {
      this.holder = undefined;
      this.dispatch();
    };
    setTimeout(handOver, this.succeeded ? TWIN_GRACE_MS : 0).unref();
  }

  private dispatch(): void {
    for (const [attempt, answer] of this.waiting) {
      if (this.holder) return;
      this.waiting.delete(attempt);
      if (!this.succeeded) this.holder = attempt;
      answer(!this.succeeded);
    }
  }
}
