import { resetRetention } from '../../io/bytes/retention.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import { isPromise, type MaybePromise } from '../../util/maybe-async.js';
import { setTaskScope } from '../../util/task-scope.js';
import { attachCache } from '../cache/attach.js';
import { getOutputPath, WORK_FOLDER } from '../formats/output/output-files.js';
import { unclosedFileWatch } from '../formats/output/unclosed-files.js';
import { portOf } from '../model/components.js';
import { DroppedCounter } from '../model/counters/built-in.js';
import type { CounterValues } from '../model/counters/counters.js';
import { type Failure, failureOf } from '../model/failure.js';
import { TaskAttemptID } from '../model/ids.js';
import { JobConf } from '../model/job-conf.js';
import type { CommitterPort } from '../model/ports.js';
import { deserializeSplit, type SerializedSplit } from '../model/split.js';
import { Task, type TaskHost } from '../model/task.js';
import type { Segment, Spill } from '../shuffle/spill/spill-file.js';
import { observerFor } from '../trace/task-recorder.js';
import { type Chore, doChore } from './map/chore.js';
import type { Helpers } from './map/hand-over.js';
import { MapOutput } from './map/map-output.js';
import { runMapTask } from './map/map-task.js';
import { runReduceTask } from './reduce-task.js';

/** One attempt at one task, as plain data that any engine can carry. */
export interface AttemptSpec {
  /** The job's Configuration. */
  settings: [name: string, value: string][];
  /** The job's scratch folder, which exists. */
  scratch: string;
  /** Such as `attempt_local17_0001_m_000000_0`. */
  id: string;
  /** What the attempt reads, and how many bytes that is. */
  input: { size: number } & (
    | { kind: 'map'; split: SerializedSplit }
    | { kind: 'reduce'; segments: Segment[] }
    | ({ kind: 'chore' } & Chore)
  );
}

export interface AttemptHost extends TaskHost {
  readonly helpers?: Helpers;
}

/** How an attempt ended. */
export type AttemptResult = { trace?: unknown } & (
  | { succeeded: true; counters: CounterValues; spills: Spill[] }
  | { succeeded: false; failure: Failure }
);

/** The Configuration that an attempt's components see. */
function attemptConf(settings: AttemptSpec['settings'], id: string): JobConf {
  const conf = new JobConf(false);
  conf.clear();
  for (const [name, value] of settings) conf.store.set(name, value, 'job.xml');
  const taskId = TaskAttemptID.forName(id).getTaskID();
  conf.set('mapreduce.task.attempt.id', id);
  conf.set('mapreduce.task.id', taskId.toString());
  conf.setInt('mapreduce.task.partition', taskId.getId());
  conf.setBoolean('mapreduce.task.ismap', taskId.kind === 'map');
  return conf;
}

/** Runs an attempt from set-up to commit. Every engine calls this, one attempt at a time in a thread. */
export async function runAttempt(spec: AttemptSpec, host: AttemptHost): Promise<AttemptResult> {
  const { input } = spec;
  const scratchPrefix = input.kind === 'chore' ? input.parked.arrays.file : `${spec.scratch}/${spec.id}`;
  const task = new Task(attemptConf(spec.settings, spec.id), host, scratchPrefix);
  let committer: CommitterPort | undefined;
  let spills: Spill[] = [];
  const unlessKilled = (work: MaybePromise): Promise<void> | undefined =>
    isPromise(work) ? Promise.race([work, host.killed ?? work]) : undefined;
  setTaskScope(task);
  resetRetention();
  try {
    task.observer = observerFor(task);
    task.replaced = replacementCounter(task);
    task.opened = unclosedFileWatch(task);
    if (input.kind === 'chore') spills = [doChore(task, input)];
    else {
      attachCache(task, spec.scratch);
      const output = portOf('outputFormat', task.conf);
      committer = output.committer();
      committer.setupTask();
      nameFolders(task.conf, committer);

      const shuffle =
        input.kind === 'map' && task.conf.getNumReduceTasks() > 0
          ? new MapOutput(task, spec.scratch, host.helpers)
          : undefined;
      const sink = shuffle ?? task.closeAtEnd(output.open());
      const work =
        input.kind === 'map'
          ? runMapTask(task, deserializeSplit(input.split, task.conf), sink)
          : runReduceTask(task, input.segments, sink);
      await Promise.race([work, host.killed ?? work]);
      if (shuffle) spills = await shuffle.allSpills();
    }
    task.place = () => ({});
    await unlessKilled(task.closeAll());
    await host.settle?.();
    // A last flush may have opened more.
    await unlessKilled(task.closeAll());
    task.throwIfFailed();

    if (committer?.needsTaskCommit()) {
      const keep = await host.mayCommit();
      task.throwIfFailed();
      if (keep) committer.commitTask();
      else committer.abortTask();
    }
  } catch (error) {
    task.fail(error);
    await unlessKilled(task.closeAll())?.catch(() => {});
    abortQuietly(() => committer);
  } finally {
    setTaskScope(undefined);
  }
  const trace = task.observer?.result();
  if (task.failure) return { succeeded: false, failure: failureOf(task.failure.error, task.failure.place), trace };
  return { succeeded: true, counters: task.counters.values(), spills, trace };
}

function replacementCounter(task: Task): Task['replaced'] {
  const policy = task.conf.getTrimmed('dualmr.text.malformed', 'fail');
  if (policy === 'fail') return undefined;
  if (policy === 'replace')
    return (count) => task.counters.findCounter(DroppedCounter.MALFORMED_BYTES_REPLACED).increment(count);
  throw new IllegalArgumentException(`dualmr.text.malformed must be fail or replace, not ${JSON.stringify(policy)}.`);
}

function nameFolders(conf: JobConf, committer: CommitterPort): void {
  const output = getOutputPath(conf);
  const work = committer.workPath() ?? output;
  if (output) conf.set('mapreduce.task.output.dir', output.toString());
  if (work) conf.set(WORK_FOLDER, work.toString());
}

/** Discards the output of an attempt that could not do so itself. */
export function abortAttempt(settings: AttemptSpec['settings'], id: string): void {
  abortQuietly(() => portOf('outputFormat', attemptConf(settings, id)).committer());
}

function abortQuietly(committer: () => CommitterPort | undefined): void {
  try {
    committer()?.abortTask();
  } catch (error) {
    console.warn(`abortTask failed too: ${failureOf(error).stack}`);
  }
}
