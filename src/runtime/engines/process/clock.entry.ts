// A thread beside the task's, which keeps going while the task is in a synchronous loop.
import { workerData } from 'node:worker_threads';

const TICK_MS = 200;
const { reportDue, parent } = workerData as { reportDue: Int32Array; parent: number };

setInterval(() => {
  reportDue[0] = 1;
  // The task process leads its own group, so this also ends the programs that it started.
  if (process.ppid !== parent) process.kill(-process.pid, 'SIGKILL');
}, TICK_MS);
