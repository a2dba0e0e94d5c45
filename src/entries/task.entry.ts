import './both-apis.js';
import '../streaming/index.js';
import { serveAttempts } from '../runtime/engines/process/task-process.js';

serveAttempts(Number(process.argv[2]));
