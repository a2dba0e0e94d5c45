import type { JobRun } from '../runtime/driver/job-run.js';
import { getOutputPath } from '../runtime/formats/output/output-files.js';

/** Tells of a job on stderr in the lines that Hadoop's client writes, which tools parse. */
export function logAsHadoop(job: JobRun): void {
  const id = clusterId(`${job.plan.id}`);
  let shown = '';
  log(`Running job: ${id}`);
  job.events().subscribe((event) => {
    if (event.type === 'progress') {
      const line = ` map ${Math.floor(event.map * 100)}% reduce ${Math.floor(event.reduce * 100)}%`;
      if (line !== shown) log(line);
      shown = line;
    } else if (event.type === 'attempt' && event.failure) {
      log(`Task Id : ${clusterId(event.id)}, Status : FAILED\nError: ${event.failure.message}`);
    } else if (event.type === 'state' && event.state !== 'RUNNING') {
      const succeeded = event.state === 'SUCCEEDED';
      log(`Job ${id} ${succeeded ? 'completed successfully' : `failed with state ${event.state}`}`);
      log(`${job.counters}`);
      // A line must follow the counters, since whatever else came next would be read as one of them.
      if (succeeded) log(`Output directory: ${getOutputPath(job.plan.conf)}`, 'INFO streaming.StreamJob');
      else log('Job not successful!', 'ERROR streaming.StreamJob');
    }
  });
}

/** A cluster's ids are all digits, and mrjob knows no others. */
function clusterId(id: string): string {
  return id.replace('_local', '_');
}

function log(message: string, source: string = 'INFO mapreduce.Job'): void {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  console.error(`${local.slice(0, -1).replace('T', ' ').replace('.', ',')} ${source}: ${message}`);
}
