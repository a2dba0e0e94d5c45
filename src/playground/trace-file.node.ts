import { readFileSync, writeFileSync } from 'node:fs';
import { messageOf } from '../java-base/errors.js';
import { recordJobs } from '../runtime/driver/job-recorder.js';
import { packageFile } from '../util/package-file.node.js';
import type { TraceReport } from './trace-report.js';

const TRACED_TASKS = 8;

/** Traces the jobs that this process submits, and writes their page when it exits, however the driver ends. */
export function traceTo(file: string, command: string): void {
  const jobs = recordJobs(TRACED_TASKS);
  process.once('exit', () => {
    if (jobs.total === 0) return console.error('No job was submitted, so there is no trace.');
    try {
      writeFileSync(file, pageOf({ command, jobs }));
      console.error(`Wrote the trace to ${file}`);
    } catch (error) {
      console.error(`Cannot write the trace: ${messageOf(error)}`);
      process.exitCode ||= 1;
    }
  });
}

function pageOf(report: TraceReport): string {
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
<script type="application/json" id="report">${JSON.stringify(report).replaceAll('<', '\\u003c')}</script>
<script>${built('trace.js')}</script>
`;
}
