import { Configuration } from '../../conf/index.js';
import { SET_BY_COMMAND } from '../../conf/property-store.js';
import type { FileStatus, FileSystem, Path } from '../../fs/index.js';
import { previewUtf8 } from '../../io/bytes/utf8.js';
import { fillFrom } from '../../io/streams/streams.js';
import { getOutputPath } from '../formats/output/output-files.js';
import type { AttemptEvent } from '../model/events.js';
import type { JobPlan } from '../model/job-plan.js';
import { deserializeSplit, FileSplit } from '../model/split.js';
import { traceLimits } from '../trace/limits.js';
import {
  emptySample,
  type JobTrace,
  type Sample,
  type TaskTrace,
  TRACED_TASKS,
  type TracedAttempt,
  type TracedFile,
  type TracedSplit,
} from '../trace/trace.js';
import { type JobRun, submittedJobs } from './job-run.js';

const MAX_JOBS = 12;

/**
 * Traces the first jobs that this program submits from now on, and the latest. The result grows as they run.
 *
 * @param tasks How many tasks of each kind keep a sample, unless the program's settings say otherwise.
 */
export function recordJobs(tasks: number): Sample<JobTrace> {
  Configuration.programSettings.unshift([TRACED_TASKS, { value: `${tasks}`, source: SET_BY_COMMAND }]);
  const jobs = emptySample<JobTrace>();
  submittedJobs.subscribe((job) => {
    // The last job is the one that wrote the result, or failed.
    jobs.items[Math.min(jobs.total++, MAX_JOBS - 1)] = recordJob(job, jobs.total);
  });
  return jobs;
}

function recordJob(job: JobRun, number: number): JobTrace {
  const { plan } = job;
  const submitted = Date.now();
  const trace: JobTrace = {
    name: plan.conf.getJobName() || `job ${number}`,
    state: job.state,
    splits: splitsOf(plan),
    reduces: plan.reduces,
    tasks: { map: {}, reduce: {} },
    attempts: emptySample(),
    output: emptySample(),
    counters: [],
  };
  const recordAttempt = attemptRecorder(trace, traceLimits(plan.conf).attempts);
  job.events().subscribe((event) => {
    if (event.type === 'attempt') recordAttempt(event, event.time - submitted);
    if (event.type !== 'state' || event.state === 'RUNNING') return;
    trace.state = event.state;
    trace.failure = event.failure;
    trace.counters = job.counters.values().map(([group, name, value]) => [group, name, `${value}`]);
    for (const attempt of trace.attempts.items.filter(({ state }) => state === 'running')) {
      Object.assign(attempt, { state: 'killed', end: Date.now() - submitted });
    }
    // Now, because the driver may go on to delete it.
    if (event.state === 'SUCCEEDED') trace.output = outputOf(plan);
  });
  return trace;
}

function attemptRecorder({ attempts, tasks }: JobTrace, limit: number): (event: AttemptEvent, time: number) => void {
  const byId = new Map<string, TracedAttempt>();
  return (event, time) => {
    const { id, kind, task, state } = event;
    const known = byId.get(id);
    if (known) Object.assign(known, { end: time, state });
    else if (state === 'running' && event.status === undefined && attempts.total++ < limit) {
      const attempt = { id, kind, task, start: time, end: time, state };
      byId.set(id, attempt);
      attempts.items.push(attempt);
    }
    if (event.trace && (state === 'succeeded' || !tasks[kind][task])) tasks[kind][task] = event.trace as TaskTrace;
  };
}

function splitsOf({ maps, conf }: JobPlan): Sample<TracedSplit> {
  const kept = maps.slice(0, traceLimits(conf).splits).map((map, task) => ({ ...map, task }));
  const items = kept
    .sort((a, b) => a.place - b.place)
    .map(({ split: serialized, task }): TracedSplit => {
      const split = deserializeSplit(serialized, conf);
      const { hosts } = serialized;
      if (!(split instanceof FileSplit)) {
        return { task, hosts, label: `${split.constructor.name} of ${split.getLength()} bytes` };
      }
      const range = { file: `${split.getPath()}`, start: split.getStart(), length: split.getLength() };
      return { task, hosts, range, label: `${split.getPath().getName()}:${range.start}+${range.length}` };
    });
  return { items, total: maps.length };
}

function outputOf({ conf }: JobPlan): Sample<TracedFile> {
  const folder = getOutputPath(conf);
  const fileSystem = folder?.getFileSystem(conf);
  if (!folder || !fileSystem?.exists(folder)) return emptySample();
  const files = filesIn(fileSystem, folder, '');
  const limits = traceLimits(conf);
  const items = files
    .slice(0, limits.files)
    .map(([name, status]) => previewOf(fileSystem, name, status, limits.fileBytes));
  return { items, total: files.length };
}

function filesIn(fileSystem: FileSystem, folder: Path, prefix: string): [name: string, status: FileStatus][] {
  return fileSystem.listStatus(folder).flatMap((status) => {
    const name = prefix + status.getPath().getName();
    return status.isDirectory() ? filesIn(fileSystem, status.getPath(), `${name}/`) : [[name, status]];
  });
}

function previewOf(fileSystem: FileSystem, name: string, status: FileStatus, limit: number): TracedFile {
  const length = status.getLen();
  const bytes = new Uint8Array(Math.min(length, limit));
  const stream = fileSystem.openUnbuffered(status.getPath());
  fillFrom(stream, bytes, 0);
  stream.close();
  const isCut = length > bytes.length;
  if (bytes.some((byte) => byte < 7)) return { name, length, isCut };
  const lines = previewUtf8(bytes).split('\n');
  if (lines.at(-1) === '' || (isCut && lines.length > 1)) lines.pop();
  return { name, length, lines, isCut };
}
