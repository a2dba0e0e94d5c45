import { identity, type MonoTypeOperatorFunction, of, timeout } from 'rxjs';
import type { Configuration } from '../../conf/index.js';
import { failureOf } from '../model/failure.js';
import { REPORT_INTERVAL_MS } from '../model/report-interval.js';
import type { AttemptMessage } from './slots.js';

const MAX_TIMER_MS = 2 ** 31 - 1;

/** Kills and fails an attempt that stays silent for `mapreduce.task.timeout`. */
export function failWhenSilent(conf: Configuration): MonoTypeOperatorFunction<AttemptMessage> {
  const limit = conf.getLong('mapreduce.task.timeout', 600_000);
  if (limit <= 0) return identity;
  const failure = failureOf(
    new Error(
      `The task was silent for ${limit / 1000} s, and was killed. Call progress() during long work, or raise mapreduce.task.timeout.`,
    ),
  );
  return timeout({
    // Waiting for a slot is no silence.
    first: MAX_TIMER_MS,
    // A report can lag behind its cause.
    each: Math.min(limit + 2 * REPORT_INTERVAL_MS, MAX_TIMER_MS),
    with: () => of<AttemptMessage>({ type: 'ended', lost: true, result: { succeeded: false, failure } }),
  });
}
