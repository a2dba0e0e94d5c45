import { plural } from '../../util/plural.js';
import { DroppedCounter } from '../model/counters/built-in.js';
import type { Failure } from '../model/failure.js';
import type { JobConf } from '../model/job-conf.js';
import { newlyIgnored } from './ignored-properties.js';
import type { JobRun } from './job-run.js';
import { showProgress } from './progress-line.node.js';

const LOSSES: Record<string, string> = {
  LINES_OVER_MAXLENGTH: 'Lines dropped because of mapreduce.input.linerecordreader.line.maxlength',
  MALFORMED_BYTES_REPLACED: 'Malformed bytes replaced by U+FFFD because of dualmr.text.malformed',
  UNFINISHED_LINES: 'Last lines left out because they were still being written',
  CSV_TITLE_ROWS: 'Rows above a CSV header that were left out as a title',
} satisfies Record<keyof typeof DroppedCounter, string>;

function titleOf({ plan }: JobRun): string {
  return plan.conf.getJobName() ? `${plan.id} (${plan.conf.getJobName()})` : `${plan.id}`;
}

/** Tells on stderr what the user must hear even from a quiet job. */
export function reportProblems(job: JobRun, given: JobConf): void {
  for (const name of given.missedChanges ?? []) {
    console.warn(
      `${name} was set after the job had copied its Configuration, so the job does not see it. Set it on the job's own.`,
    );
  }
  for (const name of newlyIgnored(given)) console.warn(`${name} has no effect in dualmr.`);
  job.events().subscribe((event) => {
    if (event.type !== 'state' || event.state === 'RUNNING') return;
    showProgress(undefined);
    if (event.failure) console.error(describeFailure(titleOf(job), event.failure));
    if (event.state !== 'SUCCEEDED') return;
    for (const [group, name, count] of job.counters.values())
      if (group === DroppedCounter.LINES_OVER_MAXLENGTH.group) console.warn(`${LOSSES[name]}: ${count}`);
  });
}

/** Shows progress on stderr, and the counters at the end. */
export function reportProgress(job: JobRun): void {
  const { maps, reduces } = job.plan;
  const started = Date.now();
  console.error(`Running ${titleOf(job)}: ${plural(maps.length, 'map task')}, ${plural(reduces, 'reduce task')}`);
  const setbacks: Failure[] = [];
  job.events().subscribe((event) => {
    if (event.type === 'attempt' && event.failure) setbacks.push(event.failure);
    if (event.type === 'progress') showProgress({ map: event.map, reduce: reduces > 0 ? event.reduce : undefined });
    if (event.type === 'state' && event.state === 'KILLED') console.error(`${titleOf(job)} was killed`);
    if (event.type === 'state' && event.state === 'SUCCEEDED') {
      if (setbacks[0])
        console.error(
          `${plural(setbacks.length, 'attempt')} failed on the way, the first with: ${setbacks[0].message}`,
        );
      console.error(`${titleOf(job)} succeeded in ${((Date.now() - started) / 1000).toFixed(1)} s\n${job.counters}`);
    }
  });
}

function describeFailure(title: string, { stack, location, record }: Failure): string {
  return `${title} failed${location ? ` while ${location}` : ''}:\n${stack}${record ? `\n${record}` : ''}`;
}
