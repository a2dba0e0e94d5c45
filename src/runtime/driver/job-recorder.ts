import { Configuration } from '../../conf/index.js';
import { SET_BY_COMMAND } from '../../conf/property-store.js';
import type { FileStatus, FileSystem, Path } from '../../fs/index.js';
import { previewUtf8 } from '../../io/bytes/utf8.js';
import { fillFrom } from '../../io/streams/streams.js';
import { getOutputPath } from '../formats/output/output-files.js';
import type { JobPlan } from '../model/job-plan.js';
import { deserializeSplit, FileSplit } from '../model/split.js';
import { traceLimits } from '../trace/limits.js';
import {
  emptySample,
  emptySummary,
  type JobTrace,
  type Sample,
  TRACED_TASKS,
  type TracedFile,
  type TracedSplit,
} from '../trace/trace.js';
import { AttemptRecorder } from './attempt-recorder.js';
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
    summary: emptySummary(),
    splits: splitsOf(plan, () => false),
    reduces: plan.reduces,
    tasks: { map: {}, reduce: {} },
    attempts: emptySample(),
    output: emptySample(),
    counters: [],
  };
  const attempts = new AttemptRecorder(trace, traceLimits(plan.conf).attempts);
  job.events().subscribe((event) => {
    if (event.type === 'attempt') attempts.record(event, event.time - submitted);
    if (event.type !== 'state' || event.state === 'RUNNING') return;
    trace.state = event.state;
    trace.failure = event.failure;
    trace.counters = job.counters.values().map(([group, name, value]) => [group, name, `${value}`]);
    trace.summary.duration = Date.now() - submitted;
    attempts.finish();
    const slowest = trace.summary.slowest.filter(({ kind }) => kind === 'map').map(({ task }) => task);
    trace.splits = splitsOf(plan, (task) => task in trace.tasks.map || slowest.includes(task));
    // Now, because the driver may go on to delete it.
    if (event.state === 'SUCCEEDED') trace.output = outputOf(plan);
  });
  return trace;
}

/** The first splits, and those of the tasks that the trace tells of. */
function splitsOf({ maps, conf }: JobPlan, isNamed: (task: number) => boolean): Sample<TracedSplit> {
  const limit = traceLimits(conf).splits;
  const kept = maps.flatMap((map, task) => (task < limit || isNamed(task) ? { ...map, task } : []));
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

export function filesIn(fileSystem: FileSystem, folder: Path, prefix: string): [name: string, status: FileStatus][] {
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
