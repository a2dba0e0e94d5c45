import type { Observable } from 'rxjs';
import type { AttemptResult, AttemptSpec } from '../attempt/attempt.js';
import type { Helpers } from '../attempt/map/hand-over.js';
import type { TaskHost, TaskReport } from '../model/task.js';

/** From this much input on, an attempt is worth optimizing for, and worth a process of its own. */
export const LARGE_INPUT = 1 << 20;

/** What an attempt has to say, in this order. */
export type AttemptMessage =
  | { type: 'started' }
  | { type: 'report'; report: TaskReport }
  /** `lost` says that its process ended before it could clean up. */
  | { type: 'ended'; result: AttemptResult; lost?: boolean }
  | { type: 'killed' };

/** Places on this machine where attempts run. */
export interface Slots {
  /** How many attempts can run at once. */
  readonly count: number;
  /** Whether attempts run in other processes, so that even an endless loop can be killed. */
  readonly isolated: boolean;
  /** Runs an attempt once a slot is free. Unsubscribing kills it. It may commit only if `mayCommit` says so. */
  run(attempt: AttemptSpec, mayCommit: TaskHost['mayCommit'], helpers?: Helpers): Observable<AttemptMessage>;
  /** Says that so many attempts will come at once, so that slots which idle now can get ready. */
  expect?(attempts: number): void;
  /** Resolves once the attempts that were killed have stopped. */
  drain(): Promise<void>;
}
