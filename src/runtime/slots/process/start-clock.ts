import { Worker } from 'node:worker_threads';
import { packageFile } from '../../../util/package-file.node.js';

import { REPORT_INTERVAL_MS } from '../../model/task.js';

/** Starts the thread that asks for reports and ends this process if `parent` dies. Returns the flag that it sets. */
export function startClock(parent: number): Int32Array {
  const reportDue = new Int32Array(new SharedArrayBuffer(4));
  const resourceLimits = { maxYoungGenerationSizeMb: 1, maxOldGenerationSizeMb: 16 };
  new Worker(packageFile('dist/clock.js'), {
    workerData: { reportDue, parent, interval: REPORT_INTERVAL_MS },
    execArgv: [],
    resourceLimits,
  }).unref();
  return reportDue;
}
