import { SET_BY_COMMAND } from '../../conf/property-store.js';
import '../../entries/both-apis.js';
import * as shared from '../../index.js';
import * as java from '../../java/index.js';
import { ExitError } from '../../java/io/process.browser.js';
import * as mapred from '../../mapred/index.js';
import * as mapreduce from '../../mapreduce/index.js';
import { filesIn, recordJobs } from '../../runtime/driver/job-recorder.js';
import { submittedJobs } from '../../runtime/driver/job-run.js';
import { getOutputPath } from '../../runtime/formats/output/output-files.js';
import { type Failure, failureOf } from '../../runtime/model/failure.js';
import { TRACED_RECORDS } from '../../runtime/trace/trace.js';
import { forwardPrinting } from './printing.js';
import { ModuleSyntaxError, Program } from './program.js';
import type { Problem, RunRequest, RunResult, WorkerMessage } from './protocol.js';

const LIBRARIES = new Map<string, object>([
  ['dualmr', shared],
  ['dualmr/mapred', mapred],
  ['dualmr/mapreduce', mapreduce],
  ['dualmr/java', java],
]);
const [INPUT, OUTPUT] = ['input.txt', 'output'];
const OWN_SETTINGS = {
  'dualmr.quiet': 'true',
  'mapreduce.map.maxattempts': '1',
  'mapreduce.reduce.maxattempts': '1',
  [TRACED_RECORDS]: '-1',
};
const PROGRESS_INTERVAL_MS = 200;

// V8 keeps ten frames, and a record passes through more than that between the user's code and the check that it fails.
Error.stackTraceLimit = 200;

/** One run of a program's `main`. */
class Run {
  private readonly jobs = recordJobs(2 ** 31 - 1).items;
  private readonly program: Program;
  private readonly outputs = [new shared.Path(OUTPUT)];
  /** Where the latest job was submitted. */
  private submittedAt: number | undefined;

  constructor(
    private readonly request: RunRequest,
    private readonly send: (message: WorkerMessage) => void,
  ) {
    this.program = new Program(request.modules, {
      libraries: LIBRARIES,
      console: forwardPrinting(send),
      onLongLoop: (loopAt) => send({ loopAt }),
    });
    this.followJobs();
  }

  async main(): Promise<RunResult> {
    for (const [name, value] of Object.entries({ ...OWN_SETTINGS, ...this.request.settings })) {
      shared.Configuration.programSettings.push([name, { value, source: SET_BY_COMMAND }]);
    }
    const conf = new shared.Configuration();
    const file = shared.FileSystem.get(conf).create(new shared.Path(INPUT));
    file.write(new TextEncoder().encode(this.request.input));
    file.close();
    const { main } = this.program.load();
    if (typeof main !== 'function')
      throw new Error('The job exports no main. Add: export async function main(args) { … }');
    const status = await (async () => main([INPUT, OUTPUT]))().catch((error) => {
      if (error instanceof ExitError) return error.status;
      throw error;
    });
    if (this.jobs.some(({ state }) => state === 'RUNNING')) {
      const cure = this.request.modules[0].lines ? 'Wait for it to complete.' : 'Is an await missing?';
      return this.ended({ message: `main returned while its job was still running. ${cure}`, line: this.submittedAt });
    }
    if (typeof status === 'number' && status !== 0) return this.ended({ message: `main ended with status ${status}.` });
    return { ...this.ended(), files: this.writtenFiles(conf) };
  }

  threw(error: unknown): RunResult {
    if (error instanceof ModuleSyntaxError) return this.ended({ message: `${error}`, line: error.line });
    return this.ended(this.problemOf(failureOf(error)));
  }

  /** A failed job is the cause of whatever its driver did next. */
  private ended(problem?: Problem): RunResult {
    const failure = this.jobs.find((job) => job.failure)?.failure;
    return { jobs: this.jobs, problem: failure ? this.problemOf(failure) : problem };
  }

  private problemOf({ name, message, stack, location }: Failure): Problem {
    const line = this.program.lineIn(stack) ?? this.program.lineOfClassIn(message) ?? this.submittedAt;
    return { message: `${name}: ${message}${location ? ` (while ${location})` : ''}`, line };
  }

  private followJobs(): void {
    const progress = { finishedTasks: 0, tasks: 0 };
    let due = 0;
    this.send({ progress });
    submittedJobs.subscribe((job) => {
      this.submittedAt = this.program.lineIn(`${new Error().stack}`);
      this.outputs.push(getOutputPath(job.plan.conf) ?? this.outputs[0]);
      progress.tasks += job.plan.maps.length + job.plan.reduces;
      job.events().subscribe((event) => {
        if (event.type !== 'attempt' || event.state === 'running') return;
        progress.finishedTasks++;
        if (Date.now() < due) return;
        due = Date.now() + PROGRESS_INTERVAL_MS;
        this.send({ progress });
      });
    });
  }

  /** The files of every job's output folder. One that is not within `output` has a name such as `../other/part-00000`. */
  private writtenFiles(conf: shared.Configuration): Map<string, Uint8Array> {
    const files = new Map<string, Uint8Array>();
    const home = `${shared.FileSystem.get(conf).makeQualified(this.outputs[0])}/`;
    for (const folder of this.outputs) {
      const fileSystem = folder.getFileSystem(conf);
      for (const [name, status] of fileSystem.exists(folder) ? filesIn(fileSystem, folder, '') : []) {
        const path = `${fileSystem.makeQualified(status.getPath())}`;
        const key = path.startsWith(home) ? path.slice(home.length) : `../${folder.getName()}/${name}`;
        if (!/^[._]/.test(status.getPath().getName())) files.set(key, fileSystem.open(status.getPath()).readAllBytes());
      }
    }
    return files;
  }
}

addEventListener(
  'message',
  async ({ data, ports: [page] }: MessageEvent<RunRequest>) => {
    const send = (message: WorkerMessage): void => page.postMessage(message);
    const run = new Run(data, send);
    addEventListener('unhandledrejection', (event) => {
      event.preventDefault();
      send({ result: run.threw(event.reason) });
    });
    addEventListener('error', (event) => {
      event.preventDefault();
      send({ result: run.threw(event.error) });
    });
    send({ result: await run.main().catch((error) => run.threw(error)) });
  },
  { once: true },
);
