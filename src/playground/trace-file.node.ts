import { readFileSync, writeFileSync } from 'node:fs';
import { messageOf } from '../java-base/errors.js';
import { recordJobs } from '../runtime/driver/job-recorder.js';
import { submissions, submittedJobs } from '../runtime/driver/job-run.js';
import { packageFile } from '../util/package-file.node.js';
import type { TraceReport } from './trace-report.js';
import { Secrets } from './trace-secrets.js';

const TRACED_TASKS = 8;

/** Traces the jobs that this process submits, and writes their page when it ends, however the driver does. */
export function traceTo(file: string, args: string[]): void {
  const jobs = recordJobs(TRACED_TASKS);
  const secrets = new Secrets();
  for (const [name, value = ''] of Object.entries(process.env)) if (name.startsWith('AWS_')) secrets.add(name, value);
  const write = (): void => {
    try {
      const report: TraceReport = { command: args.map((arg) => secrets.inArgument(arg)).join(' '), jobs };
      writeFileSync(file, pageOf(secrets.stringify(report)));
      console.error(`Wrote the trace to ${file}`);
    } catch (error) {
      console.error(`Cannot write the trace: ${messageOf(error)}`);
      process.exitCode ||= 1;
    }
  };
  submissions.subscribe(({ conf }) => secrets.addFrom(conf));
  // A signal kills the jobs and then ends the process, with no event.
  submittedJobs.subscribe((job) => job.events().subscribe({ complete: () => job.state === 'KILLED' && write() }));
  process.once('exit', () => (jobs.total > 0 ? write() : console.error('No job was submitted, so there is no trace.')));
}

function pageOf(json: string): string {
  const built = (name: string): string => readFileSync(packageFile(`dist/playground/${name}`), 'utf8');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>Trace</title>
<style>${built('trace.css')}</style>
<body>
<script type="application/json" id="report">${json.replaceAll('<', '\\u003c')}</script>
<script>${built('trace.js')}</script>
`;
}
