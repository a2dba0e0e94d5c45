import { IllegalStateException } from '../../java-base/errors.js';

let forbidden = false;

/** Says whether this thread is loading a job's module, or does nothing but run tasks. */
export function forbidSubmission(on: boolean): boolean {
  const before = forbidden;
  forbidden = on;
  return before;
}

/** Every task imports the job's module, so one that submits a job as it loads would do so without end. */
export function refuseSubmissionFromTask(): void {
  if (!forbidden) return;
  throw new IllegalStateException(
    'A job was submitted by a task, or by a module as it was imported for one. Submit jobs from an exported main(args) and let ' +
      '`dualmr run` call it, or keep the driver apart from the module given to setJar.',
  );
}
