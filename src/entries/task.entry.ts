import './both-apis.js';
import '../streaming/index.js';
import { loadSdk } from '../runtime/slots/process/evaluate.js';
import { serveAttempts } from '../runtime/slots/process/task-process.js';

const [parent, ...sdk] = process.argv.slice(2);
await Promise.all(sdk.map(loadSdk));
serveAttempts(Number(parent));
