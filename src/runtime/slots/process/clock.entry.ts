// A thread beside the task's, which keeps going while the task is in a synchronous loop.
import { workerData } from 'node:worker_threads';
import { TaskLog } from './task-log.js';

const { reportDue, logMemory, parent, interval } = workerData as {
  reportDue: Int32Array;
  logMemory: SharedArrayBuffer;
  parent: number;
  interval: number;
};
const log = new TaskLog(logMemory);

log.tend();
setInterval(() => {
  reportDue[0] = 1;
  log.tend();
  // The task process leads its own group, so this also ends the programs that it started.
  if (process.ppid !== parent) process.kill(-process.pid, 'SIGKILL');
}, interval);
