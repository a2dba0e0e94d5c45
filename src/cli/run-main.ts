import { submittedJobs } from '../runtime/driver/job-run.js';
import '../entries/both-apis.js';
import type { JavaOptions } from './java-options.js';
import { loadJobFile } from './job-file.js';

/** Loads a job file and calls its `main`. Resolves with the exit code that it asks for. */
export async function runMain(file: string, args: string[], java: JavaOptions = {}): Promise<number> {
  const { main } = await loadJobFile(file, java, 'main', args);
  if (typeof main !== 'function')
    throw new Error(`${file} exports no main. Add: export async function main(args: string[]) { … }`);
  let returned = false;
  submittedJobs.subscribe((job) =>
    job.events().subscribe({
      complete(): void {
        // Whatever heard of this failure, it was too late to be main's result.
        if (returned && job.state === 'FAILED') process.exitCode ??= 1;
      },
    }),
  );
  const code = await main(args);
  returned = true;
  // `return job.waitForCompletion(true)` must not hide a failure.
  if (typeof code !== 'number') return code === false ? 1 : 0;
  // The system keeps only the low byte, which must not turn a failure into a success.
  return code === 0 ? 0 : code & 0xff || 1;
}
