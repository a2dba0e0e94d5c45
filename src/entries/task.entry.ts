import './both-apis.js';
import '../streaming/index.js';
import { serveAttempts } from '../runtime/slots/process/task-process.js';

serveAttempts(Number(process.argv[2]));
