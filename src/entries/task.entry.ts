import { startClock } from '../runtime/slots/process/start-clock.js';
import { TaskLog } from '../runtime/slots/process/task-log.js';

const [parent, ...sdk] = process.argv.slice(2);
const log = new TaskLog();
// First, since a thread that starts after V8's options have changed compiles Node's own modules anew.
const reportDue = startClock(Number(parent), log);

const { loadSdk, serveAttempts } = await import('./task-runtime.js');
await Promise.all(sdk.map(loadSdk));
serveAttempts(log, reportDue);
