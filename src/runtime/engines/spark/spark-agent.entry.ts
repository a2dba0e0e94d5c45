// What dualmr_worker.py starts: it runs one Python worker's attempts, in the task process of the process engine.
import { Socket } from 'node:net';
import { messageOf } from '../../../java-base/errors.js';
import { warmUp } from '../../slots/process/pool.js';
import { jsonLines } from './channels.js';
import type { FromAgent, ToAgent } from './protocol.js';
import { RemoteAttempt } from './remote-attempt.js';
import { WorkerJob } from './worker-job.js';

let job: WorkerJob | undefined;
let attempt: RemoteAttempt | undefined;

async function serve(request: ToAgent): Promise<FromAgent> {
  if (request.type === 'job') {
    job?.close();
    job = new WorkerJob(JSON.parse(request.payload), request.files, request.folder);
    return {};
  }
  if (request.type === 'release') {
    await attempt?.close();
    return {};
  }
  attempt = new RemoteAttempt(job as WorkerJob);
  return { spills: await attempt.run(request) };
}

async function fail(error: unknown): Promise<FromAgent> {
  // The driver must have the user's stack trace before Spark reports the failure.
  await attempt?.close();
  return { error: messageOf(error) };
}

warmUp();
const python = new Socket({ fd: 0 });
const reply: (message: FromAgent) => void = jsonLines(python, (request: ToAgent) => {
  serve(request).catch(fail).then(reply);
});
// Spark kills a task by killing its Python worker.
python.on('close', async () => {
  await attempt?.close();
  process.exit();
});
