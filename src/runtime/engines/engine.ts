import type { Observable } from 'rxjs';
import type { TaskEvent } from '../schedule/task-attempts.js';

/** Runs all the tasks of one job. */
export interface Engine {
  /** Whether tasks keep the driver's thread busy. It is known once `prepare` has resolved. */
  readonly blocksDriver?: boolean;
  /**
   * Gets ready, and gives the tasks as an Observable: subscribing runs them and unsubscribing kills them. Exactly one
   * attempt at each task ends in success, or else the Observable fails. It rejects if the job cannot run here.
   */
  prepare(): Promise<Observable<TaskEvent>>;
  /** Resolves once no attempt is running and the scratch files are gone. */
  stop(): Promise<void>;
}
