// A job's run, which each facade's job handle wraps.
export { JobRun } from './job-run.js';
export { JobStatus } from './job-status.js';
