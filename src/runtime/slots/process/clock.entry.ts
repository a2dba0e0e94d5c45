// A thread beside the task's, which keeps going while the task is in a synchronous loop.
import { workerData } from 'node:worker_threads';

const { reportDue, parent, interval } = workerData as { reportDue: Int32Array; parent: number; interval: number };

setInterval(() => {
  reportDue[0] = 1;
  // The task process leads its own group, so this also ends the programs that it started.
  if (process.ppid !== parent) process.kill(-process.pid, 'SIGKILL');
}, interval);
