import { Configuration } from '../../../conf/index.js';
import type { AttemptSpec } from '../../attempt/attempt.js';
import type { DoneChore } from '../../attempt/map/chore.js';
import type { Helpers } from '../../attempt/map/hand-over.js';
import { failureOf } from '../../model/failure.js';
import { REPORT_INTERVAL_MS } from '../../model/report-interval.js';
import { forbidSubmission } from '../../model/submission-guard.js';
import { currentTask } from '../../model/task.js';
import type { ParkedBuffer } from '../../shuffle/spill/parked-buffer.js';
import { PendingWork } from '../pending-work.node.js';
import { LARGE_INPUT } from '../slots.js';
import { loadAddons } from './evaluate.js';
import { Globals, replaceEnvironment } from './fresh-globals.js';
import { runIsolatedAttempt } from './isolated-attempt.js';
import { settleLooseEnds } from './loose-ends.js';
import type { FromTask, JobSurroundings, ToTask } from './protocol.js';
import { watchSharedFiles } from './shared-files.js';
import type { TaskLog } from './task-log.js';
import { optimizeEarly, tuneForTasks } from './v8-tuning.js';

/** Ends this process and the programs that it started. */
function die(): void {
  process.kill(-process.pid, 'SIGKILL');
}

/** The life of a task process: it runs the attempts that its parent sends, one at a time. */
export function serveAttempts(log: TaskLog, reportDue: Int32Array): void {
  const send = (message: FromTask | 'ready'): void => {
    // The parent may answer with a kill.
    log.flush();
    // Without a callback, a failure to send would be reported by sending again, for ever.
    process.send?.(message, (error: Error | null) => error && die());
  };
  let job: JobSurroundings;
  let allowCommit = (_keep: boolean): void => {};
  let takeChore = (_done: DoneChore | undefined): void => {};

  const helpers: Helpers = {
    start: (chore) => send({ type: 'chore', chore }),
    collect(parked: ParkedBuffer): Promise<DoneChore | undefined> {
      // The wait is no silence. The helper has a timeout of its own.
      const alive = setInterval(() => currentTask()?.progress(), REPORT_INTERVAL_MS);
      return new Promise<DoneChore | undefined>((resolve) => {
        takeChore = resolve;
        send({ type: 'collect', parked });
      }).finally(() => clearInterval(alive));
    },
  };

  async function run(attempt: AttemptSpec): Promise<void> {
    let clean = true;
    const isLarge = attempt.input.size >= LARGE_INPUT;
    // Its first report lets idle slots get ready to help.
    reportDue[0] = Number(isLarge);
    if (isLarge) optimizeEarly();
    process.chdir(job.workingDirectory);
    loadAddons(job.program.bundle);
    const [globals, pending] = [new Globals(), new PendingWork(() => true)];
    const result = await runIsolatedAttempt(job.program, attempt, {
      reportDue,
      report: (report) => send({ type: 'report', report }),
      helpers,
      async settle(): Promise<void> {
        clean = await settleLooseEnds(pending);
        globals.runExitListeners();
        if (!clean)
          console.warn(
            `${attempt.id} ended with a connection or a program still open, which is dropped. Is an await missing?`,
          );
      },
      mayCommit: () =>
        new Promise((resolve) => {
          allowCommit = resolve;
          send({ type: 'may-commit' });
        }),
    });
    pending.stop();
    globals.restore();
    send({ type: 'ended', result, clean: clean && result.succeeded });
  }

  function crash(error: unknown): void {
    const task = currentTask();
    task?.fail(error);
    const failure = task?.failure ? failureOf(task.failure.error, task.failure.place) : failureOf(error);
    send({ type: 'ended', result: { succeeded: false, failure }, clean: false, lost: true });
  }

  tuneForTasks();
  log.carry(process.stdout);
  log.carry(process.stderr);
  watchSharedFiles();
  forbidSubmission(true);
  process.on('uncaughtException', crash);
  process.exit = (code): never => {
    const error = new Error(`A task called process.exit(${code ?? ''}).`);
    currentTask()?.fail(error);
    throw error;
  };
  process.on('disconnect', die);
  process.on('message', (message: ToTask) => {
    if (message.type === 'attempt') run(message.attempt);
    else if (message.type === 'commit') allowCommit(message.keep);
    else if (message.type === 'collected') takeChore(message.done);
    else {
      job = message.job;
      Configuration.programSettings = job.programSettings;
      replaceEnvironment(job.environment);
    }
  });
  // The first message, whatever it says, tells the pool that this process is ready.
  send('ready');
}
