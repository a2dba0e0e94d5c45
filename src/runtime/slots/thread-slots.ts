import { Observable } from 'rxjs';
import { IllegalStateException } from '../../java-base/errors.js';
import { type AttemptSpec, runAttempt } from '../attempt/attempt.js';
import { REPORT_INTERVAL_MS } from '../model/report-interval.js';
import type { TaskHost } from '../model/task.js';
import type { AttemptMessage, Slots } from './slots.js';
import { watchedInThread } from './thread-watch.node.js';

/** The attempts of all jobs take turns, because a thread has one current task. */
let turn: Promise<void> = Promise.resolve();

/** The calling thread, as the one slot. An attempt can be killed only while it awaits something. */
export function threadSlots(): Slots {
  let last = turn;
  return {
    count: 1,
    isolated: false,
    run: (attempt: AttemptSpec, mayCommit: TaskHost['mayCommit']): Observable<AttemptMessage> =>
      new Observable((subscriber) => {
        const killed = new Promise<never>((_, reject) =>
          subscriber.add(() => reject(new IllegalStateException('The attempt was killed.'))),
        );
        killed.catch(() => {});
        const host: TaskHost = {
          reportDue: new Int32Array(1),
          report: (report) => subscriber.next({ type: 'report', report }),
          mayCommit: () => (subscriber.closed ? killed : mayCommit()),
          killed,
        };
        last = turn = turn.then(async () => {
          subscriber.next({ type: 'started' });
          if (subscriber.closed) return;
          const clock = setInterval(() => host.reportDue.fill(1), REPORT_INTERVAL_MS);
          try {
            subscriber.next({
              type: 'ended',
              result: await watchedInThread(host, (watched) => runAttempt(attempt, watched)),
            });
            subscriber.complete();
          } catch (error) {
            subscriber.error(error);
          } finally {
            clearInterval(clock);
          }
        });
      }),
    drain: (): Promise<void> => last,
  };
}
