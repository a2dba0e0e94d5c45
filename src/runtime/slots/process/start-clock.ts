import { Worker } from 'node:worker_threads';
import { packageFile } from '../../../util/package-file.node.js';

import { REPORT_INTERVAL_MS } from '../../model/report-interval.js';
import type { TaskLog } from './task-log.js';

/**
 * Starts the thread that asks for reports, tends the log, and ends this process if `parent` dies. Returns the flag that
 * it sets.
 */
export function startClock(parent: number, log: TaskLog): Int32Array {
  const reportDue = new Int32Array(new SharedArrayBuffer(4));
  const resourceLimits = { maxYoungGenerationSizeMb: 1, maxOldGenerationSizeMb: 16 };
  new Worker(packageFile('dist/clock.js'), {
    workerData: { reportDue, logMemory: log.memory, parent, interval: REPORT_INTERVAL_MS },
    execArgv: [],
    resourceLimits,
  }).unref();
  return reportDue;
}
