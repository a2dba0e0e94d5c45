/** All that a task process loads after it has started its clock. */
import './both-apis.js';
import '../streaming/index.js';

export { loadSdk } from '../runtime/slots/process/evaluate.js';
export { serveAttempts } from '../runtime/slots/process/task-process.js';
